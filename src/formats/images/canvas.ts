// The canvas of an animated GIF or WebP, whose frames each draw on what the earlier ones left.

import type { Area } from '../../engine/level/level.ts';
import type { Image } from '../../engine/level/texture.ts';
import { Refusal } from '../shared/reading/refusal.ts';
import { type Frame, imageOfFrames } from '../shared/textures/animation.ts';
import type { Admit } from './decoder.ts';

/** What one frame draws. */
export interface Patch extends Area {
  pixels: Uint8Array;
  milliseconds: number;
  /** Whether the canvas shows through it. If not, its transparent pixels erase the canvas. */
  blends: boolean;
  /** What becomes of its area before the next frame is drawn. */
  disposal: 'keep' | 'clear' | 'restore';
}

/** As many as a level file may cut from one sheet. */
const MOST_FRAMES = 4096;

/** It starts transparent, as in browsers, whatever background colour the file names. */
export class Canvas {
  readonly #frames: Frame[] = [];
  readonly #width: number;
  readonly #height: number;
  readonly #admit: Admit;
  #pixels?: Uint8Array;

  constructor(width: number, height: number, admit: Admit) {
    this.#width = width;
    this.#height = height;
    this.#admit = admit;
  }

  /** Adds a frame. What lies outside the canvas is cut off. */
  draw(patch: Patch): void {
    const [width, height] = [this.#width, this.#height];
    if (this.#frames.length === MOST_FRAMES) {
      throw new Refusal('too-large', `The image has more frames than the limit of ${MOST_FRAMES}.`);
    }
    this.#admit(width, height);
    const pixels = this.#pixels?.slice() ?? new Uint8Array(width * height * 4);
    const rowBytes = Math.max(Math.min(patch.width, width - patch.x), 0) * 4;
    const starts = Array.from(
      { length: rowBytes && Math.min(patch.height, height - patch.y) },
      (_, row) => ((patch.y + row) * width + patch.x) * 4,
    );
    for (const [row, start] of starts.entries()) {
      const source = patch.pixels.subarray(row * patch.width * 4).subarray(0, rowBytes);
      if (patch.blends) blend(source, pixels.subarray(start));
      else pixels.set(source, start);
    }
    // Browsers show a frame of 10 ms or less for 100 ms, and many files rely on that.
    const milliseconds = patch.milliseconds > 10 ? patch.milliseconds : 100;
    this.#frames.push({ image: { width, height, pixels }, milliseconds });

    if (patch.disposal === 'keep') this.#pixels = pixels;
    else if (patch.disposal === 'clear') {
      this.#pixels = pixels.slice();
      for (const start of starts) this.#pixels.fill(0, start, start + rowBytes);
    }
  }

  /** The image that stands for all the frames. */
  finish(): Image {
    if (this.#frames.length === 0) throw new Error('it has no pixels');
    return imageOfFrames(this.#frames);
  }
}

/** Draws RGBA pixels over others. Neither has its colours multiplied by its alpha. */
function blend(source: Uint8Array, target: Uint8Array): void {
  for (let at = 0; at < source.length; at += 4) {
    const over = source[at + 3];
    if (over === 0) continue;
    const under = (target[at + 3] * (255 - over)) / 255;
    for (let channel = at; channel < at + 3; channel++) {
      target[channel] = (source[channel] * over + target[channel] * under) / (over + under) + 0.5;
    }
    target[at + 3] = over + under + 0.5;
  }
}
