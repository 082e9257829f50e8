import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { gzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { findLevelFiles } from '../../../src/formats/index.ts';
import {
  comparable,
  diagnosticsOf,
  drawingOf,
  faultsOf,
  filesOf,
  open,
  pngOf,
} from '../fixtures.ts';
import {
  element,
  gidsOf,
  layer,
  object,
  objects,
  properties,
  ROOM,
  room,
  START,
  tileset,
  tmj,
  tmx,
  WALLS,
  wallAt,
} from './maps.ts';

const GIDS = gidsOf(ROOM);
const BYTES = new Uint8Array(Uint32Array.from(GIDS).buffer);
const base64 = (bytes) => Buffer.from(bytes).toString('base64');
const walls = (fields, ...data) =>
  element('layer', { name: 'walls' }, element('data', fields, ...data));
const withData = (fields, ...data) => tmx([tileset(), walls(fields, ...data), START]);
const packed = (compression, bytes) => withData({ encoding: 'base64', compression }, base64(bytes));
const edited = (files, edit) => {
  const [path] = Object.keys(files);
  return { ...files, [path]: edit(files[path]) };
};
const onlyFault = async (files) => {
  const [first, ...others] = await diagnosticsOf(files);
  expect(others).toEqual([]);
  return `${first.severity} ${first.code}: ${first.message}`;
};

test('a map opens with its walls, its start and no warning', async () => {
  const level = await open(room());
  expect(drawingOf(level)).toEqual(['#####', '#...#', '#...#', '#####']);
  expect(level).toMatchObject({ name: 'map', start: { x: 1.5, y: 1.5, angle: 0 }, warnings: [] });
  expect(wallAt(level, 0, 0)).toEqual([1]);
});

const { 'map.tmj': JSON_TEXT, ...ART } = tmj();
test.each(
  Object.entries({
    'CSV in rows': withData({ encoding: 'csv' }, '', `${GIDS}`.replace(/.{10}/g, '$&\n'), ''),
    base64: withData({ encoding: 'base64' }, `\n   ${base64(BYTES)}\n  `),
    zlib: packed('zlib', deflateSync(BYTES)),
    gzip: packed('gzip', gzipSync(BYTES)),
    'gzip that holds a name': packed('gzip', gzipSync(BYTES, { filename: 'layer.bin' })),
    'an element for each tile': withData(
      {},
      ...GIDS.map((gid) => element('tile', gid ? { gid } : {})),
    ),
    'a BOM, CRLF and a blank first line': edited(room(), (text) =>
      `\ufeff\n<?xml version="1.0"?>\n<!-- a note -->${text}`.replaceAll('\n', '\r\n'),
    ),
    JSON: tmj(),
    'JSON with base64': tmj({}, { encoding: 'base64', compression: '', data: base64(BYTES) }),
    'JSON with gzip': tmj(
      {},
      { encoding: 'base64', compression: 'gzip', data: base64(gzipSync(BYTES)) },
    ),
    'JSON named .json': { 'map.json': JSON_TEXT, ...ART },
    'JSON named .TMJ': { 'map.TMJ': JSON_TEXT, ...ART },
    'a zip': { 'all.zip': zipSync(Object.fromEntries(filesOf(room()))) },
  }),
)('the same map as %s is the same level', async (_, files) => {
  const level = await open(files);
  expect(level.warnings).toEqual([]);
  expect(comparable(level)).toEqual(comparable(await open(room())));
});

test('a long list of tiles in JSON is read whole, and what follows it keeps its place', async () => {
  const data = Array.from({ length: 400 }, (_, at) => (at % 20 < 3 ? 0 : 1));
  const files = tmj(
    { width: 20, height: 20, tilesets: [] },
    { width: 20, height: 20, data, tintcolor: '#f00' },
  );
  const level = await open(files);
  expect(drawingOf(level)).toEqual(Array(20).fill(`...${'#'.repeat(17)}`));
  const { line } = level.warnings.find(({ code }) => code === 'ignored-setting');
  expect(files['map.tmj'].split('\n')[line - 1]).toContain('tintcolor');
});

test('a map is found among its tilesets, whatever they are called', () => {
  const files = {
    'a/set.json': '{"tilewidth":1}',
    'a/b.tsx': '',
    'a/map.json': JSON_TEXT,
    ...room(),
  };
  expect(findLevelFiles(filesOf(files))).toEqual(['a/map.json', 'map.tmx']);
});

describe('an infinite map', () => {
  const chunk = (x, y, rows) =>
    element('chunk', { x, y, width: rows[0].length, height: rows.length }, `${gidsOf(rows)}`);
  const infinite = (chunks, ...more) =>
    tmx([tileset(), walls({ encoding: 'csv' }, ...chunks), ...more], { infinite: 1, width: 9999 });

  test('is as large as its used cells, and its objects move with them', async () => {
    const chunks = [chunk(-3, -3, ['...', '.11', '.1.']), chunk(0, -2, ['1.', '2.', '..'])];
    const start = objects(object({ type: 'start', x: -0.5, y: -0.5 }));
    const level = await open(infinite([...chunks, chunk(1e6, 1e6, ['.'])], start));
    expect(drawingOf(level)).toEqual(['###', '#.#']);
    expect(level.start).toMatchObject({ x: 1.5, y: 1.5 });
  });

  test('with no tiles is an error', async () => {
    expect(await onlyFault(infinite([]))).toMatch(/^error no-map/);
  });

  test('whose tiles lie too far apart is refused by the limit', async () => {
    const files = infinite([chunk(0, 0, ['1']), chunk(1e9, 0, ['1'])]);
    expect(await onlyFault(files)).toMatch(/too-large.*1000000001×1 .*2048×2048/);
  });
});

describe('errors', () => {
  test.each(['isometric', 'staggered', 'hexagonal'])(
    'a map that is %s names the setting to change',
    async (orientation) => {
      for (const files of [tmx([WALLS], { orientation }), tmj({ orientation })]) {
        expect(await onlyFault(files)).toMatch(/^error.*Map Properties.*Orientation to Orthogonal/);
      }
    },
  );

  test('zstd names the setting to change, and points at it', async () => {
    const files = packed('zstd', BYTES);
    expect(await onlyFault(files)).toMatch(/^error.*"zstd".*Tile Layer Format/);
    expect(await faultsOf(files)).toEqual(['error unsupported-layer-format 3:45']);
  });

  const damaged = deflateSync(BYTES, { level: 0 }).fill(2, 7, 8);
  test.each([
    ['too few tiles', withData({ encoding: 'csv' }, '1,1'), /2 tiles .* need 20/],
    ['too many tiles', tmj({}, { data: [...GIDS, 1] }), /21 tiles .* need 20/],
    ['a word', withData({ encoding: 'csv' }, '1,x'), /"x" for its tile 2/],
    ['a negative number', tmj({}, { data: GIDS.with(3, -1) }), /"-1" for its tile 4/],
    [
      'bad base64',
      withData({ encoding: 'base64' }, '<![CDATA[<<<<<<< HEAD]]>'),
      /not valid base64/,
    ],
    ['too few bytes', packed('', BYTES.subarray(4)), /19 tiles/],
    ['a changed byte', packed('zlib', damaged), /zlib data that is damaged/],
    ['its end cut off', packed('gzip', gzipSync(BYTES).subarray(0, 14)), /gzip data that is dam/],
    ['a million tiles in a few bytes', packed('zlib', deflateSync(Buffer.alloc(4e6))), /not 20/],
  ])('a layer with %s is named', async (_, files, message) => {
    const fault = await onlyFault(files);
    expect(fault).toMatch(/^error bad-layer-data: The layer "walls"/);
    expect(fault).toMatch(message);
  });

  test('bad values are all reported, each at its place', async () => {
    expect(await faultsOf(tmx([WALLS], { width: 'wide', tileheight: 0 }))).toEqual([
      'error bad-value 1:31',
      'error bad-value 1:70',
    ]);
    expect(await faultsOf(tmj({ height: 2.5 }))).toEqual(['error bad-value 5:12']);
  });

  test('a syntax error has its line and column', async () => {
    expect(await faultsOf(tmx([WALLS, '<layer>']))).toEqual(['error syntax 3:8']);
    expect(await faultsOf({ 'map.tmj': '{\n"width": 1 "height": 1}' })).toEqual([
      'error syntax 2:12',
    ]);
  });

  test.each([
    ['a tileset', tileset(), /a Tiled tileset, not a map/],
    ['a page', '<html></html>', /not a Tiled map/],
    ['a list', '[]', /not a Tiled map/],
    ['nothing', '', /file is empty/],
  ])('%s is no map', async (_, text, message) => {
    expect(await onlyFault({ 'map.tmx': text })).toMatch(message);
  });

  test('an entity is never expanded', async () => {
    const doctype = '<!DOCTYPE map [<!ENTITY a SYSTEM "set.png">]>';
    const files = edited(room(properties({ name: '&a;' })), (text) => doctype + text);
    expect(await onlyFault(files)).toMatch(/^error syntax.*entity/);
  });

  test('a map with no open cell names the layer taken for walls', async () => {
    const [, error] = await diagnosticsOf(tmx([tileset(), layer('Sand', Array(4).fill('11111'))]));
    expect(error).toMatchObject({ severity: 'error', message: expect.stringContaining('"Sand"') });
  });

  test('no damage to a map gives anything but a level or diagnostics', async () => {
    const door = objects(object({ type: 'door', gid: 2 }, properties({ key: 'red', floor: 1 })));
    const words = ['', '-1', '0', '1e99', '1.5', '{}', '[]', 'null', '[1]', '"x"', '__proto__'];
    const edit = fc.tuple(fc.nat(), fc.constantFrom(...words));
    const property = fc.asyncProperty(fc.boolean(), fc.array(edit), async (isXml, edits) => {
      const files = edited(isXml ? room(door) : tmj(), (text) => {
        const parts = text.split(isXml ? /((?<==")[^"]*)/ : /((?<=: )(?:\d+|"[^"]*"))/);
        for (const [at, word] of edits.slice(0, 2)) parts[(at * 2 + 1) % (parts.length - 1)] = word;
        return parts.join('');
      });
      expect(await diagnosticsOf(files)).toBeInstanceOf(Array);
    });
    await fc.assert(property, { seed: 6, numRuns: 400 });
  });
});

describe('limits', () => {
  test('a map past the limit is refused before its layers are looked at', async () => {
    expect(await onlyFault(tmx([WALLS], { width: 2049 }))).toMatch(/too-large.*2048×2048/);
    expect(await onlyFault(tmj({}, { width: 1e9 }))).toMatch(/too-large.*2048×2048/);
  });

  test('layers that would unpack past the limit are refused before the first is', async () => {
    const layers = Array(33).fill(walls({ encoding: 'base64', compression: 'zlib' }, 'damaged'));
    const files = tmx(layers, { width: 2048, height: 2048 });
    expect(await onlyFault(files)).toMatch(/too-large.*512 MB/);
  });

  test.each([65, 100_000])('groups nested %i deep are refused', async (depth) => {
    const files = tmx(['<group>'.repeat(depth) + '</group>'.repeat(depth)]);
    expect(await onlyFault(files)).toMatch(/too-large.*limit of 64/);
  });

  test.each([
    ['XML of another kind', `<doc>${'<a/>'.repeat(10)}<`, /not a Tiled map/],
    ['a map past the limit', tmx(['<'], { width: 2049 })['map.tmx'], /2048×2048/],
    ['much JSON of another kind', `[${'{"a":1},'.repeat(200_000)}`, /not a Tiled map/],
  ])('%s is refused without being parsed to its broken end', async (_, text, message) => {
    expect(await onlyFault({ 'map.tmx': text })).toMatch(message);
  });

  test('more entries than fit in memory are refused', async () => {
    const polygon = `<polygon points="${'1,1 '.repeat(600_000)}"/>`;
    expect(await onlyFault(room(objects(object({}, polygon))))).toMatch(/too-large.*512 MB/);
    const layers = Array(600_000).fill({});
    expect(await onlyFault(tmj({ layers }))).toMatch(/too-large.*512 MB/);
  });

  test('more lights than the limit are refused', async () => {
    const files = room(objects(object({ type: 'light' }).repeat(10_001)));
    expect(await onlyFault(files)).toMatch(/too-large.*10000/);
  });

  test('a height past the limit is refused', async () => {
    expect(await onlyFault(room(properties({ ceiling: 65 })))).toMatch(/too-large.*-64 to 64/);
  });

  test('a tileset whose image is past the limit is refused', async () => {
    const faults = await faultsOf({ ...room(), 'set.png': pngOf(Array(4097).fill(1)) });
    expect(faults).toEqual(['error too-large 2:63']);
  });
});
