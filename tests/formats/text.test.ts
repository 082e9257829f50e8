import { expect, test } from 'vitest';
import { tileAt } from '../../src/engine/level/cells.ts';
import { findLevelFiles } from '../../src/formats/index.ts';
import { findProblems } from '../../src/formats/pack/problems.ts';
import { comparable, drawingOf, faultsOf, filesOf, open } from './fixtures.ts';

const openText = (text) => open({ 'a.txt': text });

test('every cell of a text map is what the table says, and the level can be finished', async () => {
  const level = await openText(
    ['#123456789#', '#Ehabizr.0#', '#D#R22P22 #', '# #X#2.2  #', '######.####', '###########'].join(
      '\n',
    ),
  );
  expect(
    new Set([1, 2, 3, 4, 5, 6, 7, 8, 9].map((x) => tileAt(level, x, 0).walls.north)).size,
  ).toBe(9);
  expect(level.things.map(({ type, x }) => `${type} ${x}`)).toEqual([
    'medikit 2.5',
    'ammo 3.5',
    'barrel 4.5',
    'imp 5.5',
    'zombie 6.5',
    'red-key 7.5',
  ]);
  expect(level.start).toEqual({ x: 1.5, y: 1.5, angle: 0 });
  expect([
    tileAt(level, 1, 2).door.key,
    tileAt(level, 3, 2).door.key,
    tileAt(level, 3, 3).exit,
  ]).toEqual([undefined, 'red', true]);
  expect(tileAt(level, 6, 2)).toMatchObject({
    push: { cells: 2 },
    walls: tileAt(level, 5, 2).walls,
  });
  expect([level.warnings, findProblems(level)]).toEqual([[], []]);
});

const CLEAN = '1121\n1N01\n1111\n';

test.each([
  ['CRLF, a BOM and blanks at the ends', '\ufeff\r\n1121 \r\n1N01\t\r\n1111\r\n\r\n'],
  ['other signs for walls and floor', '##2#\n#N #\n####'],
  ['a space between all cells', '1 1 2 1\n1 N . 1\n1 1 1 1'],
  ['commas', '1,1,2,1\n1,N,0,1\n1,1,1,1'],
  ['its rows as strings of a program', '[\n  "1121",\n  "1N01",\n  "1111"\n];'],
  ['commas between signs', '#,#,2,#\n#,N,.,#\n#,#,#,#'],
  ['lists of characters', "[['#', '#', '2', '#'],\n ['#', 'N', ' ', '#'],\n ['#','#','#','#']]"],
  ['code round its rows', 'map += L"##2#";\nmap += L"#N.#"; // start\nmap += L"####";'],
  ['comments after its rows', '"##2#",  # top\n"#N.#",\n"####"  # bottom'],
  ['strings that go on after a backslash', 'char m[] = "1121"\\\n  "1N01"\\\n  "1111";'],
  ['strings on one line', "map = ['1121', '1N01', '1111']"],
  ['strings that end in \\n', 'char *m = "1121\\n"\n"1N01\\n"\n"1111\\n";'],
  ['one string with \\n in it', 'const m = "1121\\n1N01\\n1111";'],
  ['a template literal', 'const m = `\n##2#\n#N.#\n####\n`;'],
  ["Python's triple quotes", 'MAP = """\\\n    ##2#\n    #N.#\n    ####\n"""'],
  [
    'a call for each row',
    'name = "My 1st map";\nm.add("1121");\n// m.add("1001");\nm.add("1N01");\nm.add("1111");',
  ],
  [
    'a variable for each row',
    'row[0] = "1121";\nrow[1] = "1N01";\nrow[2] = "1111";\ntitle = "Map 1";',
  ],
  ['strings after an include', '#include "v1.h"\nchar *m[] = {"1121",\n"1N01",\n"1111", NULL};'],
  ['commas in a Markdown fence', '```csv\n1,1,2,1\n1,N,0,1\n1,1,1,1\n```'],
  ['a Markdown fence that names a language', '```text\n1121\n1N01\n1111\n```'],
  ['a Markdown fence', '```\n1121\n1N01\n1111\n```'],
])('a text map with %s is the same as a clean one', async (_, text) => {
  const level = await openText(text);
  expect([comparable(level), level.warnings]).toEqual([comparable(await openText(CLEAN)), []]);
});

