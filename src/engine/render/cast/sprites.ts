// Sprites: sorted, clipped and listed from near to far, with the panes among them. In that order a
// sprite's opaque middle can hide those behind it before they cost anything to draw.

import type { Scene, Sprite } from '../../level/scene.ts';
import {
  LANE_BOTTOM,
  LANE_FOG,
  LANE_LIGHT,
  LANE_STEP,
  LANE_TEXELS,
  LANE_TOP,
  LANE_V,
  LANE_WRAP,
  MODE_ADD,
  MODE_BLEND,
  MODE_PLANE,
  PIXEL_SAMPLE,
  PIXEL_TEST,
  TEXEL_BITS,
} from '../layout.ts';
import { OPAQUE_FROM, OPAQUE_TO, OUTLINE_SIZE, SHOWN_FROM, SHOWN_TO } from '../world/mipmaps.ts';
import { Billboard } from './billboard.ts';
import type { CastContext } from './context.ts';
import { Crossings } from './crossings.ts';
import { Facet } from './facet.ts';
import { FixedPicture } from './fixed-picture.ts';
import { type Layers, PANE, type Part } from './layers.ts';
import { Looks } from './looks.ts';
import { DepthOrder, FARTHEST_SPRITE, NEAREST_SPRITE } from './order.ts';
import type { Planes } from './planes.ts';
import { OrderedSlabs } from './slabs.ts';
import { firstPixel } from './view.ts';
import type { Windows } from './windows.ts';

const NO_SPRITES: readonly Sprite[] = [];

export class Sprites {
  /** Indexes count through the first list, and on through the second. */
  private sprites = NO_SPRITES;
  private added = NO_SPRITES;
  private readonly order = new DepthOrder();
  private readonly facet = new Facet();
  /** For each column, rows that nearer sprites are known to cover. */
  private coverTops = new Int32Array(0);
  private coverBottoms = new Int32Array(0);
  private readonly looks: Looks;
  private readonly board: Billboard;
  private readonly fixed: FixedPicture;
  private readonly crossings: Crossings;
  private readonly slabs: OrderedSlabs;
  private readonly context: CastContext;
  private readonly windows: Windows;
  private readonly layers: Layers;
  private readonly planes: Planes;

  constructor(context: CastContext, windows: Windows, layers: Layers, planes: Planes) {
    this.context = context;
    this.windows = windows;
    this.layers = layers;
    this.planes = planes;
    this.looks = new Looks(context);
    this.board = new Billboard(context.view, this.looks);
    this.fixed = new FixedPicture(context, this.looks);
    this.crossings = new Crossings(layers);
    this.slabs = new OrderedSlabs(context);
  }

  /** Cuts a scene's sprites into the parts that windows show, and adds those to the layers. */
  clip(scene: Scene): void {
    const { order } = this;
    this.sprites = scene.sprites ?? this.context.level.things;
    this.added = scene.addedSprites ?? NO_SPRITES;
    this.sort();
    this.crossings.begin();
    for (let place = 0; place < order.count; place++) {
      const index = order.indexAt(place);
      if (isFixed(this.spriteAt(index))) this.clipFixed(index);
      else this.clipBillboard(index);
    }
  }

  /** Gives slabs to all parts of the layers. The frame's light must be ready. */
  list(): void {
    const { layers, slabs, board, fixed } = this;
    const { width } = this.context.view;
    if (this.coverTops.length < width) {
      this.coverTops = new Int32Array(width);
      this.coverBottoms = new Int32Array(width);
    }
    this.coverTops.fill(0);
    this.coverBottoms.fill(0);
    slabs.begin();
    for (let layer = 0, shaded = PANE; layer < layers.count; layer++) {
      for (let part = layers.firsts[layer]; part; part = part.next) {
        const sprite = part.sprite === PANE ? null : this.spriteAt(part.sprite);
        if (!sprite || sprite.plane === 'flat') {
          slabs.assign(part);
          continue;
        }
        const isUpright = sprite.plane === 'upright';
        if (part.sprite !== shaded) {
          shaded = part.sprite;
          (isUpright ? fixed : board).place(sprite, this.isThing(shaded));
          if (isUpright) this.looks.load(sprite);
          else board.shade(sprite);
        }
        if (isUpright) fixed.list(part, slabs);
        else this.listPart(part);
      }
    }
  }

  private spriteAt(index: number): Sprite {
    const { sprites } = this;
    return index < sprites.length ? sprites[index] : this.added[index - sprites.length];
  }

  private isThing(index: number): boolean {
    return this.sprites === this.context.level.things && index < this.sprites.length;
  }

