import { describe, expect, test } from 'vitest';
import { tileAt } from '../../../src/engine/level/cells.ts';
import { excerptOf } from '../../../src/formats/index.ts';
import { comparable, diagnosticsOf, drawingOf, open, pngOf, redsOf } from '../fixtures.ts';
import { sample } from '../images/samples.ts';
import {
  codesOf,
  element,
  gidsOf,
  layer,
  properties,
  ROOM,
  redsNamed,
  room,
  SHEET,
  START,
  tileset,
  tmj,
  tmx,
  WALLS,
  wallAt,
} from './maps.ts';

const full = (digit) => Array(4).fill(`${digit}`.repeat(5));
const openLayers = (...layers) => open(tmx([tileset(), ...layers, START]));
const messagesOf = ({ warnings }) => warnings.map(({ message }) => message.split('. ')[0]);

/** The room with one tile number in its first corner. */
const withCorner = (gid, set, files) =>
  tmj({ tilesets: [{ firstgid: 1, ...set }] }, { data: gidsOf(ROOM).with(0, gid) }, files);

describe('layers', () => {
  test('those named walls, floor and ceiling are those, in any case, order or group', async () => {
    const hidden = element('group', { visible: 0 }, layer('Ceiling ', full(3)));
    const level = await openLayers(layer('WALLS', ROOM), hidden, layer('Floor', full(2)));
    const { floorTexture, ceilingTexture } = tileAt(level, 1, 1);
    expect([floorTexture, ceilingTexture].map((name) => redsNamed(level, name))).toEqual([
      [2],
      [3],
    ]);
    expect([wallAt(level, 0, 0), level.warnings]).toEqual([[1], []]);
  });

  test('the tiles of one named doors are doors, also where they lie over a wall', async () => {
    const level = await openLayers(layer('Doors', ['..2..', '..2..', '.....', '.....']), WALLS);
    expect([drawingOf(level).slice(0, 2), level.warnings]).toEqual([['##D##', '#.D.#'], []]);
    expect(redsNamed(level, tileAt(level, 2, 1).door.texture)).toEqual([2]);
  });

  test('of two with one name, the upper shows where it has tiles', async () => {
    const level = await openLayers(WALLS, layer('walls', ['2....', '.....', '.....', '.....']));
    expect([wallAt(level, 0, 0), wallAt(level, 1, 0)]).toEqual([[2], [1]]);
  });

  test.each([
    [['A'], ['walls']],
    [
      ['A', 'B', 'C'],
      ['floor', 'walls', ''],
    ],
    [
      ['Collision', 'Roof', 'Foreground', 'Ground'],
      ['walls', 'ceiling', '', 'floor'],
    ],
  ])('for the names %j it says what was guessed', async (names, surfaces) => {
    const level = await openLayers(...names.map((name) => layer(name, ROOM)));
    expect(messagesOf(level)).toEqual(
      surfaces.map(
        (surface, at) =>
          `The layer "${names[at]}" is ${surface ? `taken for the ${surface}` : 'ignored'}`,
      ),
    );
  });

  test('an image layer, an offset and a tint are ignored aloud', async () => {
    const moved = element('group', { offsetx: 4, tintcolor: '#ff0000' }, WALLS);
    const level = await openLayers(moved, element('imagelayer', { name: 'Photo' }));
    expect(codesOf(level)).toEqual(['ignored-setting', 'ignored-setting', 'ignored-layer']);
  });

  test('with no start, the first open cell is taken', async () => {
    const level = await open(tmx([tileset(), WALLS]));
    expect([level.start.x, level.start.y, codesOf(level)]).toEqual([1.5, 1.5, ['no-start']]);
  });
});