test.each([
  [
    'C',
    '#define mapWidth 4\n#define mapHeight 3\n\nint worldMap[mapWidth][3]=\n{\n  {1,1,2,1}, // top, 1, 2\n  {1,0,0,1},\n  {1,1,1,1}\n};',
  ],
  ['a flat C array', 'int map[]= /* 4, 3 */\n{\n 1,1,2,1,\n 1,0,0,1,\n 1,1,1,1,\n};'],
  ['C#', 'var map = new int[3, 4] {{1, 1, 2, 1}, {1, 0, 0, 1}, {1, 1, 1, 1}};'],
  ['JavaScript on one line', 'const map = [[1,1,2,1],[1,0,0,1],[1,1,1,1]];'],
  [
    'JSON with a number on each line',
    JSON.stringify(
      [
        [1, 1, 2, 1],
        [1, 0, 0, 1],
        [1, 1, 1, 1],
      ],
      null,
      2,
    ),
  ],
  [
    'Python',
    '# the map\n_ = False\nmini_map = [\n    [1, 1, 2, 1],\n    [1, _, _, 1],\n    [1, 1, 1, 1],\n]',
  ],
  ['a spreadsheet', '1\t1\t2\t1\r\n1\t0\t0\t1\r\n1\t1\t1\t1\r\n'],
  ['a CSV with semicolons', '"1";"1";"2";"1"\n"1";"0";"0";"1"\n"1";"1";"1";"1"'],
  ['aligned columns with walls past 9', ' 1 10 11  1\n 1  0  0  1\n19  1  1  1'],
  ['a CSV with floor left blank', '1,1,2,1,,\n1,,,1,,\n1,1,1,1,,\n,,,,,'],
  ['a spreadsheet with floor left blank', '1\t1\t2\t1\n1\t\t\t1\n1\t1\t1\t1'],
  ['a spreadsheet with walls past 9 and floor left blank', '1\t10\t11\t1\n19\t\t\t1\n1\t1\t1\t1'],
  [
    'a Markdown table',
    '| 1 | 1 | 2 | 1 |\n|---|---|---|---|\n| 1 |   |   | 1 |\n| 1 | 1 | 1 | 1 |',
  ],
  [
    'a CSV of quoted numbers',
    '"100","100","101","100"\n"100","","0","100"\n"100","100","100","100"',
  ],
  ['Java', 'int[][] m = {\n new int[]{1,1,2,1},\n new int[]{1,0,0,1},\n new int[]{1,1,1,1}};'],
  ['a spreadsheet that quotes all', '"1"\t"1"\t"2"\t"1"\n"1"\t"0"\t"0"\t"1"\n"1"\t"1"\t"1"\t"1"'],
  [
    'a spreadsheet, with exponents',
    '1\t1\t2\t1\n1\t0\t0\t1\n1\t1\t1\t1'.replace(/\d/g, '$&.00E+00'),
  ],
  ['a Japanese keyboard', '１，１，２，１\n１，０，０，１\n１，１，１，１'],
  [
    'a whole program',
    'int main() {\n init(640, 480);\n tint(RED, GREEN, BLUE);\n int m[3][4] = {{1,1,2,1},{1,0,0,1},{1,1,1,1}};',
  ],
  ['NumPy, as floats', '[[1. 1. 2. 1.]\n [1. 0. 0. 1.]\n [1. 1. 1. 1.]]'],
  ["NumPy's prompt", 'array([[1., 1., 2., 1.],\n [1., 0., 0., 1.],\n [1., 1., 1., 1.]])'],
  ["NumPy's savetxt", '1 1 2 1\n1 0 0 1\n1 1 1 1'.replace(/\d/g, '$&.000000000000000000e+00')],
  ['hexadecimal', '0x01, 0x0a, 0x02, 0x01,\n0x01, 0x00, 0x00, 0x01,\n0xFD, 0x01, 0x01, 0x01,'],
  ['columns padded with zeros', '01 10 02 01\n01 00 00 01\n01 01 01 01'],
  ['NumPy', '[[1 1 2 1]\n [1 0 0 1]\n [1 1 1 1]]'],
])('a grid of numbers from %s opens, and starts in its first open cell', async (_, text) => {
  const level = await openText(text);
  expect(comparable(level)).toEqual(comparable(await openText(CLEAN.replace('N', 'E'))));
  expect(level.warnings.map(({ code }) => code)).toEqual(['no-start']);
});

