import { build } from 'vite';
import { expect, test } from 'vitest';
import * as art from '../../src/art/index.ts';
import { launchChromium } from './harness.ts';

function checksums({ BUILTIN_TEXTURES, builtinTexture }, names) {
  const sumOf = (sum, { pixels }) => pixels.reduce((a, byte) => (Math.imul(a, 31) + byte) | 0, sum);
  const order = names(BUILTIN_TEXTURES.map(({ name }) => name));
  return Object.fromEntries(
    order.map((name) => [name, builtinTexture(name).images.reduce(sumOf, 0)]),
  );
}

test('a browser paints the same bytes as Node, whichever picture comes first', async () => {
  const lib = { entry: 'src/art/index.ts', formats: ['iife'], name: 'art' };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, lib },
  });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: output[0].code });
    const painted = await page.evaluate(`(${checksums})(art, (names) => names.reverse())`);
    expect(painted).toEqual(checksums(art, (names) => names));
  } finally {
    await browser.close();
  }
});
