// A painter is a function that makes one texture. It runs only when that texture is needed.

import { createTexture, type Texture } from '../engine/level/texture.ts';
import { type Canvas, picture } from './kit/canvas.ts';
import { times } from './kit/noise.ts';

/** Painters by the names of their textures. */
export type Painters = Readonly<Record<string, () => Texture>>;

/** The pixels across one cell of a surface. */
export const CELL = 64;

/** A surface's size in cells, and its animation. */
export interface SurfaceOptions extends Partial<Omit<Texture, 'images' | 'facings'>> {
  frames?: number;
}

/** Two cells by two, for surfaces whose repetition would be easy to see. */
export const LARGE = { width: 2, height: 2 } as const;

/** Paints a wall, flat, door or pane. `phase` runs from 0 toward 1 over the frames. */
export function surface(
  painter: (canvas: Canvas, phase: number) => void,
  { frames = 1, ...fields }: SurfaceOptions = {},
): Texture {
  const { width = 1, height = 1 } = fields;
  const images = times(frames, (frame) =>
    picture(width * CELL, height * CELL, (canvas) => painter(canvas, frame / frames)),
  );
  return createTexture(images, fields);
}
