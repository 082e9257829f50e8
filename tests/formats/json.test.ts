import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { JSON_SCHEMAS } from '../../scripts/json-schemas.ts';
import { builtinTexture, missingTexture } from '../../src/art/index.ts';
import { tileAt } from '../../src/engine/level/cells.ts';
import { LIMITS } from '../../src/engine/level/limits.ts';
import { diagnoseCell, excerptOf } from '../../src/formats/index.ts';
import { findProblems } from '../../src/formats/pack/problems.ts';
import { diagnosticsOf, drawingOf, faultsOf, jsonLevel, open, pngOf, redsOf } from './fixtures.ts';

const project = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const openJson = (fields, others = {}) => open({ 'a.json': jsonLevel(fields), ...others });
const range = (count) => [...Array(count).keys()];

test.each(Object.keys(JSON_SCHEMAS))(
  'the published %s is that of the definition (npm run schema writes it)',
  (name) => {
    expect(JSON.parse(project(`public/${name}`))).toEqual(JSON_SCHEMAS[name]);
  },
);

describe('the manual', () => {
  const manual = project('docs/level-format.md');
  const [example, prisms, triggers, textures] = [...manual.matchAll(/```json\n(.*?)```/gs)].map(
    (match) => match[1],
  );

  test('its example opens cleanly and can be finished', async () => {
    const level = await open({ 'a.json': example });
    expect([level.name, level.warnings, findProblems(level)]).toEqual(['The gatehouse', [], []]);
  });

  test('its prisms and triggers open cleanly', async () => {
    const legend = { ...JSON.parse(prisms), h: { tag: 'hall' }, D: { door: {}, tag: 'gate' } };
    const level = await openJson({
      version: 2,
      legend,
      map: ['/fo=^hD'],
      triggers: JSON.parse(triggers),
    });
    expect([level.triggers[0].do.length, level.warnings]).toEqual([3, []]);
  });

  test('its textures open cleanly', async () => {
    const art = ['poster', 'fire1', 'fire2', 'guard'].map((name) => [
      `art/${name}.png`,
      pngOf(range(32), 4),
    ]);
    const level = await openJson({ textures: JSON.parse(textures) }, Object.fromEntries(art));
    expect([level.textures.get('guard').images.length, level.warnings]).toEqual([32, []]);
  });

  test('it names every field', () => {
    const fields = new Set();
    // The page on rules has the triggers.
    const { properties } = JSON.parse(project('public/level.schema.json'));
    JSON.parse(JSON.stringify({ properties: { ...properties, triggers: {} } }), (key, value) => {
      if (key === 'properties') for (const field in value) fields.add(field);
      return value;
    });
    expect(
      [...fields].filter(
        (field) => !manual.includes(`\`${field}\``) && !manual.includes(`"${field}"`),
      ),
    ).toEqual([]);
  });
});

test('a legend entry starts from the defaults and from what it is like, but for its thing and light', async () => {
  const level = await openJson({
    defaults: { ceiling: 3, walls: 'brick' },
    legend: {
      2: { like: 'a', ceiling: 2 },
      a: { floor: 0.5, thing: 'imp', light: { color: '#ff0000' } },
      1: { like: '2', door: { key: 'blue' } },
    },
    map: ['a21a'],
  });
  expect(
    range(3)
      .map((x) => tileAt(level, x, 0))
      .map(({ floor, ceiling, walls }) => [floor, ceiling, walls.east]),
  ).toEqual([
    [0.5, 3, 'brick'],
    [0.5, 2, 'brick'],
    [0.5, 2, 'brick'],
  ]);
  expect(tileAt(level, 2, 0).door).toEqual({ key: 'blue', texture: 'door-blue' });
  expect(level.things.map(({ type, x, y }) => [type, x, y])).toEqual([
    ['imp', 0.5, 0.5],
    ['imp', 3.5, 0.5],
  ]);
  expect(level.lights.map(({ color, x }) => [color, x])).toEqual([
    [0xff0000, 0.5],
    [0xff0000, 3.5],
  ]);
});

test.each([
  ['##', '..'],
  ['🧱', '░'],
  ['"', '\\'],
])('%s and %s are keys like any other', async (wall, floor) => {
  const level = await openJson({
    legend: { [wall]: { solid: true }, [floor]: {} },
    map: [wall + floor + wall],
  });
  expect(drawingOf(level)).toEqual(['#.#']);
  const excerpt = excerptOf(
    diagnoseCell(level, { x: 2, y: 0, severity: 'error', code: '', message: '' }),
  );
  const [line, caret] = excerpt.split('\n');
  expect([...line].slice(caret.length - 1).join('')).toBe(JSON.stringify(wall).slice(1));
});

