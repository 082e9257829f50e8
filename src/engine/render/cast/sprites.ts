// Sprites: sorted, clipped and listed from near to far. In that order a sprite's opaque middle can
// hide those behind it before they cost anything.

import type { Scene, Sprite } from '../../level/scene.ts';
import { atan2 } from '../../math/trigonometry.ts';
import {
  FULL_LIGHT,
  MODE_ADD,
  MODE_BLEND,
  MODE_CUTOUT,
  STRIP_FOG,
  STRIP_LIGHT,
  STRIP_STEP,
  STRIP_TEXELS,
  STRIP_V,
  STRIP_WRAP,
} from '../layout.ts';
import { imageOf } from '../world/atlas.ts';
import {
  type Mip,
  OPAQUE_FROM,
  OPAQUE_TO,
  OUTLINE_SIZE,
  SHOWN_FROM,
  SHOWN_TO,
} from '../world/mipmaps.ts';
import type { CastContext } from './context.ts';
import { DepthOrder } from './order.ts';
import type { Panes } from './panes.ts';
import { dimmed, tinted } from './shading.ts';
import type { StripList } from './strips.ts';
import { CENTER, firstPixel } from './view.ts';
import { WHITE_LIGHT } from './walls.ts';
import type { Windows } from './windows.ts';

/** The sprite that is being listed. */
class Billboard {
  depth = 0;
  /** Pixels to a cell. */
  scale = 0;
  /** Its rectangle on the frame. */
  left = 0;
  top = 0;
  width = 0;
  height = 0;
  light = 0;
  fog = 0;
  mode = MODE_CUTOUT;
  /** Whether its opaque texels hide what is behind them. */
  hides = true;
}

export class Sprites {
  private readonly order = new DepthOrder();
  private readonly board = new Billboard();
  /** For each column, rows that nearer sprites are known to cover. */
  private coverTops = new Int32Array(0);
  private coverBottoms = new Int32Array(0);
  private readonly context: CastContext;
  private readonly windows: Windows;
  private readonly panes: Panes;

  constructor(context: CastContext, windows: Windows, panes: Panes) {
    this.context = context;
    this.windows = windows;
    this.panes = panes;
  }

  cast(list: StripList, scene: Scene): void {
    const { view, level } = this.context;
    if (this.coverTops.length < view.width) {
      this.coverTops = new Int32Array(view.width);
      this.coverBottoms = new Int32Array(view.width);
    }
    this.coverTops.fill(0);
    this.coverBottoms.fill(0);
    const sprites: readonly Sprite[] = scene.sprites ?? level.things;
    const count = this.order.sort(sprites, view, this.windows);
    for (let place = 0; place < count; place++) {
      this.castSprite(list, sprites[this.order.indexAt(place)], sprites === level.things);
    }
    this.board.scale = 0;
    this.panes.flush(list, 0, view.width, this.board);
  }

