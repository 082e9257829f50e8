import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createRandom, createTexture, nextRandom } from '../../src/engine/index.ts';
import { writeLevel } from '../../src/formats/index.ts';
import { levelLink, levelsOfLink } from '../../src/formats/link/link.ts';

const stored = new URL(readFileSync('tests/stored/link.txt', 'utf8'));

test('the stored link of version 1 opens whole', async () => {
  const [level, ...others] = await levelsOfLink(stored.hash);
  expect(others).toEqual([]);
  expect(level).toMatchObject({ name: 'Für dich <3', width: 7, height: 3, warnings: [] });
  expect(level.start).toEqual({ x: 1.5, y: 1.5, angle: 0 });
  expect(level.things.map(({ type, x }) => [type, x])).toEqual([
    ['red-key', 2.5],
    ['imp', 4.5],
  ]);
  expect(level.tiles[level.cells[10]].door.key).toBe('red');
  expect(level.tiles[level.cells[12]].exit).toBe(true);
});

test('a link holds its level in the fragment alone, and survives the sentence round it', async () => {
  const [level] = await levelsOfLink(stored.hash);
  const link = await levelLink(level, 'https://example.org/games/');
  expect(link).toMatch(/^https:\/\/example\.org\/games\/#level=1\.[\w-]+$/);
  const [opened] = await levelsOfLink(new URL(`${link}).`).hash);
  expect(writeLevel(opened)).toBe(writeLevel(level));
});

test('a level that is too large for a link is refused, with what to do instead', async () => {
  const [level] = await levelsOfLink(stored.hash);
  const random = createRandom(1);
  const pixels = Uint8Array.from({ length: 64 * 64 * 4 }, () => nextRandom(random) * 256);
  level.textures.set('imp', createTexture({ width: 64, height: 64, pixels }));
  await expect(levelLink(level, stored)).rejects.toThrow(/too large for a link.*8000.*as a file/);
});

test('a link that is cut short, or newer, says so', async () => {
  for (const length of [7, 9, 10, 101, stored.hash.length - 5]) {
    await expect(levelsOfLink(stored.hash.slice(0, length))).rejects.toThrow(/cut short/);
  }
  await expect(levelsOfLink(stored.hash.replace('=1.', '=2.'))).rejects.toThrow(/newer version/);
});
