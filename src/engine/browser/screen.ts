import type { Image } from '../level/texture.ts';

/** A canvas that shows frames. */
export interface Screen {
  /** Shows `image`. The canvas takes its size, and CSS decides how large that looks. */
  present(image: Image): void;
}

/** Takes over `canvas` for frames. Each costs one copy and one `putImageData`. */
export function createScreen(canvas: HTMLCanvasElement): Screen {
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) throw new Error('This canvas already has a context that is not 2D.');
  let data: ImageData | undefined;
  return {
    present({ width, height, pixels }: Image): void {
      if (data?.width !== width || data.height !== height) {
        canvas.width = width;
        canvas.height = height;
        data = new ImageData(width, height);
      }
      // ImageData takes no view of shared memory, so the pixels cannot be handed over in place.
      data.data.set(pixels);
      context.putImageData(data, 0, 0);
    },
  };
}