  /** Orders those that are in front of the eye by their nearest points. */
  private sort(): void {
    const { order, fixed } = this;
    const { view } = this.context;
    const count = this.sprites.length + this.added.length;
    const farthest = Math.min(this.windows.farthest, FARTHEST_SPRITE);
    order.begin(count);
    for (let index = 0; index < count; index++) {
      const sprite = this.spriteAt(index);
      let depth = (sprite.x - view.x) * view.dirX + (sprite.y - view.y) * view.dirY;
      if (isFixed(sprite)) {
        if (!fixed.place(sprite, this.isThing(index))) continue;
        depth = fixed.nearest;
      } else if (depth < NEAREST_SPRITE) continue;
      if (depth < farthest) order.add(index, depth);
    }
    order.sort();
  }

  private clipFixed(index: number): void {
    const { fixed, layers } = this;
    const sprite = this.spriteAt(index);
    const first = layers.used;
    fixed.place(sprite, this.isThing(index));
    if (!fixed.clip(this.windows, index)) return;
    this.crossings.add(first, fixed.facet, fixed);
    if (sprite.plane !== 'flat') return;
    const plane = fixed.addPlane(sprite, this.planes);
    for (let at = first; at < layers.used; at++) {
      layers.parts[at].face = plane;
      layers.parts[at].mode = MODE_PLANE + (this.looks.mode === MODE_ADD ? MODE_ADD : MODE_BLEND);
    }
  }

  private clipBillboard(index: number): void {
    const { board, windows, facet } = this;
    const sprite = this.spriteAt(index);
    if (!board.place(sprite, this.isThing(index))) return;
    const { width } = this.context.view;
    const first = this.layers.used;
    const left = firstPixel(board.left, 0, width);
    facet.columns.set(left, firstPixel(board.left + board.width, left, width));
    facet.top.fill(board.top - PIXEL_TEST);
    facet.bottom.fill(board.top + board.height - PIXEL_TEST);
    facet.scale.fill(board.scale);
    if (!windows.clip(facet, index)) return;
    windows.seen.includePlace(sprite.x, sprite.y);
    this.crossings.add(first, facet, board);
  }

  private listPart(part: Part): void {
    const { left, right } = part.columns;
    const { board, looks, coverTops, coverBottoms } = this;
    const { view, heap } = this.context;
    const { mip, top: boardTop } = board;
    const { outline } = mip;
    const wrap = mip.height << TEXEL_BITS;
    const uStep = mip.width / board.width;
    const vStep = wrap / board.height;
    const step = Math.min(vStep, wrap - 1) | 0;
    const texelRows = board.height / mip.height;
    // A whole-numbered step falls behind the true one, by at most this many rows.
    const lag = (1 + view.height / Math.max(step, 1)) | 0;
    const uStart = PIXEL_SAMPLE - board.left;
    const { start: topStart, step: topStep } = part.top;
    const { start: bottomStart, step: bottomStep } = part.bottom;
    for (let column = left; column < right; column++) {
      const roof = Math.max(Math.ceil(topStart + column * topStep) | 0, 0);
      const floor = Math.min(Math.ceil(bottomStart + column * bottomStep) | 0, view.height);
      if (roof >= floor) continue;
      const u = Math.min(((column + uStart) * uStep) | 0, mip.width - 1);
      const at = u * OUTLINE_SIZE;
      let top = firstPixel(boardTop + outline[at + SHOWN_FROM] * texelRows, roof, floor);
      let bottom = firstPixel(boardTop + outline[at + SHOWN_TO] * texelRows, top, floor);
      const coverTop = coverTops[column];
      const coverBottom = coverBottoms[column];
      if (top >= coverTop && top < coverBottom) top = coverBottom;
      if (bottom > coverTop && bottom <= coverBottom) bottom = coverTop;
      if (top >= bottom) continue;

      const lane = this.slabs.take(column, looks.mode);
      const { words } = heap;
      words[lane + LANE_TOP] = top;
      words[lane + LANE_BOTTOM] = bottom;
      words[lane + LANE_TEXELS] = mip.texels + u * (mip.height + 1);
      words[lane + LANE_V] = Math.min(((top + PIXEL_SAMPLE - boardTop) * vStep) | 0, wrap - 1);
      words[lane + LANE_STEP] = step;
      words[lane + LANE_WRAP] = wrap;
      words[lane + LANE_LIGHT] = looks.light;
      words[lane + LANE_FOG] = looks.fog;
      if (!looks.hides) continue;

      const from = firstPixel(boardTop + outline[at + OPAQUE_FROM] * texelRows + lag, top, bottom);
      const to = firstPixel(boardTop + outline[at + OPAQUE_TO] * texelRows, from, bottom);
      if (from < to && from <= coverBottom && to >= coverTop) {
        coverTops[column] = coverTop === coverBottom ? from : Math.min(from, coverTop);
        coverBottoms[column] = Math.max(to, coverBottom);
      } else if (to - from > coverBottom - coverTop) {
        coverTops[column] = from;
        coverBottoms[column] = to;
      }
    }
  }
}

function isFixed({ plane }: Sprite): boolean {
  return plane === 'upright' || plane === 'flat';
}
