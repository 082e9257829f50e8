// Some browsers have miscompiled SIMD. Before WebAssembly is trusted, it draws a small frame that
// goes through every loop of every kernel, and must give the bytes that TypeScript gives.

import { createLight, createThing, type Level } from '../../level/level.ts';
import { createTexture, type Texture } from '../../level/texture.ts';
import { createTile } from '../../level/tile.ts';
import { castTestFrame } from './test-frame.ts';

/** Each mode, both magnified and not, and a flat picture. */
const SPRITES = [
  { texture: 'coarse' },
  { texture: 'fine' },
  { texture: 'coarse', blend: 'additive' },
  { texture: 'fine', blend: 'additive' },
  { texture: 'coarse cutout' },
  { texture: 'fine cutout' },
  { texture: 'coarse cutout', plane: 'flat', y: 2, z: 0 },
] as const;

export async function passesSelfCheck(module: WebAssembly.Module): Promise<boolean> {
  const walls = { north: 'fine', south: 'fine', east: 'coarse', west: 'coarse' };
  const plain = { walls, floorTexture: 'glowing', ceilingTexture: 'fine' };
  const camera = { x: 0.3, y: 1.9, z: 0.25, angle: 0.05, fov: 1.5 };
  // `createLevel` would add its messages to the bundle of an app that only renders.
  const level: Level = {
    name: '',
    start: camera,
    moves: [],
    triggers: [],
    warnings: [],
    ambient: 0xffffff,
    width: 4,
    height: 4,
    tiles: [
      createTile(plain),
      createTile({
        ...plain,
        ceilingSlope: [0.1, 0.2],
        prisms: [{ bottom: 0.6, walls: 'coarse', seeThrough: true }],
      }),
    ],
    cells: Uint32Array.from({ length: 16 }, (_, cell) => (cell === 11 ? 1 : 0)),
    textures: new Map([
      ['coarse', noise(3, false)],
      ['glowing', { ...noise(7, false), fullbright: true }],
      ['fine', noise(19, false)],
      ['coarse cutout', noise(3, true)],
      ['fine cutout', noise(19, true)],
    ]),
    lights: [createLight({ x: 1, y: 1, color: 0xff8040 })],
    fog: { color: 0x204080, distance: 9, limit: 1 },
    things: SPRITES.map((looks, index) =>
      createThing({ x: 2, y: 0.8 + index / 2, z: 0.3, scale: 0.55, ...looks }),
    ),
  };
  const size = { width: 141, height: 53, mipmaps: false };
  const { kernels, draw } = await castTestFrame(module, level, camera, size);
  const drawn = draw(kernels.wasm).slice();
  return draw(kernels.ts).every((pixel, at) => pixel === drawn[at]);
}

function noise(side: number, isCutout: boolean): Texture {
  const pixels = Uint8Array.from({ length: 4 * side * side }, (_, at) => (at * at * 37) >> 2);
  for (let at = 3; isCutout && at < pixels.length; at += 4) pixels[at] = at % 7 === 0 ? 0 : 255;
  return createTexture({ width: side, height: side, pixels });
}
