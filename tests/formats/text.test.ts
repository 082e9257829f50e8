import { expect, test } from 'vitest';
import { tileAt } from '../../src/engine/level/cells.ts';
import { findProblems } from '../../src/game/rules/problems.ts';
import { comparable, drawingOf, faultsOf, open } from './fixtures.ts';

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

test("a spreadsheet's error spoils its own cell, and not the rest of the grid", async () => {
  const level = await openText('1,1,1,1,1\n1,0,#DIV/0!,0,1\n1,1,1,1,1');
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