test('an accented key is one character, whether or not its accent is typed apart', async () => {
  const level = await openJson({
    legend: { 'e\u0301': { solid: true }, '.': {} },
    map: ['é.e\u0301'],
  });
  expect(drawingOf(level)).toEqual(['#.#']);
});

test('angles are degrees, clockwise from east', async () => {
  const level = await openJson({
    start: { x: 1, y: 1, angle: 90 },
    things: [{ type: 'imp', x: 1, y: 1, angle: -180 }],
  });
  expect([level.start.angle, level.things[0].angle]).toEqual([Math.PI / 2, -Math.PI]);
});

test('comments, trailing commas, a BOM and CRLF are allowed', async () => {
  const text = `\ufeff// mine\n${jsonLevel().replace('"#.#"', '"#.#", /* row */')}`.replaceAll(
    '\n',
    '\r\n',
  );
  expect(await faultsOf({ 'a.json': text })).toEqual([]);
});

describe('textures', () => {
  test('a sheet is cut into frames across and facings down', async () => {
    const level = await openJson(
      { textures: { a: { image: 'a.png', frames: 2, facings: 8 } } },
      { 'a.png': pngOf(range(16), 2) },
    );
    expect(level.textures.get('a').images.flatMap(redsOf)).toEqual([
      0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15,
    ]);
  });

  test('a built-in name can be given other values, or another picture', async () => {
    const level = await openJson(
      { textures: { giant: { image: 'imp', height: 3 }, stone: 'a.png' } },
      { 'a.png': pngOf([9, 8]) },
    );
    expect(level.textures.get('giant')).toEqual({ ...builtinTexture('imp'), height: 3 });
    expect(level.textures.get('stone').images.map(redsOf)).toEqual([[9, 8]]);
  });

  test('a name that means nothing shows as the checkerboard', async () => {
    const level = await openJson({ sky: 'constructor' });
    expect([level.textures.get('constructor'), level.warnings[0].code]).toEqual([
      missingTexture(),
      'missing-image',
    ]);
  });
});

describe('a fault is pointed at, and named with its fix', () => {
  const text = (from, to) => jsonLevel().replace(from, to);
  const legend = (entry) => jsonLevel({ legend: { '#': entry, '.': {} } });
  const texture = (a) => jsonLevel({ textures: { a } });

  test.each([
    [text('"version": 1,', '"version": 1'), 'syntax', '"start"', 'A comma is missing'],
    [text('"version"', '“version”'), 'syntax', '“version', 'straight double quotes'],
    [text('"#.#"', '"#.#'), 'syntax', '"#.#', 'no closing double quote'],
    [text('1.5', '1,5'), 'syntax', '5', 'A name in double quotes'],
    ['', 'syntax', '', 'is empty'],
    ['{ "name": "left-pad" }', 'unknown-format', '{', 'not a Bandcast level'],
    [jsonLevel({ version: 3, map: 'new' }), 'newer-version', '3', 'newer Bandcast'],
    [jsonLevel({ start: { x: 1 } }), 'missing-key', '{', 'start needs "y"'],
    [jsonLevel({ start: [1, 1] }), 'bad-value', '[', 'start must be an object in { }, not a list'],
    [jsonLevel({ ambient: 'red' }), 'bad-value', '"red"', 'a colour such as "#ff8800"'],
    [
      jsonLevel({ lights: [{ x: 1, y: 1, radius: 33 }] }),
      'bad-value',
      '33',
      'lights[0].radius must be at most 32, not 33',
    ],
    [jsonLevel({ map: [] }), 'bad-value', '[]', 'map is empty'],
    [jsonLevel({ map: [''] }), 'no-map', '[', 'no cells'],
    [jsonLevel({ map: ['#.#', '#?#'] }), 'unknown-cell', '?#', '"?" is not in the legend'],
    [
      jsonLevel({ map: ['#.', '#.#', '###'] }),
      'ragged-map',
      '"#."',
      'has 2 characters, and others have 3',
    ],
    [jsonLevel({ legend: { '#': {}, '.': {}, ab: {} } }), 'bad-value', '"ab"', '1 character long'],
    [text('".": {}', '".": {}, "#": {}'), 'repeated-key', '"#": {}', 'given twice'],
    [legend({ solid: 'yes' }), 'bad-value', '"yes"', 'legend["#"].solid must be true or false'],
    [legend({ door: { key: 'rde' } }), 'unknown-door-key', '"rde"', 'Did you mean "red"?'],
    [legend({ walls: 3 }), 'bad-value', '3', 'text in double quotes or an object'],
    [legend({ like: '#' }), 'bad-value', '"#"', 'circle'],
    [legend({ like: 'q' }), 'bad-value', '"q"', 'no key "q"'],
    [legend({ celing: 2 }), 'unknown-key', '"celing"', 'Did you mean "ceiling"?'],
    [legend({ walls: 'brik' }), 'missing-image', '"brik"', 'Did you mean "brick"?'],
    [texture('gone.png'), 'missing-image', '"gone.png"', 'cannot be found'],
    [texture('art/a.png'), 'guessed-image', '"art/a.png"', '"a.png" is taken for it'],
    [texture('a.json'), 'bad-image', '"a.json"', 'not an image of a known format'],
    [texture({ image: 'a.png', frames: 2 }), 'bad-value', '2', 'does not divide into 2 frames'],
    [texture({ image: ['a.png'], facings: 8 }), 'bad-value', '8', 'a multiple of 8'],
  ])('$1: $3', async (file, code, pointedAt, words) => {
    const diagnostics = await diagnosticsOf({ 'a.json': file, 'a.png': pngOf([1, 2, 3]) });
    expect(diagnostics).toMatchObject([
      { code, file: 'a.json', message: expect.stringContaining(words) },
    ]);
    const [{ line, column }] = diagnostics;
    expect(file.split('\n')[line - 1].slice(column - 1, column - 1 + pointedAt.length)).toBe(
      pointedAt,
    );
  });

  test('all at once: in values, in the map and in images', async () => {
    const fields = {
      ambient: 1,
      fgo: {},
      things: [{ x: 1 }, { x: 1, y: 1, opacity: 2 }],
      map: ['#?#'],
      textures: { a: 'gone.png' },
    };
    const diagnostics = await diagnosticsOf({ 'a.json': jsonLevel(fields) });
    expect(diagnostics.map(({ code }) => code)).toEqual([
      'unknown-cell',
      'bad-value',
      'unknown-key',
      'missing-key',
      'bad-value',
      'missing-image',
    ]);
  });
});

