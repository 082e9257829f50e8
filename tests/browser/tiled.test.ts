import { deflateSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { filesOf } from '../formats/fixtures.ts';
import { element, gidsOf, ROOM, START, tileset, tmx } from '../formats/tiled/maps.ts';
import { launchChromium, serve } from './harness.ts';

test('a compressed Tiled map with an external tileset opens in a browser', async () => {
  const packed = deflateSync(Uint32Array.from(gidsOf(ROOM))).toString('base64');
  const data = element('data', { encoding: 'base64', compression: 'zlib' }, `\n ${packed}\n`);
  const parts = ['<tileset source="set.tsx"/>', element('layer', { name: 'walls' }, data), START];
  const files = filesOf(tmx(parts, {}, { 'set.tsx': tileset() }));
  const [server, browser] = await Promise.all([serve({ root: 'dist/browser' }), launchChromium()]);
  onTestFinished(() => Promise.all([browser.close(), server.close()]));
  const page = await browser.newPage();
  await page.goto(`${server.url}blank.html`);
  await page.evaluate('import("/index.js").then((library) => { window.bandcast = library; })');
  const found = await page.evaluate(
    async (entries) => {
      const { tiles, cells, warnings } = await bandcast.loadLevel('map.tmx', new Map(entries));
      return { solid: Array.from(cells, (tile) => Number(tiles[tile].solid)), warnings };
    },
    [...files],
  );
  expect(found).toEqual({ solid: gidsOf(ROOM), warnings: [] });
});
