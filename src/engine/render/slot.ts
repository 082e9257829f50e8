// The memory of one frame, from its cast until it has been handed over.

import type { Image } from '../level/texture.ts';
import type { Job } from './cast/job.ts';
import type { Screen } from './renderer.ts';
import { imageAt } from './views.ts';

/** A frame that went to a screen has no image. */
export type Frame = Promise<Image | undefined>;

export const SHOWN: Frame = /* @__PURE__ */ Promise.resolve(undefined);

export class Slot {
  readonly job: Job;
  width = 0;
  height = 0;
  screen: Screen | undefined;
  castMilliseconds = 0;
  /** The heap's blocks that no later frame reads, to be released when this one is drawn. */
  retired = 0;
  /** Settles, without ever rejecting, when its frame has been drawn and handed over. */
  busy: Promise<unknown> | undefined;
  private image: Image | undefined;
  private frame = SHOWN;
  private readonly sharesPixels: boolean;

  /** A slot that shares its pixels with other slots hands over a copy of them. */
  constructor(job: Job, sharesPixels: boolean) {
    this.job = job;
    this.sharesPixels = sharesPixels;
  }

  readonly free = (): void => {
    this.job.heap.release(this.retired);
    this.busy = undefined;
  };

  /** Drops its view of any other memory, which an idle slot would keep from being collected. */
  keepOnly(buffer: ArrayBufferLike): void {
    if (!this.image || this.image.pixels.buffer === buffer) return;
    this.image = undefined;
    this.frame = SHOWN;
  }

  /** Presents the pixels on the slot's screen, or else resolves to them. */
  handOver(buffer: ArrayBufferLike): Frame {
    const image = imageAt(buffer, 4 * this.job.pixels, this.width, this.height, this.image);
    if (image !== this.image && !this.sharesPixels) {
      // The image and its promise are reused for as long as the pixels keep their size and place.
      this.image = image;
      this.frame = Promise.resolve(image);
    }
    if (this.screen) {
      this.screen.present(image, 0, image.height);
      return SHOWN;
    }
    return this.sharesPixels
      ? Promise.resolve({ ...image, pixels: image.pixels.slice() })
      : this.frame;
  }
}
