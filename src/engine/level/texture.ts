import { given } from './given.ts';

/** RGBA bytes, row by row. Once a renderer has drawn an image, it may change only with its `revision`. */
export interface Image {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
  /** An image that has one is live: change this number with its pixels, and the next frame shows them. */
  revision?: number;
  /** Brings a live image up to date. It is called before a frame that may show the image. */
  update?(): void;
}

/** A picture, still or animated, for a wall, floor, ceiling, sky or sprite. */
export interface Texture {
  /**
   * Frame by frame, and within a frame facing by facing. Facing 0 is a sprite's front, 2 shows it
   * looking to the viewer's left, 4 is its back and 6 shows it looking to the viewer's right.
   */
  readonly images: readonly Image[];
  readonly facings: 1 | 8;
  /** Frames a second, where no frame is asked for by number. */
  readonly fps: number;
  /** The cells across one repeat on a surface. A sprite's width follows from its image's aspect. */
  readonly width: number;
  /** The cells down one repeat on a surface, and a sprite's height. */
  readonly height: number;
  /** Whether it is drawn unshaded, as lava or a flame is. */
  readonly fullbright: boolean;
}

/** A texture of one cell's size that plays `images` at 8 frames a second, but for `fields`. */
export function createTexture(
  images: Image | readonly Image[],
  fields: Partial<Omit<Texture, 'images'>> = {},
): Texture {
  return {
    images: [images].flat(),
    facings: 1,
    fps: 8,
    width: 1,
    height: 1,
    fullbright: false,
    ...given(fields),
  };
}

/** A texture of one colour. */
export function colorTexture(color: number): Texture {
  const pixels = Uint8Array.of(color >> 16, color >> 8, color, 255);
  return createTexture({ width: 1, height: 1, pixels });
}
