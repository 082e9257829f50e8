// Some browsers have miscompiled SIMD. Before WebAssembly is trusted, it draws a small frame that
// goes through every loop of every kernel, and must give the bytes that TypeScript gives.

import { createLevel, createLight, createThing } from '../../level/level.ts';
import { createTexture, type Texture } from '../../level/texture.ts';
import { createTile } from '../../level/tile.ts';
import { rehearse } from './rehearsal.ts';

export async function passesSelfCheck(module: WebAssembly.Module): Promise<boolean> {
  const walls = { north: 'fine', south: 'coarse', east: 'fine', west: 'fine' };
  const level = createLevel({
    width: 4,
    height: 2,
    tiles: [createTile({ walls, floorTexture: 'coarse', ceilingTexture: 'fine' })],
    textures: new Map([
      ['coarse', noise(2, 2)],
      ['fine', noise(23, 23)],
      [
        'cutout',
        createTexture({ width: 1, height: 2, pixels: Uint8Array.of(9, 200, 90, 255, 0, 0, 0, 0) }),
      ],
    ]),
    lights: [createLight({ x: 1, y: 1, color: 0xff8040 })],
    fog: { color: 0x204080, distance: 9, limit: 1 },
    things: [
      createThing({ x: 2.5, y: 0.5, texture: 'fine', blend: 'additive' }),
      createThing({ x: 1.5, y: 1.2, texture: 'coarse', scale: 0.5 }),
      createThing({ x: 2, y: 0.8, texture: 'cutout', scale: 0.5 }),
    ],
  });
  const camera = { x: 0.3, y: 0.7, angle: 0.1, fov: 1.5 };
  const { kernels, draw } = await rehearse(module, level, camera, {
    width: 61,
    height: 53,
    mipmaps: false,
  });
  const drawn = draw(kernels.wasm).slice();
  return draw(kernels.ts).every((pixel, at) => pixel === drawn[at]);
}

function noise(width: number, height: number): Texture {
  const pixels = Uint8Array.from({ length: 4 * width * height }, (_, at) => (at * at * 37) >> 2);
  return createTexture({ width, height, pixels });
}
