// What each column shows at each depth, for clipping sprites and panes. A window is the columns that
// were closed together: their pieces from the top down, each with its lower edge and its nearness.

import { FLOAT_ZERO } from '../../math/scalar.ts';
import { PIXEL_TEST } from '../layout.ts';
import { Patch } from '../light/map.ts';
import { Columns } from './columns.ts';
import type { Cover } from './cover.ts';
import { type Facet, FLAT, LOSES_TIES, Nearness, Overlap, SKY, WINS_TIES } from './facet.ts';
import { type Layers, PANE, type Part } from './layers.ts';
import { Line } from './line.ts';
import { type Chain, Pane } from './panes.ts';
import type { View } from './view.ts';

/** A window's numbers: the column past its last, where it ends, and a scale beyond all of its pieces. */
const RIGHT = 0;
const END = 1;
const REACH = 2;
const WINDOW_SIZE = 4;
/** Those of each of its pieces. */
const BOTTOM = 0;
const SCALE = 2;
const SCALE_DOWN = 4;
const PIECE_SIZE = 5;

/** Rows in which a facet shows, and the layer that they belong to. */
class Range {
  readonly top = new Line();
  readonly bottom = new Line();
  layer = 0;
  /** The part that was made of the range with this index in the columns before. */
  part: Part | null = null;
}

export class Windows {
  /** The depth of each column's last wall. */
  depths = new Float32Array(0);
  /** No sprite shows beyond this depth. */
  farthest = FLOAT_ZERO;
  /** The points of the light map round all that is in sight. */
  readonly seen = new Patch();
  private records = new Float64Array(1024);
  private end = 0;
  /** For each column, where its window starts, and the panes in it. */
  private starts = new Int32Array(0);
  private readonly panes: (Chain | null)[] = [];
  /** What `clip` is working on. */
  private readonly columns = new Columns();
  private readonly ranges = [new Range()];
  private count = 0;
  private readonly top = new Line();
  private readonly bottom = new Line();
  private readonly piece = new Nearness();
  private readonly shown = new Overlap(WINS_TIES);
  private readonly behind = new Overlap(LOSES_TIES);
  private readonly view: View;
  private readonly layers: Layers;

  constructor(view: View, layers: Layers) {
    this.view = view;
    this.layers = layers;
  }

  begin(): void {
    const { view } = this;
    if (this.starts.length !== view.width) {
      this.depths = new Float32Array(view.width);
      this.starts = new Int32Array(view.width);
    }
    this.end = this.farthest = 0;
    this.seen.clear();
    this.seen.includePlace(view.x, view.y);
  }

  /** Takes the next columns, which a cover has closed. The rest is as in a `Beam`. */
  close(
    { left, right }: Columns,
    cover: Cover,
    chain: Chain | null,
    wall: Line,
    reach: Line,
  ): void {
    const window = this.add(WINDOW_SIZE + cover.shownCount * PIECE_SIZE);
    const { records, depths, starts, panes } = this;
    let showsSky = false;
    for (let index = 0; index < cover.shownCount; index++) {
      const { bottom, facet } = cover.shown[index];
      const { scale, scaleDown, shows } = facet as Facet;
      const at = window + WINDOW_SIZE + index * PIECE_SIZE;
      bottom.store(records, at + BOTTOM);
      scale.store(records, at + SCALE);
      records[at + SCALE_DOWN] = scaleDown;
      showsSky ||= shows === SKY;
    }
    records[window + RIGHT] = right;
    records[window + END] = this.end;
    (showsSky ? this.top.fill(0) : reach).store(records, window + REACH);
    const { start, step } = wall;
    const { focal } = this.view;
    for (let column = left; column < right; column++) {
      depths[column] = focal / (start + column * step);
      starts[column] = window;
    }
    while (panes.length < right) panes.push(null);
    panes[right - 1] = chain;
    this.see(reach, left);
    this.see(reach, right - 1);
    if (showsSky) this.farthest = Infinity;
  }

  /** Adds the parts of a sprite's or a pane's facet that show to the layers. Returns whether there are any. */
  clip(facet: Facet, sprite: number = PANE): boolean {
    const { columns, records } = this;
    const before = this.layers.used;
    const whole = facet.columns;
    let joinable = 0;
    for (columns.left = whole.left; columns.left < whole.right; columns.left = columns.right) {
      const window = this.starts[columns.left];
      const right = records[window + RIGHT] | 0;
      columns.right = Math.min(whole.right, right);
      if (this.isBeyond(facet, this.top.load(records, window + REACH))) continue;
      this.findRanges(facet, window);
      if (!(facet instanceof Pane)) this.findLayers(facet, this.panes[right - 1]);
      this.addParts(sprite, joinable);
      joinable = this.count;
    }
    return this.layers.used > before;
  }

