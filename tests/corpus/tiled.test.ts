import { describe, expect, test } from 'vitest';
import { Disk } from '../../src/cli/disk.ts';
import { loadLevel, writeZip } from '../../src/formats/index.ts';
import { Reading } from '../../src/formats/shared/reading/reading.ts';
import { createAllowance } from '../../src/formats/shared/reading/refusal.ts';
import { forEachTile, parseMap } from '../../src/formats/tiled/parse/map.ts';
import { comparable, open } from '../formats/fixtures.ts';
import { CORPUS, rowsOf } from './corpus.ts';

const disk = new Disk(CORPUS);

async function parse(file) {
  const path = disk.pathOf(file);
  const store = { files: disk, spend: createAllowance(), images: new Map() };
  return parseMap(new Reading({ path, bytes: await disk.read(path) }, store));
}

function cellsOf(layer) {
  const cells = [];
  forEachTile(layer, (x, y, gid) => cells.push({ x, y, gid }));
  return cells;
}

const tileLayersOf = (map) => map.layers.filter(({ type }) => type === 'tilelayer');

describe.each(rowsOf('tiled.tsv'))('$file', (row) => {
  test('is parsed with the size, layers, cells and objects of its row', async () => {
    const map = await parse(row.file);
    expect([
      map.width,
      map.height,
      tileLayersOf(map).length,
      cellsOf(tileLayersOf(map)[0]).length,
      map.layers.flatMap(({ objects }) => objects).length,
    ]).toEqual(
      [row.width, row.height, row.tile_layers, row.first_layer_cells, row.objects].map(Number),
    );
  });

  // These are one layer with a tile in every cell.
  const isAllWalls = /tiled_flipped|b64_gzip|duplicate-object-id/.test(row.file);
  if (isAllWalls) {
    test('is refused by the name of the layer taken for walls', async () => {
      const loading = loadLevel(disk.pathOf(row.file), disk);
      await expect(loading).rejects.toThrow(/No cell is open with the layer "Tile Layer 1"/);
    });
  }

  test('opens with every tileset, template and image found, and survives a zip', async () => {
    const path = disk.pathOf(row.file);
    const text = new TextDecoder().decode(await disk.read(path));
    const bytes = new TextEncoder().encode(
      isAllWalls ? text.replace('Tile Layer 1', 'floor') : text,
    );
    const level = await loadLevel(path, {
      read: (wanted) => (wanted === path ? bytes : disk.read(wanted)),
      list: (folder) => disk.list(folder),
    });
    expect(level.warnings.filter(({ code }) => /^(missing|bad)-/.test(code))).toEqual([]);
    if (!row.oddity.includes('infinite')) {
      expect([level.width, level.height]).toEqual([Number(row.width), Number(row.height)]);
    }
    const again = await open({ 'again.zip': await writeZip([level]) });
    expect(comparable(again)).toEqual(comparable(level));
  });
});

test('one map saved as CSV, base64 and zlib has the same tiles', async () => {
  const [csv, ...others] = await Promise.all(
    ['csv', 'base64_external', 'base64_zlib'].map(async (form) =>
      cellsOf(tileLayersOf(await parse(`tiled/mapeditor-rs-tiled/assets/tiled_${form}.tmx`))[0]),
    ),
  );
  expect(others).toEqual([csv, csv]);
});
