// Writing the flats: a record for each stretch of floor or ceiling along a row, chained by band.

import { Block, type Heap } from '../heap.ts';
import { OPAQUE } from '../kernels/shade.ts';
import {
  BAND_ROWS,
  FLAT_CLEAR,
  FLAT_GROUP_BITS,
  FLAT_HAZE,
  FLAT_LEFT,
  FLAT_NEXT,
  FLAT_RAMP_BITS,
  FLAT_RIGHT,
  FLAT_ROW,
  FLAT_SIZE,
  FLAT_TEXELS,
  FLAT_U,
  FLAT_U_STEP,
  FLAT_U_WRAP,
  FLAT_V,
  FLAT_V_STEP,
  FLAT_V_WRAP,
  FLAT_X,
  FLAT_X_STEP,
  FLAT_Y,
  FLAT_Y_STEP,
  FULL_LIGHT,
  JOB_FLATS,
  TEXEL_BITS,
  WIDE_GROUP,
} from '../layout.ts';
import { placeOf, SAMPLES } from '../light/map.ts';
import { mipFor } from '../world/mipmaps.ts';
import type { Plane } from '../world/shape.ts';
import type { Stage } from './stage.ts';

/** A ramp of more groups would gather more error than its rounding allows for. */
const LONGEST_RAMP = 6;
/** Where the light is even, one ramp spans any row. */
const ENDLESS_RAMP = 11;

export class FlatList {
  private count = 0;
  private capacity = 0;
  private first = 0;
  /** The address of the table of each band's first flat, and each band's last so far. */
  private heads = 0;
  private lasts = new Int32Array(0);
  private stage!: Stage;
  private readonly block: Block;
  private readonly headBlock: Block;

  constructor(heap: Heap) {
    this.block = new Block(heap);
    this.headBlock = new Block(heap);
  }

  /** Makes room for a frame so tall, and for as many flats as were last asked for. */
  reserve(height: number): void {
    const bands = Math.ceil(height / BAND_ROWS);
    if (this.headBlock.fit(bands)) this.lasts = new Int32Array(this.headBlock.capacity);
    this.block.fit(Math.max(8 * height, this.count) * FLAT_SIZE);
    this.capacity = (this.block.capacity / FLAT_SIZE) | 0;
    this.first = this.block.address;
    this.heads = this.headBlock.address;
  }

  begin(stage: Stage): void {
    this.stage = stage;
    this.count = 0;
    this.lasts.fill(0);
    stage.words.fill(0, this.heads, this.heads + this.lasts.length);
    stage.words[stage.job + JOB_FLATS] = this.heads;
  }

  /** Whether all flats had room. */
  end(): boolean {
    return this.count <= this.capacity;
  }

  add(plane: Plane, row: number, left: number, right: number): void {
    if (this.count++ >= this.capacity) return;
    const { words, view, haze, lighting, grid } = this.stage;
    const flat = this.first + (this.count - 1) * FLAT_SIZE;
    const band = (row / BAND_ROWS) | 0;
    const last = this.lasts[band];
    if (last === 0) words[this.heads + band] = flat;
    else words[last + FLAT_NEXT] = flat - last;
    this.lasts[band] = flat;
    words[flat + FLAT_NEXT] = 0;
    words[flat + FLAT_ROW] = row;
    words[flat + FLAT_LEFT] = left;
    words[flat + FLAT_RIGHT] = right;

    // A pixel covers `pixel` cells along the row, and `depth` × `slant` from row to row.
    const slant = 1 / (Math.abs(row + 0.5 - view.horizon) + 1e-9);
    const pixel = Math.abs(view.z - plane.height) * slant;
    const depth = pixel * view.focal;
    const side = (left + 0.5 - view.width / 2) * pixel;
    const x = view.x + depth * view.dirX - side * view.dirY;
    const y = view.y + depth * view.dirY + side * view.dirX;
    const stepX = -view.dirY * pixel;
    const stepY = view.dirX * pixel;

    const { material } = plane;
    const mip = mipFor(material.mips, material.density * pixel * depth * slant);
    const uStep = mip.width > 1 ? stepX * material.uScale : 0;
    const vStep = mip.height > 1 ? stepY * material.vScale : 0;
    const reach = Math.max(Math.abs(uStep) * mip.uWrap, Math.abs(vStep) * mip.vWrap) + 1;
    const groupBits = 7 * reach < 1 << TEXEL_BITS ? WIDE_GROUP : 2;
    words[flat + FLAT_TEXELS] = mip.texels;
    words[flat + FLAT_U] = coordinate(x * material.uScale, mip.uWrap);
    words[flat + FLAT_V] = coordinate(y * material.vScale, mip.vWrap);
    words[flat + FLAT_U_STEP] = coordinate(uStep, mip.uWrap);
    words[flat + FLAT_V_STEP] = coordinate(vStep, mip.vWrap);
    words[flat + FLAT_U_WRAP] = mip.uWrap;
    words[flat + FLAT_V_WRAP] = mip.vWrap;
    words[flat + FLAT_GROUP_BITS] = groupBits;

    const clear = material.fullbright ? FULL_LIGHT : haze.clearAt(depth);
    words[flat + FLAT_CLEAR] = clear;
    words[flat + FLAT_HAZE] = haze.colors[clear] | OPAQUE;
    if (material.fullbright || lighting.even) {
      words[flat + FLAT_X] = 0;
      words[flat + FLAT_Y] = material.fullbright ? lighting.map.fullbright : 0;
      words[flat + FLAT_X_STEP] = 0;
      words[flat + FLAT_Y_STEP] = 0;
      words[flat + FLAT_RAMP_BITS] = ENDLESS_RAMP;
      return;
    }
    // Both ends are kept on the map, so that no pixel between them can look outside it.
    const steps = right - left - 1;
    const share = steps > 0 ? 1 / steps : 0;
    const fromX = placeOf(x, grid.width);
    const fromY = placeOf(y, grid.height);
    words[flat + FLAT_X] = fromX;
    words[flat + FLAT_Y] = fromY;
    words[flat + FLAT_X_STEP] = (placeOf(x + steps * stepX, grid.width) - fromX) * share;
    words[flat + FLAT_Y_STEP] = (placeOf(y + steps * stepY, grid.height) - fromY) * share;
    const rampBits = 31 - Math.clz32(1 / (SAMPLES * pixel + 1e-6)) - groupBits;
    words[flat + FLAT_RAMP_BITS] = Math.max(1, Math.min(LONGEST_RAMP, rampBits));
  }
}

/** The nearest texture coordinate to so many repeats, from 0 up to `wrap`. */
function coordinate(repeats: number, wrap: number): number {
  const at = ((repeats - Math.floor(repeats)) * wrap + 0.5) | 0;
  return at < wrap ? at : 0;
}