  /** A thing's height counts from the floor, and a sprite's from zero. */
  private castSprite(list: StripList, sprite: Sprite, isThing: boolean): void {
    const { board, context } = this;
    const { view, atlas, grid, point } = context;
    const texture = atlas.texture(sprite.texture);
    const dx = sprite.x - view.x;
    const dy = sprite.y - view.y;
    const frame = (sprite.frame ?? atlas.frameOf(texture)) | 0;
    const image = imageOf(texture, frame, texture.facings > 1 ? this.sideOf(sprite) : 0);
    board.depth = dx * view.dirX + dy * view.dirY;
    board.scale = view.focal / board.depth;
    board.height = texture.height * (sprite.scale ?? 1) * board.scale;
    board.width = (board.height * image.width) / image.height;
    board.left = view.width / 2 + (dy * view.dirX - dx * view.dirY) * board.scale - board.width / 2;
    let left = firstPixel(board.left, 0, view.width);
    const right = firstPixel(board.left + board.width, left, view.width);
    const { depths } = this.windows;
    while (left < right && board.depth >= depths[left]) left++;
    const opacity = Math.round(Math.min(sprite.opacity ?? 1, 1) * FULL_LIGHT) | 0;
    if (left === right || opacity <= 0) return;

    const under = grid.shapeAt(Math.floor(sprite.x) | 0, Math.floor(sprite.y) | 0);
    const floor = under.floorPlane ? under.floor : 0;
    const z = isThing ? floor + (sprite.z ?? 0) : (sprite.z ?? floor);
    board.top = view.horizon + (view.z - z) * board.scale - board.height;
    if (!(board.top < view.height && board.top + board.height > 0)) return;

    const { mips, translucent } = atlas.picture(image, true);
    const additive = sprite.blend === 'additive';
    board.hides = !additive && opacity === FULL_LIGHT;
    board.mode = additive ? MODE_ADD : translucent || !board.hides ? MODE_BLEND : MODE_CUTOUT;
    point.x = sprite.x;
    point.y = sprite.y;
    point.depth = board.depth;
    point.area = (image.width * image.height) / (board.width * board.height);
    let light = WHITE_LIGHT;
    board.fog = 0;
    if (!sprite.fullbright && !texture.fullbright) {
      const clear = point.clear();
      light = dimmed(point.light(), clear);
      if (!additive) board.fog = context.fog.colors[clear];
    }
    board.light = tinted(light, sprite.tint ?? 0xffffff) | (opacity << 24);
    this.panes.flush(list, left, right, board);
    this.castColumns(list, point.mipOf(mips), left, right);
  }

  /** The side that a sprite shows to the eye, in eighths of a turn. */
  private sideOf(sprite: Sprite): number {
    const { view } = this.context;
    const turn = (sprite.angle ?? 0) - atan2(view.y - sprite.y, view.x - sprite.x);
    return Math.round(turn * (4 / Math.PI)) & 7;
  }

  private castColumns(list: StripList, mip: Mip, left: number, right: number): void {
    const { board, windows, coverTops, coverBottoms } = this;
    const { view, words } = this.context;
    const { rows } = this.context.cover;
    const { outline } = mip;
    const { depths } = windows;
    const uStep = mip.width / board.width;
    const vStep = mip.vWrap / board.height;
    const step = Math.min(vStep, mip.vWrap - 1) | 0;
    const texelRows = board.height / mip.height;
    // A whole-numbered step falls behind the true one, by at most this many rows.
    const lag = (1 + view.height / Math.max(step, 1)) | 0;
    let clipped = -1;
    for (let column = left; column < right; column++) {
      if (board.depth >= depths[column]) continue;
      const window = windows.find(column, board);
      if (window !== clipped) windows.clip(window, board);
      clipped = window;
      const roof = Math.max(rows[windows.topEdge + column], windows.roofRow);
      const floor = Math.min(rows[windows.bottomEdge + column], windows.floorRow);
      if (roof >= floor) continue;
      const u = Math.min(((column + CENTER - board.left) * uStep) | 0, mip.width - 1);
      const at = u * OUTLINE_SIZE;
      let top = firstPixel(board.top + outline[at + SHOWN_FROM] * texelRows, roof, floor);
      let bottom = firstPixel(board.top + outline[at + SHOWN_TO] * texelRows, top, floor);
      const coverTop = coverTops[column];
      const coverBottom = coverBottoms[column];
      if (top >= coverTop && top < coverBottom) top = coverBottom;
      if (bottom > coverTop && bottom <= coverBottom) bottom = coverTop;
      if (top >= bottom) continue;

      const lane = list.append(column, top, bottom, board.mode);
      words[lane + STRIP_TEXELS] = mip.texels + u * (mip.height + 1);
      words[lane + STRIP_V] = Math.min(((top + CENTER - board.top) * vStep) | 0, mip.vWrap - 1);
      words[lane + STRIP_STEP] = step;
      words[lane + STRIP_WRAP] = mip.vWrap;
      words[lane + STRIP_LIGHT] = board.light;
      words[lane + STRIP_FOG] = board.fog;
      if (!board.hides) continue;

      const from = firstPixel(board.top + outline[at + OPAQUE_FROM] * texelRows + lag, top, bottom);
      const to = firstPixel(board.top + outline[at + OPAQUE_TO] * texelRows, from, bottom);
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
