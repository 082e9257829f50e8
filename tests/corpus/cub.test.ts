import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { decodeImage, loadLevel, writeZip } from '../../src/formats/index.ts';
import { comparable } from '../formats/fixtures.ts';
import { CORPUS, rowsOf } from './corpus.ts';

const disk = {
  read: (path) => (existsSync(path) && statSync(path).isFile() ? readFileSync(path) : undefined),
  list: (path) => (existsSync(path) && statSync(path).isDirectory() ? readdirSync(path) : []),
};

/** The codes that each cause in the table must give, and no others. */
const FAULTS = [
  [/^empty file|^no map/, ['no-map']],
  [/^no header|^missing (texture|colour) key/, ['missing-key']],
  [/^map (before|between)/, ['after-map']],
  [/inside the map/, ['split-map']],
  [/^no player/, ['no-start']],
  [/^two players/, ['two-starts']],
  // In the assignment's example map, which these two alter, the start is walled off from the gap.
  [/cannot reach|gap in the top wall|floor above a space/, ['harmless-gap']],
  [/^open map/, ['open-map']],
  [/^unknown map character/, ['unknown-cell']],
  [/^duplicate/, ['repeated-key']],
  [/has no path/, ['missing-value']],
  [/wrong case/, ['key-case']],
  [/^unknown key .* in place of/, ['unknown-key', 'missing-key']],
  [/^unknown key/, ['unknown-key']],
  [/^colour/, ['bad-color']],
];

const faultsIn = (diagnostics) =>
  [...new Set(diagnostics.map(({ code }) => code))].filter((code) => code !== 'missing-image');

describe('public scenes', () => {
  const rows = rowsOf('cub.tsv');

  test.each(rows.filter(({ verdict }) => verdict === 'valid'))(
    '$file opens at its size',
    async (row) => {
      const level = await loadLevel(CORPUS + row.file, disk);
      expect([level.width, level.height]).toEqual([Number(row.width), Number(row.height)]);
      expect(faultsIn(level.warnings)).toEqual(
        row.cause.includes('enemy cell') ? ['unknown-cell'] : [],
      );
      expect(level.warnings.some(({ code }) => code === 'missing-image')).toBe(
        row.textures === 'absent',
      );
      const again = await loadLevel('a.zip', new Map([['a.zip', await writeZip([level])]]));
      expect(comparable(again)).toEqual(comparable(level));
    },
  );

  test.each(rows.filter(({ verdict }) => verdict === 'invalid'))(
    '$file is told its own fault',
    async (row) => {
      const diagnostics = await loadLevel(CORPUS + row.file, disk).then(
        ({ warnings }) => warnings,
        (error) => error.diagnostics,
      );
      expect(faultsIn(diagnostics)).toEqual(FAULTS.find(([cause]) => cause.test(row.cause))[1]);
      expect(diagnostics.filter(({ line, column }) => !(line >= 1 && column >= 1))).toEqual([]);
    },
  );
});

test.each(rowsOf('xpm.tsv'))('$file decodes to its pixels', async (row) => {
  const { width, height, pixels } = await decodeImage(readFileSync(CORPUS + row.file));
  expect([width, height]).toEqual([Number(row.width), Number(row.height)]);
  expect(createHash('sha256').update(pixels).digest('hex')).toBe(row.sha256);
});
