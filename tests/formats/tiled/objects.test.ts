import { describe, expect, test } from 'vitest';
import { tileAt } from '../../../src/engine/level/cells.ts';
import { diagnoseCell, writeZip } from '../../../src/formats/index.ts';
import { findProblems } from '../../../src/formats/pack/problems.ts';
import { comparable, faultsOf, open, pngOf } from '../fixtures.ts';
import {
  codesOf,
  element,
  layer,
  object,
  objects,
  openWith,
  properties,
  redsNamed,
  room,
  START,
  tileset,
  tmx,
  WALLS,
} from './maps.ts';

const placesOf = ({ things }) => things.map(({ x, y }) => [x, y]);

describe('things', () => {
  test('a class or a type names one, however it is spelled', async () => {
    const given = [{ type: 'imp' }, { class: 'Red_Key' }, { type: 'TORCH' }];
    const level = await openWith(...given.map((fields) => object(fields)));
    expect(level.things.map(({ type, texture }) => [type, texture])).toEqual([
      ['imp', 'imp'],
      ['red-key', 'red-key'],
      ['decoration', 'torch'],
    ]);
    expect(level.warnings).toEqual([]);
  });

  test('one stands in the middle of its shape, turned round its corner', async () => {
    const box = { type: 'urn', x: 2, y: 2, width: 1, height: 0.5 };
    const level = await openWith(
      object(box),
      object({ ...box, rotation: 90 }),
      object({ ...box, gid: 1 }),
      object({ ...box, gid: 1, rotation: 90 }),
    );
    expect(placesOf(level)).toEqual([
      [2.5, 2.25],
      [1.75, 2.5],
      [2.5, 1.75],
      [2.25, 2.5],
    ]);
    expect(level.things[1].angle).toBeCloseTo(Math.PI / 2);
  });

  test("the offsets of its layer and groups move it, and so does its tileset's alignment", async () => {
    const urn = object({ gid: 1, x: 2, y: 1, width: 1, height: 1 });
    const moved = element('group', { offsetx: 8 }, element('objectgroup', { offsety: 4 }, urn));
    const level = await open(tmx([tileset({ objectalignment: 'top' }), WALLS, START, moved]));
    expect(placesOf(level)).toEqual([[2.5, 1.75]]);
  });

  test("its tileset's drawing offset moves it, and grows with it", async () => {
    const set = tileset({ tilewidth: 2 }, element('tileoffset', { x: 1, y: 1 }));
    const urn = object({ gid: 1, x: 1, y: 2, width: 1, height: 0.5 });
    expect(placesOf(await open(tmx([set, WALLS, START, objects(urn)])))).toEqual([[2, 2.25]]);
  });

  test('a tile is its picture and size, but only the marker of a monster', async () => {
    const tile = { gid: 2, y: 2, width: 1, height: 0.5 };
    const level = await openWith(...['', 'ghost', 'imp'].map((type) => object({ ...tile, type })));
    expect(level.things).toMatchObject([
      { type: 'decoration', texture: 'set-1', scale: 0.5 },
      { type: 'ghost', texture: 'set-1' },
      { type: 'imp', texture: 'imp', scale: 1 },
    ]);
  });

  test('an object overrides its template, which overrides its tile', async () => {
    const tile = element(
      'tile',
      { id: 1, type: 'ammo' },
      properties({ z: 1, scale: 1, tint: '#ff0000' }),
    );
    const template = element(
      'template',
      {},
      '<tileset firstgid="5" source="own.tsx"/>',
      element('object', { gid: 6, width: 16, height: 16 }, properties({ z: 2, scale: 2 })),
    );
    const instance = object({ template: 'parts/box.tx', x: 2, y: 3 }, properties({ z: 3 }));
    const level = await open({
      ...room(objects(instance)),
      'parts/box.tx': template,
      'parts/own.tsx': tileset({}, tile),
      'parts/set.png': pngOf([70, 80]),
    });
    expect(level.things).toMatchObject([
      { type: 'ammo', x: 2.5, y: 2.5, z: 3, scale: 2, tint: 0xff0000 },
    ]);
    expect(redsNamed(level, level.things[0].texture)).toEqual([80]);
  });

  test.each([
    [{}, 'ignored-object', 0],
    [{ type: 'zombi' }, 'unknown-class', 0],
    [{ type: 'imp', x: -1 }, 'outside-map', 0],
    [{ type: 'imp', template: 'gone.tx' }, 'missing-template', 1],
    [{ name: 'Imp' }, 'guessed-class', 1],
  ])('the object %j is a warning', async (fields, code, things) => {
    const level = await openWith(object(fields));
    expect([codesOf(level), level.things.length]).toEqual([[code], things]);
  });
});

