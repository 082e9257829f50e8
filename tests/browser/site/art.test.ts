import { expect, test } from 'vitest';
import { builtinTexture } from '../../../src/art/index.ts';
import { createGate, hostSite, openTab, play, useVisitors } from './visitor.ts';

const newVisitor = useVisitors();

const describeTexture = ({ images, ...fields }) => ({
  ...fields,
  images: images.map(({ width, height, pixels }) => [
    width,
    height,
    pixels.reduce((sum, byte) => (Math.imul(sum, 31) + byte) | 0, 0),
  ]),
});

test.each([
  ['arrive', () => {}],
  ['are missing', () => 404],
  ['are replaced by a page', () => 200],
  ['never come', () => createGate().passed],
])(
  'when the archives of art %s, the game has the same textures as Node paints',
  async (_, answer) => {
    const asked = [];
    const onRequest = (path) => path.endsWith('.bin') && asked.push(path) && answer();
    const host = await hostSite({ isolated: true, onRequest });
    const page = await openTab(await newVisitor({ serviceWorkers: 'block' }), host.url);
    await play(page);
    const textures = await page.evaluate(
      `[...game.run.level.textures].map(([name, texture]) => [name, (${describeTexture})(texture)])`,
    );
    const builtin = textures.filter(([name]) => builtinTexture(name));
    expect(builtin.length).toBeGreaterThan(30);
    expect(builtin).toEqual(builtin.map(([name]) => [name, describeTexture(builtinTexture(name))]));
    expect(asked.length).toBeGreaterThan(0);
    expect(new Set(asked).size).toBe(asked.length);
  },
);
