// One of a renderer's two places for a frame, from its cast until it has been handed over.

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
  castMilliseconds = 0.5;
  /** Settles, without ever rejecting, when its frame has been drawn and handed over. */
  busy: Promise<unknown> | undefined;
  private image: Image | undefined;
  private frame = SHOWN;

  constructor(job: Job) {
    this.job = job;
  }

  readonly free = (): void => {
    this.busy = undefined;
  };

  /** A slot can lie idle for good, so its view must not keep a memory that the heap has left. */
  keepOnly(buffer: ArrayBufferLike): void {
    if (!this.image || this.image.pixels.buffer === buffer) return;
    this.image = undefined;
    this.frame = SHOWN;
  }

  /** Gives the pixels to the screen, or else as the same promise while they keep their size and place. */
  handOver(buffer: ArrayBufferLike): Frame {
    const image = imageAt(buffer, 4 * this.job.frame.address, this.width, this.height, this.image);
    if (image !== this.image) this.frame = Promise.resolve(image);
    this.image = image;
    if (!this.screen) return this.frame;
    this.screen.present(image, 0, image.height);
    return SHOWN;
  }
}