describe('the start', () => {
  const startOf = (...children) => open(tmx([tileset(), WALLS, objects(...children)]));

  test('looks the way that it is turned, unless it has an angle', async () => {
    const turned = { type: 'Start', x: 2.5, rotation: 180 };
    expect((await startOf(object(turned))).start).toEqual({ x: 2.5, y: 1.5, angle: Math.PI });
    expect((await startOf(object(turned, properties({ angle: 90 })))).start.angle).toBe(
      Math.PI / 2,
    );
  });

  test('is guessed from the names that other engines use', async () => {
    const level = await startOf(object({ type: 'PlayerSpawn', x: 3.5 }));
    expect([level.start.x, codesOf(level)]).toEqual([3.5, ['guessed-class']]);
  });

  test.each([
    { name: 'Spawn place', gid: 2, x: 3, y: 2, width: 1, height: 1 },
    { name: 'player_start_1', x: 3.5 },
    { type: 'Marker', name: 'HeroSpawn', x: 3.5 },
  ])('is the object %j, and never the spawn of a monster', async (fields) => {
    const level = await startOf(object({ name: 'Enemy spawn', x: 2.5 }), object(fields));
    expect([level.start, level.things]).toEqual([{ x: 3.5, y: 1.5, angle: 0 }, []]);
  });

  test('is an object with no name on a layer named for it', async () => {
    const spawns = element('objectgroup', { name: 'Spawns' }, object({ x: 3.5 }), object({}));
    expect((await open(tmx([tileset(), WALLS, spawns]))).start.x).toBe(3.5);
  });

  test('is inside the walls of a room in a larger map, if no object is one', async () => {
    const level = await open(
      tmx([tileset(), layer('walls', ['.....', '..111', '..1.1', '..111'])]),
    );
    expect(level.start).toMatchObject({ x: 3.5, y: 2.5 });
  });

  test('may be given only once', async () => {
    expect(await faultsOf(room(START))).toEqual(['error two-starts 5:14']);
  });
});

test('a light shines half a cell above its floor, and any thing may carry one', async () => {
  const level = await openWith(
    object({ type: 'light' }, properties({ color: '#ffffa040', radius: 3, on: false, tag: 'a' })),
    object({ type: 'torch', x: 2.5 }, properties({ light: '#ff0000', z: 0.25 })),
    object({ x: 3.5 }, properties({ light: true, z: 4 })),
    object({ x: 1, y: 1, width: 2, height: 1 }, properties({ floor: -1 })),
  );
  expect(level.lights).toMatchObject([
    { x: 1.5, z: -0.5, color: 0xffa040, radius: 3, on: false, tag: 'a' },
    { x: 2.5, z: -0.25, color: 0xff0000 },
    { x: 3.5, z: 4, color: 0xffffff },
  ]);
});

test('the properties of a light on a thing that has none are a warning', async () => {
  const level = await openWith(object({ type: 'torch' }, properties({ radius: 3 })));
  expect([level.lights, codesOf(level)]).toEqual([[], ['unknown-property']]);
});

