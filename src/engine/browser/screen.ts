import type { Image } from '../level/texture.ts';
import { SLICE_PIXELS } from '../render/layout.ts';
import type { Screen } from '../render/renderer.ts';

/** Takes over `canvas` for frames. It takes their size, and CSS decides how large that looks. */
export function createScreen(canvas: HTMLCanvasElement | OffscreenCanvas): Screen {
  // Frames are opaque, but `alpha: false` costs up to a tenth of the frames in Chromium with no GPU.
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  if (!context) throw new Error('This canvas already has a context that is not 2D.');
  /** A renderer gives the same few arrays over and over, so what is made of each is kept. */
  const views = new WeakMap<Uint8Array, ImageData>();
  const cuts = new WeakMap<Uint8Array, Uint8Array[]>();
  let copy: ImageData | undefined;

  function put({ width, pixels }: Image, top: number): void {
    let view = views.get(pixels);
    if (view?.width !== width) {
      const { buffer, byteOffset, length } = pixels;
      view = new ImageData(new Uint8ClampedArray(buffer as ArrayBuffer, byteOffset, length), width);
      views.set(pixels, view);
    }
    context.putImageData(view, 0, top);
  }

  /** ImageData takes no view of shared memory, so that goes through a copy which stays in the cache. */
  function putShared({ width, height, pixels }: Image, top: number): void {
    const rows = Math.ceil(SLICE_PIXELS / width);
    if (copy?.width !== width) copy = new ImageData(width, rows);
    let slices = cuts.get(pixels);
    if (slices?.[0].length !== 4 * width * Math.min(rows, height)) {
      slices = cut(pixels, copy.data.length);
      cuts.set(pixels, slices);
    }
    for (let slice = 0, row = 0; row < height; slice++, row += rows) {
      copy.data.set(slices[slice]);
      context.putImageData(copy, 0, top + row, 0, 0, width, Math.min(rows, height - row));
    }
  }

  return {
    present(image: Image, top = 0, height = image.height): void {
      if (canvas.width !== image.width) canvas.width = image.width;
      if (canvas.height !== height) canvas.height = height;
      if (image.pixels.buffer instanceof ArrayBuffer) put(image, top);
      else putShared(image, top);
    },
  };
}

function cut(bytes: Uint8Array, size: number): Uint8Array[] {
  return Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
    bytes.subarray(at * size, (at + 1) * size),
  );
}