describe('tilesets', () => {
  test('margin and spacing are left out of each tile', async () => {
    const reds = Array.from({ length: 7 * 5 }, (_, at) => at);
    const set = { tilewidth: 2, tileheight: 1, margin: 1, spacing: 1, image: 'wide.png' };
    const level = await open(withCorner(4, set, { 'wide.png': pngOf(reds, 7) }));
    expect([wallAt(level, 1, 0), wallAt(level, 0, 0)]).toEqual([
      [8, 9],
      [25, 26],
    ]);
  });

  test.each([
    ['none', 0x0, 3, [1, 2, 3, 4, 5, 6]],
    ['horizontal', 0x8, 3, [3, 2, 1, 6, 5, 4]],
    ['vertical', 0x4, 3, [4, 5, 6, 1, 2, 3]],
    ['diagonal', 0x2, 2, [1, 4, 2, 5, 3, 6]],
    ['a quarter turn clockwise', 0xa, 2, [4, 1, 5, 2, 6, 3]],
    ['a half turn', 0xc, 3, [6, 5, 4, 3, 2, 1]],
    ['a quarter turn back', 0x6, 2, [3, 6, 2, 5, 1, 4]],
    ['the other diagonal', 0xe, 2, [6, 3, 5, 2, 4, 1]],
    ['the flag of hexagonal maps', 0x1, 3, [1, 2, 3, 4, 5, 6]],
  ])('a tile is flipped as its flags say: %s', async (_, flags, width, reds) => {
    const set = { tilewidth: 3, tileheight: 2, image: 'set.png' };
    const level = await open(withCorner(flags * 2 ** 28 + 1, set));
    const [image] = level.textures.get(tileAt(level, 0, 0).walls.north).images;
    expect([image.width, redsOf(image)]).toEqual([width, reds]);
  });

  test('a number means a tile of the last tileset that starts at or below it', async () => {
    const external = { firstgid: 3, source: '../sets/other.tsx' };
    const files = tmx([
      tileset(),
      element('tileset', external),
      layer('walls', ROOM.with(0, '12341')),
    ]);
    const level = await open({
      'maps/map.tmx': files['map.tmx'],
      'maps/set.png': SHEET,
      'sets/other.tsx': tileset(),
      'sets/set.png': pngOf([70, 80]),
    });
    expect([0, 1, 2, 3].flatMap((x) => wallAt(level, x, 0))).toEqual([1, 2, 70, 80]);
  });

  test('a collection has an image, or a part of one, for each tile', async () => {
    const tiles = [
      { id: 0, image: 'one.png' },
      { id: 7, image: 'set.png', x: 1, y: 1, width: 2, height: 1 },
    ];
    const level = await open(withCorner(8, { tiles }, { 'one.png': pngOf([9]) }));
    expect([wallAt(level, 0, 0), wallAt(level, 1, 0)]).toEqual([[5, 6], [9]]);
  });

  const base64 = Buffer.from(SHEET).toString('base64');
  const embedding = (image) => ({
    'map.tmx': room()['map.tmx'].replace(/<image.*<\/image>/, image),
  });
  test.each([
    `<image format="png"><data encoding="base64">\n ${base64}\n</data></image>`,
    `<image source="data:image/png;base64,${base64}"/>`,
  ])('an image may be embedded', async (image) => {
    expect(comparable(await open(embedding(image)))).toEqual(comparable(await open(room())));
  });

  test('an embedded image that is damaged is a warning', async () => {
    const level = await open(embedding('<image><data encoding="base64">@</data></image>'));
    expect(level.warnings).toMatchObject([{ code: 'bad-image', line: 2 }]);
  });

  test('a tile of an animated image plays its part of each frame', async () => {
    const set = { tilewidth: 3, tileheight: 1, image: 'dot.gif' };
    const level = await open(withCorner(5, set, { 'dot.gif': sample('dot.gif') }));
    const { images, fps } = level.textures.get(tileAt(level, 0, 0).walls.north);
    expect([images.map((image) => redsOf(image).indexOf(200)), fps]).toEqual([[0, 2, -1, -1], 10]);
  });

  test('the transparent colour is cleared', async () => {
    const set = tileset({ tilewidth: 2 }).replace('source=', 'trans="020000" source=');
    const level = await open(tmx([set, WALLS, START]));
    expect([...level.textures.get('set-0').images[0].pixels]).toEqual([1, 0, 0, 255, 0, 0, 0, 0]);
  });

  test('an animation keeps the length of each frame', async () => {
    const frames = [200, 300].map((duration, at) => element('frame', { tileid: at + 1, duration }));
    const tile = element('tile', { id: 0 }, element('animation', {}, ...frames));
    const level = await open(tmx([tileset({}, tile), WALLS, START]));
    const { images, fps } = level.textures.get('set-0');
    expect([images.flatMap(redsOf), fps]).toEqual([[2, 2, 3, 3, 3], 10]);
  });

  test.each([
    ['image', { 'map.tmx': room()['map.tmx'] }, 'missing-image'],
    ['tile', tmx([tileset(), layer('walls', ROOM.with(0, '71111')), START]), 'missing-image'],
    ['tileset', tmx(['<tileset firstgid="1" source="no.tsx"/>', WALLS, START]), 'missing-tileset'],
  ])('a missing %s is one warning and a checkerboard', async (_, files, code) => {
    const level = await open(files);
    expect(codesOf(level)).toEqual([code]);
    expect(new Set(wallAt(level, 0, 0))).toEqual(new Set([0xff, 0x18]));
  });

  test('one that is found only by its name is used, with a warning', async () => {
    const link = '<tileset firstgid="1" source="C:/sets/set.tsx"/>';
    const level = await open(tmx([link, WALLS, START], {}, { 'set.tsx': tileset() }));
    expect([codesOf(level), wallAt(level, 0, 0)]).toEqual([['guessed-tileset'], [1]]);
  });

  test('no line is shown of a file that is named as a tileset and is none', async () => {
    const link = '<tileset firstgid="1" source="notes.json"/>';
    const all = await diagnosticsOf(tmx([link, WALLS, START], {}, { 'notes.json': '{ private' }));
    expect(all.map(({ code }) => code)).toEqual(['bad-tileset']);
    expect(JSON.stringify([all, all.map(excerptOf)])).not.toContain('private');
  });

  test('a fault in an external tileset is reported in that file', async () => {
    const link = '<tileset firstgid="1" source="set.tsx"/>';
    const files = tmx([link, WALLS, START], {}, { 'set.tsx': `\n${tileset({ margin: -1 })}` });
    expect(await diagnosticsOf(files)).toMatchObject([{ file: 'set.tsx', line: 2 }]);
  });
});