describe('objects over cells', () => {
  test.each([
    ['rectangle', { x: 0.9, y: 1.2, width: 2.2, height: 1.7 }, '', '.....|.##..|.##..|.....'],
    ['point', { x: 3.1, y: 2.9 }, '<point/>', '.....|.....|...#.|.....'],
    ['ellipse', { x: 0, y: 0, width: 5, height: 4 }, '<ellipse/>', '.###.|#####|#####|.###.'],
    ['capsule', { x: 0, y: 0, width: 9, height: 4 }, '<capsule/>', '.####|#####|#####|.####'],
    ['polygon', { x: 1, y: 0 }, '<polygon points="0,0 50,0 0,50"/>', '.###.|.##..|.#...|.....'],
    ['huge box', { x: -1e9, y: 3, width: 1e12, height: 1e12 }, '', '.....|.....|.....|#####'],
  ])('a %s covers the cells whose middles are in it', async (_, box, shape, covered) => {
    const level = await open(tmx([START, objects(object(box, shape, properties({ ceiling: 3 })))]));
    const marks = Array.from(level.cells, (tile) => (level.tiles[tile].ceiling === 3 ? '#' : '.'));
    expect(marks.join('').match(/.{5}/g).join('|')).toBe(covered);
  });

  const CASES = [
    ['door', 1, { key: 'blue' }, { solid: false, door: { texture: 'door-blue', key: 'blue' } }],
    ['door', 0, { remote: true, tag: 'a' }, { solid: false, door: { texture: 'set-0' }, tag: 'a' }],
    ['', 1, { door: true, texture: '#336699' }, { door: { texture: '#336699' } }],
    ['pane', 1, { axis: 'Y' }, { pane: { texture: 'bars', axis: 'y' } }],
    ['push', 0, {}, { solid: false, push: { cells: 2 }, walls: { north: 'set-0' } }],
    ['lift', 1, { to: 2, ceiling: 3 }, { lift: { to: 2 }, ceiling: 3 }],
    ['switch', 0, { target: 'a' }, { solid: true, switch: { target: 'a', texture: 'set-0' } }],
    ['switch', 1, { target: 'a' }, { solid: true, switch: { texture: 'switch-on' } }],
    ['exit', 0, {}, { solid: true, exit: true }],
    ['exit', 1, {}, { solid: false, exit: true, floorTexture: 'exit-pad' }],
    ['wall', 1, { texture: 'Brick' }, { solid: true, walls: { north: 'brick' } }],
  ];
  test.each(CASES)('a "%s" in row %i with %j makes its cell', async (type, y, given, tile) => {
    const level = await openWith(object({ type, x: 2.5, y: y + 0.5 }, properties(given)));
    expect(tileAt(level, 2, y)).toMatchObject(tile);
    expect(level.warnings).toEqual([]);
    expect(comparable(await open({ 'a.zip': await writeZip([level]) }))).toEqual(comparable(level));
  });

  test.each([
    [
      { name: 'doors' },
      { gid: 2, x: 2, y: 2, width: 1, height: 1 },
      { door: { texture: 'set-1' } },
    ],
    [{ name: 'Exit' }, { x: 2.5 }, { exit: true }],
    [{ name: 'Walls' }, { x: 2, y: 1, width: 1, height: 1 }, { solid: true }],
    [{ name: 'Layer 2', class: 'pane' }, { x: 2.5 }, { pane: { texture: 'bars' } }],
  ])('an object with no class takes that of the layer %j', async (fields, shape, tile) => {
    const imp = object({ type: 'imp', x: 3.5 });
    const level = await open(room(element('objectgroup', fields, object(shape), imp)));
    expect(tileAt(level, 2, 1)).toMatchObject(tile);
    expect([placesOf(level), codesOf(level)]).toEqual([[[3.5, 1.5]], ['guessed-class']]);
  });

  test('a door is cut through a wall that an earlier object made', async () => {
    const level = await openWith(...['wall', 'door'].map((type) => object({ type, x: 2.5 })));
    expect(tileAt(level, 2, 1)).toMatchObject({ solid: false, door: { texture: 'door' } });
  });

  test('a lift with no other height and a switch with no target are warnings', async () => {
    const level = await openWith(object({ type: 'lift' }), object({ type: 'switch' }));
    expect(codesOf(level)).toEqual(['bad-property', 'bad-property']);
  });

  test('a problem with a cell points at the object on it', async () => {
    const level = await openWith('', object({ type: 'door', x: 3.5 }, properties({ key: 'red' })));
    const [problem] = findProblems(level);
    expect(diagnoseCell(level, problem)).toMatchObject({ code: 'missing-key', line: 6, column: 1 });
  });
});
