import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { setTile, tileAt } from '../../src/engine/level/cells.ts';
import { createLevel, createLight, createThing } from '../../src/engine/level/level.ts';
import { createTexture } from '../../src/engine/level/texture.ts';
import { createTile } from '../../src/engine/level/tile.ts';
import { toRadians } from '../../src/engine/math/scalar.ts';
import {
  hasOwnImages,
  loadLevels,
  resolveTexture,
  writeLevel,
  writeZip,
} from '../../src/formats/index.ts';
import { withoutSource } from '../../src/formats/json/source.ts';
import { completeTextures } from '../../src/formats/shared/textures/textures.ts';
import { comparable, filesOf, jsonLevel, open, pngOf, redsOf } from './fixtures.ts';

const OWN = ['mine', '__proto__', 'constructor', '../up', 'Mine', 'door', '12', '</script>"\n'];

const some = (model, required = []) =>
  fc.record(model, { requiredKeys: required, noNullPrototype: true });
const real = (min, max) => fc.double({ min, max, noNaN: true }).map((number) => number + 0);
const text = fc.string({ unit: 'binary', maxLength: 6 });
const color = fc.integer({ min: 0, max: 0xffffff });
const flag = fc.boolean();
const axis = fc.constantFrom('x', 'y');
const angle = fc
  .oneof(real(-720, 720), fc.integer({ min: -360, max: 360 }))
  .map((degrees) => toRadians(degrees) + 0);
const place = { x: real(-1, 9), y: real(-1, 9) };
const name = fc.constantFrom('stone', 'brick', 'lava', '#123abc', ...OWN);
const height = real(-64, 64);

const tile = some({
  ...{
    solid: flag,
    floor: height,
    ceiling: height,
    floorTexture: name,
    ceilingTexture: name,
    sky: flag,
    upper: name,
  },
  walls: fc.oneof(
    name,
    fc.record({ north: name, south: name, east: name, west: name }, { noNullPrototype: true }),
  ),
  door: some(
    {
      texture: name,
      jamb: name,
      axis,
      key: fc.constantFrom('red', 'blue'),
      open: flag,
      remote: flag,
    },
    ['texture'],
  ),
  pane: some({ texture: name, axis }, ['texture']),
  push: some({ cells: fc.integer({ min: 1, max: 9 }) }, ['cells']),
  lift: some({ to: height }, ['to']),
  switch: some({ target: text, texture: name }, ['target', 'texture']),
  ...{ tag: text, damage: real(0, 100), exit: flag, message: text },
}).map(createTile);

const thing = some(
  {
    ...place,
    type: text,
    texture: name,
    z: height,
    angle,
    scale: real(0, 9),
    tint: color,
    opacity: real(0, 1),
    blend: fc.constant('additive'),
    fullbright: flag,
    solid: flag,
  },
  ['x', 'y', 'texture'],
).map(createThing);
const light = some(
  { ...place, z: height, color, radius: real(0, 32), intensity: real(0, 4), on: flag, tag: text },
  ['x', 'y'],
).map(createLight);

const image = fc
  .constantFrom([1, 1], [2, 1], [2, 3])
  .chain(([width, height]) =>
    fc
      .uint8Array({ minLength: width * height * 4, maxLength: width * height * 4 })
      .map((pixels) => ({ width, height, pixels })),
  );
const looks = some({
  fps: real(0, 60),
  width: real(0.1, 9),
  height: real(0.1, 9),
  fullbright: flag,
});
const builtinVariant = looks.map((fields) => ({ ...resolveTexture('lava'), ...fields }));
const ownTexture = fc.oneof(
  builtinVariant,
  fc
    .tuple(fc.array(image, { minLength: 1, maxLength: 3 }), looks)
    .map(([images, fields]) => createTexture(images, fields)),
  fc
    .array(image, { minLength: 8, maxLength: 8 })
    .map((images) => createTexture(images, { facings: 8 })),
);