test('a square grid on one line is folded, with a warning', async () => {
  const level = await openText('[1,1,1,1,0,0,1,1,1]');
  expect([drawingOf(level), level.warnings[0].code]).toEqual([
    ['###', '#..', '###'],
    'guessed-size',
  ]);
});

test('spaces between walls are floor, where the map has no other', async () => {
  expect(drawingOf(await openText('11111\n1   1\n1 1 1\n11111'))).toEqual([
    '#####',
    '#...#',
    '#.#.#',
    '#####',
  ]);
});

test('a guessed start is inside the walls, not in the indentation, and faces the room', async () => {
  expect((await openText(' ###\n## #\n## #\n####')).start).toEqual({
    x: 2.5,
    y: 1.5,
    angle: Math.PI / 2,
  });
});

test.each([
  ['\n\n', 'error no-map 1:1'],
  ['###\n###', 'error no-start 1:1'],
  ['#NS#', 'error two-starts 1:3'],
  ['1,1,0,1,1', 'error no-map 1:1'],
  ['#N?.?#', 'warning unknown-cell 1:3'],
  ['Level one\n\n####\n#N.#\n####', 'warning extra-text 1:1'],
  ['####\n#N\t#\n####', 'warning tab-in-map 2:3'],
  ['1,1,1\n1,N\n1,1,1', 'warning ragged-map 2:1'],
  ['1,1,1\n1,N,-1\n1,1,1', 'warning unknown-cell 2:5'],
  ['int a[]={\n1,1,1,\n1,N,1};\nint b[]={\n2,2,2};', 'warning extra-text 4:1'],
])('%j gets $1', async (text, fault) => {
  expect(await faultsOf({ 'a.txt': text })).toEqual([fault]);
});

test('prose is no map', async () => {
  expect(await faultsOf({ 'a.txt': 'Thanks for playing.\nSend us your levels!\n' })).toContain(
    'error no-map 1:1',
  );
});

test.each([
  ['#DIV/0!', ','],
  ['about 1', ','],
  ['NaN', '\t'],
])('%j spoils its own cell, and not the rest of the grid', async (value, separator) => {
  const level = await openText(`1,1,1,1,1\n1,0,${value},0,1\n1,1,1,1,1`.replaceAll(',', separator));
  expect(drawingOf(level)).toEqual(['#####', '#...#', '#####']);
  expect(level.warnings[0]).toMatchObject({ code: 'unknown-cell', line: 2, column: 5 });
});

test.each(['    ', '\t'])(
  'an indent of %j before a walled map is no part of it',
  async (indent) => {
    const indented = await openText(CLEAN.replace(/^(?=.)/gm, indent));
    expect(comparable(indented)).toEqual(comparable(await openText(CLEAN)));
    expect((await openText('  .N#\n  ..#\n')).width).toBe(5);
  },
);

test('rows of strings keep their blanks, and the zeros at their edges', async () => {
  const rows = ['11111111', '1      2', '0  33  2', '0      2', '11111111'];
  const level = await openText(
    `const char level[] = ${rows.map((row) => `"${row}"`).join('\\\n ')};`,
  );
  expect(drawingOf(level)).toEqual(['########', '#......#', '...##..#', '.......#', '########']);
  expect([level.start.x, level.start.y, level.warnings.length]).toEqual([1.5, 1.5, 1]);
});

test.each([
  'char a[] = "1121" "1N01" "1111";\nchar b[] = "22222" "20002";',
  'a = ["1121",\n"1N01",\n"1111"]\nb = ["22222",\n"20002"]',
  'levels = [["1121", "1N01", "1111"], ["22222", "20002"]]',
  'a1 += "1121";\na1 += "1N01";\na1 += "1111";\na2 += "22222";',
  'a = `\n1121\n1N01\n1111`;\nb = `\n22222\n20002`;',
  '[[1,1,2,1],[1,N,0,1],[1,1,1,1]]\n[[2,2,2,2],[2,0,0,2]]',
  'int m[2][3][4] = {{{1,1,2,1},{1,N,0,1},{1,1,1,1}},\n{{2,2,2,2},{2,0,0,2}}};',
  'a = {\n1,1,2,1,\n1,N,0,1,\n1,1,1,1\n};\nb = {\n2,2,2,2,\n2,0,0,2\n};',
])('of the arrays in %j, the first is used', async (text) => {
  const level = await openText(text);
  expect(comparable(level)).toEqual(comparable(await openText(CLEAN)));
  expect(level.warnings.map(({ code }) => code)).toEqual(['extra-text']);
});

