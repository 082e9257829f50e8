import type { Image } from '../level/texture.ts';

/** A canvas that shows frames. */
export interface Screen {
  /** Shows `image`. The canvas takes its size, and CSS decides how large that looks. */
  present(image: Image): void;
}

/** Takes over `canvas` for frames. Each costs one `putImageData`, after a copy if it is shared. */
export function createScreen(canvas: HTMLCanvasElement): Screen {
  // Frames are opaque, but with no GPU Chromium stretches a canvas more slowly if it is told so.
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This canvas already has a context that is not 2D.');
  /** A renderer gives the same few arrays over and over. */
  const views = new WeakMap<Uint8Array, ImageData>();
  let copy: ImageData | undefined;

  function dataOf({ width, height, pixels }: Image): ImageData {
    const { buffer } = pixels;
    if (buffer instanceof ArrayBuffer) {
      let view = views.get(pixels);
      if (view?.width !== width) {
        view = new ImageData(
          new Uint8ClampedArray(buffer, pixels.byteOffset, pixels.length),
          width,
        );
        views.set(pixels, view);
      }
      return view;
    }
    // ImageData takes no view of shared memory.
    if (copy?.width !== width || copy.height !== height) copy = new ImageData(width, height);
    copy.data.set(pixels);
    return copy;
  }

  return {
    present(image: Image): void {
      if (canvas.width !== image.width) canvas.width = image.width;
      if (canvas.height !== image.height) canvas.height = image.height;
      context.putImageData(dataOf(image), 0, 0);
    },
  };
}