describe('properties', () => {
  test("the map's set its name, light, fog and the heights of all cells", async () => {
    const given = {
      Name: 'Keep',
      ambient: '#ff402010',
      fog: '#112233',
      fog_distance: 9,
      ceiling: 2,
    };
    const level = await open(room(properties(given)));
    expect(level).toMatchObject({ name: 'Keep', ambient: 0x402010, warnings: [] });
    expect(level.fog).toEqual({ color: 0x112233, distance: 9, limit: 0.75 });
    expect(tileAt(level, 1, 1).ceiling).toBe(2);
  });

  test('with a sky, the cells that have no ceiling tile are open to it', async () => {
    const roof = layer('ceiling', ['.....', '.2...', '.....', '.....']);
    const level = await open(room(roof, properties({ sky: 'set.png' })));
    expect([tileAt(level, 1, 1).sky, tileAt(level, 2, 1).sky]).toEqual([false, true]);
    expect(redsNamed(level, level.sky)).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test("a tile's override its layer's, and its class makes it a door or a low wall", async () => {
    const set = tileset(
      {},
      element('tile', { id: 1, class: 'Door' }, properties({ key: 'red' })),
      element('tile', { id: 2 }, properties({ floor: 0.4 })),
      element('tile', { id: 4 }, properties({ floorHeight: -1, damage: 5 })),
    );
    const floor = layer('floor', ['.....', '.4...', '.5...', '.....'], properties({ floor: 0.25 }));
    const level = await open(tmx([set, floor, layer('walls', ROOM.with(1, '1.231')), START]));
    expect([drawingOf(level)[1], level.warnings]).toEqual(['#.D.#', []]);
    expect(tileAt(level, 2, 1)).toMatchObject({
      door: { texture: 'set-1', key: 'red' },
      walls: { north: 'set-0' },
    });
    expect(tileAt(level, 3, 1)).toMatchObject({ floor: 0.4, walls: { north: 'set-2' } });
    expect(tileAt(level, 1, 1).floor).toBe(0.25);
    expect(tileAt(level, 1, 2)).toMatchObject({ floor: -1, damage: 5 });
  });

  test('one that is unknown or has a bad value is ignored aloud', async () => {
    const level = await open(room(properties({ celing: 2, floor: 'low', walls: 'brik' })));
    expect(level.warnings.map(({ message }) => message)).toEqual([
      expect.stringMatching(/"celing".*Did you mean "ceiling"/),
      expect.stringMatching(/"floor" must be a number.*"low"/),
      expect.stringMatching(/"walls".*Did you mean "brick"/),
    ]);
    expect(tileAt(level, 1, 1)).toMatchObject({ floor: 0, ceiling: 1 });
  });

  test('text of several lines is kept', async () => {
    const message = '<properties><property name="message">One\n&lt;two&gt;</property></properties>';
    expect((await open(room(message))).message).toBe('One\n<two>');
  });

  test('the JSON of Tiled before 1.2 is read too', async () => {
    const set = { firstgid: 1, tilewidth: 1, tileheight: 1, image: 'set.png' };
    const old = {
      ...set,
      tiles: { 0: { type: 'exit' } },
      tileproperties: { 0: { message: 'Bye' } },
    };
    const level = await open(tmj({ properties: { name: 'Old' }, tilesets: [old] }));
    expect(level.name).toBe('Old');
    expect(tileAt(level, 0, 0)).toMatchObject({ solid: true, exit: true, message: 'Bye' });
  });
});