const levelWith = (texture) =>
  some(
    {
      ...{
        name: text,
        message: text,
        ambient: color,
        sky: name,
        things: fc.array(thing),
        lights: fc.array(light),
      },
      fog: some({ color, distance: real(1, 99), limit: real(0, 1) }, [
        'color',
        'distance',
        'limit',
      ]),
      start: some({ ...place, angle }, ['x', 'y', 'angle']),
      tiles: fc.array(tile, { minLength: 1, maxLength: 8 }),
      width: fc.integer({ min: 3, max: 8 }),
      own: fc.array(texture, { minLength: OWN.length, maxLength: OWN.length }),
    },
    ['tiles', 'width', 'own'],
  ).map(({ own, ...fields }) => {
    const cells = Uint32Array.from(
      { length: fields.width * 3 },
      (_, index) => index % fields.tiles.length,
    );
    const level = createLevel({
      ...fields,
      height: 3,
      cells,
      textures: new Map(OWN.map((key, index) => [key, own[index]])),
    });
    completeTextures(level);
    return level;
  });

test('a level is the same after it is written and read, and is then written the same', async () => {
  const property = fc.asyncProperty(levelWith(builtinVariant), async (level) => {
    const again = await open({ 'a.json': writeLevel(level) });
    expect([comparable(again), again.warnings, hasOwnImages(level)]).toEqual([
      comparable(level),
      [],
      false,
    ]);
    expect(writeLevel(await open({ 'a.json': writeLevel(again) }))).toBe(writeLevel(again));
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test('a zip gives back its levels with their art, in order, and they pack to the same bytes', async () => {
  const property = fc.asyncProperty(
    fc.array(levelWith(ownTexture), { minLength: 1, maxLength: 3 }),
    async (levels) => {
      const zip = await writeZip(levels);
      const again = await loadLevels('a.zip', filesOf({ 'a.zip': zip }));
      expect(again.map(comparable)).toEqual(levels.map(comparable));
      expect(again.flatMap(({ warnings }) => warnings)).toEqual([]);
      expect(Buffer.compare(await writeZip(again), zip)).toBe(0);
    },
  );
  await fc.assert(property, { seed: 2, numRuns: 30 });
});

test('a zip of more than a hundred levels keeps their order', async () => {
  const level = await open({ 'a.json': jsonLevel() });
  const names = Array.from({ length: 120 }, (_, index) => `${500 - index}`);
  const zip = await writeZip(names.map((each) => ({ ...level, name: each })));
  expect((await loadLevels('a.zip', filesOf({ 'a.zip': zip }))).map((each) => each.name)).toEqual(
    names,
  );
});

test.each([
  [200, 1],
  [400, 2],
  [9000, 3],
])('%i kinds of tile take keys of %i characters', async (count, length) => {
  const tiles = Array.from({ length: count }, (_, index) => createTile({ floor: -index / 256 }));
  const level = createLevel({
    width: 100,
    height: count / 100,
    tiles,
    cells: Uint32Array.from(tiles.keys()),
  });
  completeTextures(level);
  expect(JSON.parse(writeLevel(level)).map[0]).toHaveLength(100 * length);
  expect(comparable(await open({ 'a.json': writeLevel(level) })).cells).toEqual(
    comparable(level).cells,
  );
});

test('in a new file too, an edit changes only its own lines', async () => {
  const legend = { W: { solid: true }, _: {} };
  const level = withoutSource(
    await open({ 'a.json': jsonLevel({ legend, map: ['WWWW', 'W__W', 'WWWW'] }) }),
  );
  const before = writeLevel(level).split('\n');
  setTile(level, 0, 0, createTile({ solid: true, walls: 'brick' }));
  level.textures.set('imp-walk', resolveTexture('imp-walk'));
  const added = writeLevel(level)
    .split('\n')
    .filter((line) => !before.includes(line.replace(/,$/, '')) && !before.includes(line));
  expect(added).toEqual(['    "#": { "solid": true, "walls": "brick" }', '    "#WWW",']);
});

test('images keep their paths in a file, and their sheets and their absence in a zip', async () => {
  const textures = {
    a: '../art/a.png',
    b: { image: 'b/a.png', frames: 2 },
    c: { image: ['switch', '#ff0000', '../art/a.png'] },
    gone: { image: 'gone.png', frames: 3 },
  };
  const level = await open({
    'maps/a.json': jsonLevel({ textures }),
    'art/a.png': pngOf([1, 2]),
    'maps/b/a.png': pngOf([3, 4, 5, 6]),
  });
  expect([JSON.parse(writeLevel(level)).textures, hasOwnImages(level)]).toEqual([textures, true]);
  level.textures.set('Gone', createTexture({ width: 2, height: 1, pixels: new Uint8Array(8) }));
  const zip = await writeZip([level]);
  expect(Object.keys(unzipSync(zip))).toEqual([
    'a.json',
    'art/Gone-2.png',
    'art/a.png',
    'art/a-2.png',
  ]);
  const again = await open({ 'a.zip': zip });
  expect([comparable(again), again.warnings.map(({ code }) => code)]).toEqual([
    comparable(level),
    ['missing-image'],
  ]);
});

test('a level that could not be read back is not written', async () => {
  const level = await open({ 'a.json': jsonLevel() });
  expect(() => writeLevel({ ...level, lights: [createLight({ x: 1, y: 1, radius: 40 })] })).toThrow(
    /lights\.0\.radius/,
  );
  await expect(writeZip([{ ...level, start: { x: 1, y: 1, angle: Number.NaN } }])).rejects.toThrow(
    /start\.angle/,
  );
});

const stored = (file) => readFileSync(new URL(`../stored/${file}`, import.meta.url));

function expectStoredLevel(level) {
  expect(level).toMatchObject({
    ...{
      name: 'Stored',
      message: 'Every field.',
      ambient: 0x605868,
      sky: 'sky-night',
      width: 6,
      height: 3,
      warnings: [],
    },
    fog: { color: 0x181020, distance: 24, limit: 0.9 },
    start: { x: 0.5, y: 1.5, angle: Math.PI / 2 },
  });
  const plain = { ceiling: 2, floorTexture: 'dirt' };
  expect([0, 1, 2, 3, 4, 5].map((x) => tileAt(level, x, 1))).toEqual(
    [
      { floor: -0.25, sky: true, damage: 5, message: 'Ouch.', upper: 'wide' },
      {
        door: {
          texture: 'door-red',
          jamb: 'jamb',
          axis: 'y',
          key: 'red',
          open: true,
          remote: true,
        },
        tag: 'gate',
      },
      { pane: { texture: 'bars', axis: 'x' }, ceilingTexture: '#102030' },
      { push: { cells: 2 }, walls: { north: 'brick', south: 'moss', east: 'wood', west: 'rock' } },
      {
        lift: { to: 1 },
        exit: true,
        ceilingTexture: '#102030',
        pane: { texture: 'bars', axis: 'x' },
      },
      { solid: true, switch: { target: 'gate', texture: 'switch-on' } },
    ].map((fields) => createTile({ ...plain, ...fields })),
  );
  expect(level.things).toEqual([
    {
      type: 'decoration',
      texture: 'urn',
      x: 1.5,
      y: 0.5,
      z: 0.25,
      angle: Math.PI,
      scale: 2,
      tint: 0xff8000,
      opacity: 0.5,
      blend: 'additive',
      fullbright: true,
      solid: true,
    },
    {
      type: 'imp',
      texture: 'imp',
      x: 5.5,
      y: 2.5,
      z: 0,
      angle: 0,
      scale: 1,
      tint: 0xffffff,
      opacity: 1,
      blend: 'normal',
      fullbright: false,
      solid: false,
    },
  ]);
  expect(level.lights).toEqual([
    { x: 2.5, y: 0.5, z: 1, color: 0xffb060, radius: 6, intensity: 1.5, on: false, tag: 'gate' },
    { x: 5.5, y: 2.5, z: 0.5, color: 0xffffff, radius: 5, intensity: 1, on: true },
  ]);
  expect(level.textures.get('wide')).toMatchObject({
    fps: 2,
    width: 4,
    height: 3,
    fullbright: true,
  });
}

test('the stored level opens whole', async () => {
  expectStoredLevel(await open({ 'level.json': stored('level.json') }));
});

test('the stored zip opens whole', async () => {
  const [first, second] = await loadLevels(
    'levels.zip',
    filesOf({ 'levels.zip': stored('levels.zip') }),
  );
  expectStoredLevel(first);
  expect([second.name, second.warnings, second.textures.get('sheet').facings]).toEqual([
    'Art',
    [],
    8,
  ]);
  expect(second.textures.get('sheet').images.flatMap(redsOf)).toEqual([
    0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15,
  ]);
  expect(second.textures.get('list').images.map(redsOf)).toEqual([[1, 2], [255]]);
});