test.each([
  '[\n[1,1,1,1,1],\n[1,"GUARD_EAST",0,"SPAWN_POINT",1],\n[1,1,1,1,1]\n]',
  '1,1,1,1,1\n1,enemySpawn,0,playerStart,1\n1,1,1,1,1',
  'Tile m[3][5] = {{WALL,WALL,WALL,WALL,WALL},\n{WALL,FLOOR,EMPTY,START,WALL},\n{WALL,WALL,WALL,WALL,WALL}};',
])('named cells keep their row in %j, with a warning for each name', async (text) => {
  const level = await openText(text);
  expect([drawingOf(level), level.start.x]).toEqual([['#####', '#...#', '#####'], 3.5]);
  expect(new Set(level.warnings.map(({ code }) => code))).toEqual(new Set(['unknown-cell']));
});

test.each([',', ';', '\t', ', ', '|', '","'])(
  'every empty cell between %j is floor',
  async (separator) => {
    const drawn = async (text) => {
      const rows = text.split('/').map((row) => row.replaceAll(',', separator));
      const edge = { '","': '"', '|': '|' }[separator] ?? '';
      const level = await openText(rows.map((row) => edge + row + edge).join('\n'));
      expect(level.warnings.map(({ code }) => code)).toEqual(['no-start']);
      return drawingOf(level).join('/');
    };
    expect(await drawn('1,1,1,1,1/1,,,,1/,,,,/1,,,,1/1,1,1,1,1')).toBe(
      '#####/#...#/...../#...#/#####',
    );
    expect(await drawn('1,1,1,1,1/1,0,,,/1,1,1,1,1')).toBe('#####/#..../#####');
    expect(await drawn('1,,,,12/1,,,,/,,3,,/1,,,,1')).toBe('#...#/#..../..#../#...#');
  },
);

test('in code, a comma after a short row is no empty cell', async () => {
  expect(drawingOf(await openText('{\n1,1,1,\n1,N,\n1,1,1,\n}'))).toEqual(['###', '#.#', '###']);
});

test.each([
  '[[1,1,2,1],[1,0,0,1],[1,1,1,1]]',
  JSON.stringify(
    [
      [1, 1, 2, 1],
      [1, 0, 0, 1],
      [1, 1, 1, 1],
    ],
    null,
    2,
  ),
  '["##2#", "#..#", "####"]',
  '// One\n[[1.0, 1.0, 2.0, 1.0], [1.0, 0.0, 0.0, 1.0], [1.0, 1.0, 1.0, 1.0]]',
  '{ "name": "One", "map": [[1,1,2,1],[1,0,0,1],[1,1,1,1]] }',
])('a .json that is only the grid %j opens as one, also among other files', async (text) => {
  const files = { 'a.json': text, 'points.json': '[[1,2],[3,4]]', 'list.json': '["1.0.2"]' };
  expect(findLevelFiles(filesOf(files))).toEqual(['a.json']);
  expect(comparable(await open(files))).toEqual(
    comparable(await openText(CLEAN.replace('N', 'E'))),
  );
});

test.each([
  ['a margin', '......\n.####.\n.#..#.\n.####.', [2.5, 2.5]],
  ['a margin and a door', '...#D#\n####.#\n#....#\n######', [4.5, 1.5]],
  ['a gap in its walls', '......\n.####.\n.#....\n.####.', [2.5, 2.5]],
  ['no walls', '...\n...', [0.5, 0.5]],
])('a map with %s starts inside its walls, if it has any', async (_, text, start) => {
  const { x, y } = (await openText(text)).start;
  expect([x, y]).toEqual(start);
});

test.each([' ', '\t', ','])(
  'prose around numbers with %j between them is no part of the map',
  async (separator) => {
    const grid = '1,1,12,1\n1,0,0,1\n1,1,1,1'.replaceAll(',', separator);
    const level = await openText(`My level\n${grid}\nHave fun, all three`);
    expect(drawingOf(level)).toEqual(['####', '#..#', '####']);
  },
);