describe('a large file', () => {
  const MARK = '{"format":"bandcast-level","version":1,';
  const keys = () => range(1_100_000).map((key) => `"${key}":0`);

  // Each ends in brackets that are nested too deep, so it shows if the parser gets that far.
  test.each([
    ['a list of records', () => `[${'{"id":1},'.repeat(200_000)}`, /not a Bandcast level/],
    ['a chart', () => `{"legend":{},"data":[${'1,'.repeat(600_000)}`, /not a Bandcast level/],
    [
      'a level’s header and data',
      () => `${MARK}"data":[${'{},'.repeat(1_100_000)}`,
      /1,000,000 values/,
    ],
    ['things without end', () => `${MARK}"things":[${'{},'.repeat(1_100_000)}`, /more things than/],
    ['a legend of no map', () => `${MARK}"legend":{${keys()},"a":`, /1,000,000 values/],
    ['blanks', () => `${MARK}${' \t'.repeat(600_000)}"a":`, /blanks in a row/],
    ['escapes', () => `${MARK}"name":"${'\\"'.repeat(1_100_000)}","a":`, /backslashes in one text/],
    ['words', () => `${MARK}${'no json '.repeat(2000)},"a":`, /not JSON/],
    ['one key many times', () => `${MARK}${'"a":1,'.repeat(2000)}"b":`, /given twice/],
  ])('of %s is refused before its end is read', async (_, start, words) => {
    const diagnostics = await diagnosticsOf({ 'a.json': start() + '['.repeat(100) });
    expect(diagnostics.at(-1).message).toMatch(words);
  });

  test('with the most things and lights, and all their fields, opens', async () => {
    const look = { scale: 1, tint: '#ffffff', opacity: 1, blend: 'normal', fullbright: false };
    const thing = {
      type: 'urn',
      texture: 'urn',
      x: 1,
      y: 0,
      z: 0,
      angle: 0,
      solid: false,
      ...look,
    };
    const light = {
      x: 1,
      y: 0,
      z: 0,
      color: '#ffffff',
      radius: 1,
      intensity: 1,
      on: true,
      tag: 'a',
    };
    const [things, lights] = [Array(LIMITS.things).fill(thing), Array(LIMITS.lights).fill(light)];
    const level = await openJson({ things, lights });
    expect([level.things.length, level.lights.length]).toEqual([LIMITS.things, LIMITS.lights]);
  });
});
