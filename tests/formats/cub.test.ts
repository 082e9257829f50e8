import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { panelAxis, tileAt } from '../../src/engine/level/cells.ts';
import { diagnoseCell, excerptOf, loadLevel } from '../../src/formats/index.ts';
import { comparable, diagnosticsOf, drawingOf, faultsOf, open, pngOf, redsOf } from './fixtures.ts';

const WALLS = 'NO n.png\nSO s.png\nWE w.png\nEA e.png\n';
const HEADER = `${WALLS}F 10,20,30\nC 40,50,60\n`;
const MAP = '\n1111\n1N01\n1111\n';
const ART = Object.fromEntries(
  [...'nswex'].map((name, index) => [`${name}.png`, pngOf([index + 1])]),
);
const scene = (text) => ({ 'a.cub': text, ...ART });
const redOf = (level, name) => redsOf(level.textures.get(name).images[0])[0];

test('each key textures the face that points its way, and F and C colour the flats', async () => {
  const level = await open(scene(HEADER + MAP));
  const { walls } = tileAt(level, 0, 0);
  expect(
    [walls.north, walls.south, walls.west, walls.east].map((name) => redOf(level, name)),
  ).toEqual([1, 2, 3, 4]);
  expect(tileAt(level, 2, 1)).toMatchObject({
    floorTexture: '#0a141e',
    ceilingTexture: '#28323c',
    floor: 0,
    ceiling: 1,
  });
  expect([level.name, level.warnings]).toEqual(['a', []]);
});

test.each([
  ['E', 1, 0],
  ['S', 0, 1],
  ['W', -1, 0],
  ['N', 0, -1],
])('the start %s looks that way from the middle of its cell', async (letter, dx, dy) => {
  const { start } = await open(scene(HEADER + MAP.replace('N', letter)));
  expect([start.x, start.y, Math.cos(start.angle), Math.sin(start.angle)]).toEqual([
    1.5,
    1.5,
    expect.closeTo(dx),
    expect.closeTo(dy),
  ]);
});

test('the classic scene has the walls and sprites of its map, the sprites one cell tall', async () => {
  const folder = new URL('../baseline/classic/', import.meta.url);
  const files = new Map(
    readdirSync(folder).map((name) => [name, readFileSync(new URL(name, folder))]),
  );
  const level = await loadLevel('classic.cub', files);
  const rows = files.get('classic.cub').toString().trim().split('\n\n')[1].split('\n');
  expect(drawingOf(level)).toEqual(
    rows.map((row) => row.replace(/[^1]/g, '.').replaceAll('1', '#')),
  );
  const sprites = rows.flatMap((row, y) =>
    [...row.matchAll(/2/g)].map(({ index }) => [index + 0.5, y + 0.5]),
  );
  expect(level.things.map(({ x, y }) => [x, y])).toEqual(sprites);
  expect(level.things[0]).toMatchObject({ type: 'decoration', scale: 1, z: 0 });
  expect(level.textures.get(level.things[0].texture).height).toBe(1);
  expect(level.warnings).toEqual([]);
});

test.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['a BOM', (text) => `\ufeff${text}`],
  ['no final newline', (text) => text.trimEnd()],
  ['trailing blanks', (text) => text.replaceAll('\n', ' \t\n')],
  ['tabs after keys', (text) => text.replaceAll(' ', '\t')],
  ['no-break spaces', (text) => text.replaceAll(' ', '\u00a0')],
  ['spaces round commas', (text) => text.replaceAll(',', ' , ')],
  ['no empty line before the map', (text) => text.replace('\n\n', '\n')],
  ['its keys in reverse', () => `${HEADER.split('\n').reverse().join('\n\n  ')}\n${MAP}`],
  ['an R line', (text) => `R 1920 1080\n${text}`],
  ['a space between all cells', () => `${HEADER}1 1 1 1\n1 N 0 1\n1 1 1 1`],
  ['a tab between all cells', () => `${HEADER}1\t1\t1\t1\n1\tN\t0\t1\n1\t1\t1\t1`],
  ['backslashes and the wrong case in a path', (text) => text.replace('n.png', '.\\N.PNG')],
  ['a path in quotes', (text) => text.replace('n.png', '"n.png"')],
])('a scene with %s is the same as a clean one', async (_, change) => {
  const level = await open(scene(change(HEADER + MAP)));
  expect(comparable(level)).toEqual(comparable(await open(scene(HEADER + MAP))));
  expect(level.warnings).toEqual([]);
});

test('an extension may be in capitals', async () => {
  expect((await open({ 'A.CUB': HEADER + MAP, ...ART })).width).toBe(4);
});

test.each([
  'FT x.png\nCT n.png',
  'FL x.png\nCE n.png',
  'F x.png\nC ./n.png',
  'F 1,2,3\nC 1,2,3\nFT x.png\nC n.png',
])('floors and ceilings take images from %j', async (keys) => {
  const level = await open(scene(`${WALLS}${keys}\n${MAP}`));
  const { floorTexture, ceilingTexture } = tileAt(level, 1, 1);
  expect([redOf(level, floorTexture), redOf(level, ceilingTexture), level.warnings]).toEqual([
    5,
    1,
    [],
  ]);
});

