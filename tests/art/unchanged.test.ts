import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { builtinTexture } from '../../src/art/index.ts';
import RELEASED from './released.json';

// Stored levels, saves and links name built-in textures and do not hold them. The hashes were taken
// from release 0.1.0. A different picture needs a different name.
test.each(Object.entries(RELEASED))('%s is as it was released', (name, expected) => {
  const { images, facings, fps, width, height, fullbright } = builtinTexture(name);
  const hash = createHash('sha256').update(`${[facings, fps, width, height, fullbright]}`);
  for (const image of images) hash.update(`${image.width}x${image.height}`).update(image.pixels);
  expect(hash.digest('hex').slice(0, 12)).toBe(expected);
});