  /** Whether an upright facet is behind all of a window. */
  private isBeyond({ scale, scaleDown }: Facet, reach: Line): boolean {
    const { left, right } = this.columns;
    return (
      scaleDown === 0 &&
      scale.at(left) * WINS_TIES < reach.at(left) &&
      scale.at(right - 1) * WINS_TIES < reach.at(right - 1)
    );
  }

  /** Finds the rows in which a facet is in front of a window's pieces. */
  private findRanges(facet: Facet, window: number): void {
    const { records, columns, top, bottom, piece, shown } = this;
    const end = records[window + END] | 0;
    let last: Range | null = null;
    this.count = 0;
    bottom.fill(-PIXEL_TEST);
    for (let at = window + WINDOW_SIZE; at < end; at += PIECE_SIZE) {
      top.copy(bottom);
      if (!bottom.load(records, at + BOTTOM).everExceeds(facet.top, columns)) continue;
      if (!facet.bottom.everExceeds(top, columns)) return;
      piece.scale.load(records, at + SCALE);
      piece.scaleDown = records[at + SCALE_DOWN];
      if (!shown.find(facet, top, bottom, columns) || !shown.keepNearer(facet, piece, columns)) {
        last = null;
        continue;
      }
      if (last && shown.top === top) last.bottom.copy(shown.bottom);
      else last = this.addRange(shown, facet instanceof Pane ? facet.rank : 0);
      if (shown.bottom !== bottom) last = null;
    }
  }

  /** Gives each range the rank of the farthest pane in front of it. One that crosses a pane is cut in two. */
  private findLayers(facet: Facet, farthest: Chain | null): void {
    const { behind } = this;
    for (let index = 0, { count } = this; index < count; index++) {
      const range = this.ranges[index];
      for (let chain = farthest; chain; chain = chain.nearer) {
        const { pane } = chain;
        if (pane.shows === FLAT && pane.front && !this.isBehind(range, facet, pane.front)) continue;
        if (!this.isBehind(range, facet, pane)) continue;
        if (behind.top === range.top && behind.bottom === range.bottom) {
          range.layer = pane.rank;
          break;
        }
        this.addRange(behind, pane.rank);
        if (behind.top === range.top) range.top.copy(behind.bottom);
        else range.bottom.copy(behind.top);
      }
    }
  }

  /** Whether any of a facet's range is behind the plane of a pane. `behind` then has those rows. */
  private isBehind({ top, bottom }: Range, facet: Facet, pane: Pane): boolean {
    this.behind.top = top;
    this.behind.bottom = bottom;
    return this.behind.keepNearer(pane, facet, this.columns);
  }

  private addRange({ top, bottom }: Overlap, layer: number): Range {
    const range = this.ranges[this.count++];
    if (this.count === this.ranges.length) this.ranges.push(new Range());
    range.top.copy(top);
    range.bottom.copy(bottom);
    range.layer = layer;
    return range;
  }

  /** Makes parts of the ranges. The first `joinable` may go on from the parts to their left. */
  private addParts(sprite: number, joinable: number): void {
    const { columns } = this;
    for (let index = 0; index < this.count; index++) {
      const range = this.ranges[index];
      const { top, bottom, layer } = range;
      const part = index < joinable ? range.part : null;
      if (
        part?.columns.right === columns.left &&
        part.layer === layer &&
        part.top.equals(top) &&
        part.bottom.equals(bottom)
      ) {
        part.columns.right = columns.right;
        continue;
      }
      range.part = this.layers.add(layer, columns, sprite);
      range.part.top.copy(top);
      range.part.bottom.copy(bottom);
    }
  }

  /** Returns where so many more numbers start in the records. */
  private add(count: number): number {
    if (this.end + count > this.records.length) {
      const larger = new Float64Array(2 * (this.end + count));
      larger.set(this.records);
      this.records = larger;
    }
    this.end += count;
    return this.end - count;
  }

  /** Notes the place where a column ends. */
  private see(reach: Line, column: number): void {
    const { view } = this;
    const depth = view.focal / reach.at(column);
    this.farthest = Math.max(this.farthest, depth);
    this.seen.includePlace(
      view.x + depth * (view.rayX + column * view.rayXStep),
      view.y + depth * (view.rayY + column * view.rayYStep),
    );
  }
}