test.each(['DO', 'D'])(
  'the key %s textures the doors D, d, | and -, of which d stands open',
  async (key) => {
    const level = await open(
      scene(`${HEADER}${key} x.png\n111111111\n1NDd|0001\n1-1110|01\n101110001\n111111111`),
    );
    const doors = [
      [2, 1],
      [3, 1],
      [4, 1],
      [1, 2],
      [6, 2],
    ];
    expect(doors.map(([x, y]) => redOf(level, tileAt(level, x, y).door.texture))).toEqual([
      5, 5, 5, 5, 5,
    ]);
    expect(doors.map(([x, y]) => panelAxis(level, x, y)).join('')).toBe('yyyxy');
    expect(doors.filter(([x, y]) => tileAt(level, x, y).door.open)).toEqual([[3, 1]]);
    expect(level.warnings).toEqual([]);
  },
);

test('a door with no key of its own is the built-in one', async () => {
  const level = await open(scene(`${HEADER}11111\n1ND01\n11111`));
  expect([level.textures.get('door').images[0].width > 1, level.warnings]).toEqual([true, []]);
});

test('the outside is solid, and floor may touch it at a corner', async () => {
  const level = await open(scene(`${HEADER} 11\n1N01\n 11`));
  expect([drawingOf(level), level.warnings]).toEqual([['####', '#..#', '####'], []]);
});

test.each([4, 8])('tabs in a map are as wide as closes it: %i', async (width) => {
  const wall = '1'.repeat(width);
  const level = await open(scene(`${HEADER}\t111\n${wall}1N1\n\t111`));
  expect([level.width, level.start.x, level.warnings[0].code]).toEqual([
    width + 3,
    width + 1.5,
    'tab-in-map',
  ]);
});

test('a bonus scene opens with its own keys and cells', async () => {
  const files = scene(`2 ./x.png\n3 255,0,0\nSKY x.png\n${HEADER}11G11\n1NV31\n11111`);
  expect(drawingOf(await open(files))).toEqual(['#####', '#...#', '#####']);
  expect(await faultsOf(files)).toEqual([
    ...['warning unknown-key 1:1', 'warning unknown-key 2:1', 'warning unknown-key 3:1'],
    ...['warning unknown-cell 10:3', 'warning unknown-cell 11:3', 'warning unknown-cell 11:4'],
  ]);
});

describe('diagnostics', () => {
  test.each([
    ['', 'error no-map 1:1'],
    [HEADER, 'error no-map 6:11'],
    [HEADER.replace('SO s.png\n', '') + MAP, 'error missing-key 7:1'],
    [`${HEADER}NO x.png${MAP}`, 'error repeated-key 7:1'],
    [HEADER.replace(' s.png', '') + MAP, 'error missing-value 2:3'],
    [HEADER.replace('20', '256') + MAP, 'error bad-color 5:6'],
    [HEADER.replace('30', '30,40') + MAP, 'error bad-color 5:3'],
    [HEADER.replace('10,20,30', '10 20 30') + MAP, 'error bad-color 5:3'],
    [HEADER + MAP.replace('N', '0'), 'error no-start 8:1'],
    [HEADER + MAP.replace('0', 'W'), 'error two-starts 9:3'],
    [HEADER + MAP.replace('01', '00'), 'error open-map 9:4'],
    [`${HEADER}1 1 1 1\n1 N 0 0\n1 1 1 1`, 'error open-map 8:7'],
    [`${HEADER + MAP}bye`, 'error after-map 11:1'],
    [`${HEADER + MAP}\n1111`, 'error split-map 11:1'],
    [`${HEADER + MAP}1001`, 'warning harmless-gap 11:2'],
    [HEADER + MAP.replace('01', '0D'), 'warning harmless-gap 9:4'],
    [HEADER + MAP.replace('0', '2'), 'warning unknown-cell 9:3'],
    [HEADER.replace('NO', 'no') + MAP, 'warning key-case 1:1'],
    [HEADER.replace('F ', 'F') + MAP, 'warning missing-space 5:2'],
    [HEADER.replace('n.png', 'n.png x.png') + MAP, 'warning extra-text 1:10'],
    [`${HEADER}DO x.png\nD n.png${MAP}`, 'warning repeated-key 8:1'],
    [`R wide\n${HEADER + MAP}`, 'warning bad-value 1:3'],
    [HEADER.replace('n.png', 'gone.png') + MAP, 'warning missing-image 1:4'],
  ])('%#: $1', async (text, fault) => {
    expect(await faultsOf(scene(text))).toEqual([fault]);
  });

  test('all come at once, from top to bottom, each with its line and a caret', async () => {
    const files = scene(`${HEADER.replace('50', '500')}\tNO x.png\n1111\n1000\n1111`);
    const diagnostics = await diagnosticsOf(files);
    expect(diagnostics.map(({ code }) => code)).toEqual([
      'bad-color',
      'repeated-key',
      'no-start',
      'open-map',
    ]);
    expect(diagnostics.slice(0, 2).map(excerptOf)).toEqual([
      'C 40,500,60\n     ^',
      ' NO x.png\n ^',
    ]);
  });

  test('a finding about a cell points at it in the file', async () => {
    const finding = { severity: 'warning', code: 'trap', message: 'A trap.', x: 2, y: 1 };
    const diagnostic = diagnoseCell(await open(scene(HEADER + MAP)), finding);
    expect([diagnostic.line, diagnostic.column, excerptOf(diagnostic)]).toEqual([
      9,
      3,
      '1N01\n  ^',
    ]);
  });
});
