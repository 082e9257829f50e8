import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createRandom, createTexture, nextRandom } from '../../src/engine/index.ts';
import { writeLevel } from '../../src/formats/index.ts';
import { levelLink, levelsOfLink } from '../../src/formats/link/link.ts';
import { exportPage } from '../../src/game/export/index.ts';
import { jsonLevel, open } from './fixtures.ts';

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

const random = createRandom(1);
const noise = (length) => Uint8Array.from({ length }, () => nextRandom(random) * 256);
const noisyTexture = (side) =>
  createTexture({ width: side, height: side, pixels: noise(side * side * 4) });

test('a link that is too large names the pictures that are the cause, and no others', async () => {
  const [level] = await levelsOfLink(stored.hash);
  level.textures.set('small', noisyTexture(4)).set('imp', noisyTexture(64));
  await expect(levelLink(level, stored)).rejects.toThrow(
    /too large for a link.*8000\. The picture "imp" takes \d+\. Scale it down.*as a file/,
  );
  level.textures.set('photo', noisyTexture(80));
  await expect(levelLink(level, stored)).rejects.toThrow(/"photo" takes \d+ and "imp" takes \d+\./);
});

test('a link that is too large without any picture blames the map', async () => {
  const [level] = await levelsOfLink(stored.hash);
  const cells = Uint32Array.from(noise(256 * 256), (byte) => byte % level.tiles.length);
  level.textures.set('small', noisyTexture(4));
  await expect(levelLink({ ...level, width: 256, height: 256, cells }, stored)).rejects.toThrow(
    /Its map, things and lights alone need \d+\. Send it as a file/,
  );
});

test("a link and an exported page hold none of a maker's comments", async () => {
  const level = await open({ 'a.json': `// Notes in /home/maker\n${jsonLevel()}` });
  const [linked] = await levelsOfLink(new URL(await levelLink(level, stored)).hash);
  const paged = await open({ 'a.html': await exportPage(level) });
  expect(writeLevel(level)).toContain('/home/maker');
  expect(writeLevel(linked) + writeLevel(paged)).not.toContain('/home/maker');
});

test('a link that is cut short, or newer, says so', async () => {
  for (const length of [7, 9, 10, 101, stored.hash.length - 5]) {
    await expect(levelsOfLink(stored.hash.slice(0, length))).rejects.toThrow(/cut short/);
  }
  await expect(levelsOfLink(stored.hash.replace('=1.', '=2.'))).rejects.toThrow(/newer version/);
});
