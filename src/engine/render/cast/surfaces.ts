// The opaque world. Columns go out together as a beam, which splits where they meet different sides.
// Each step covers some rows, and what is still open goes on as a new beam.

import { Beam, Step } from './beam.ts';
import { Cells } from './cells.ts';
import type { CastContext } from './context.ts';
import { Cover, type Piece } from './cover.ts';
import { Listing, type Lists } from './listing.ts';
import type { Panes } from './panes.ts';
import { AT_EYE } from './projection.ts';
import { BeamQueue } from './queue.ts';
import { Rays } from './rays.ts';
import { Span } from './span.ts';

/**
 * A frame is cast and listed so many columns at a time. Their steps are kept until then, so if they
 * take too many, it starts on them again with fewer.
 */
const MOST_COLUMNS = 2048;
const FEWEST_COLUMNS = 32;
const MOST_STEPS = 50_000;

export class Surfaces {
  private readonly span = new Span();
  /** Beams and steps are reused. These counts are of those in use. */
  private readonly beams: Beam[] = [];
  private readonly steps: Step[] = [];
  private beamCount = 0;
  private stepCount = 0;
  private readonly cover = new Cover(this.span.columns);
  private readonly queue: BeamQueue;
  private readonly rays: Rays;
  private readonly cells: Cells;
  private readonly listing: Listing;
  private readonly panes: Panes;
  private readonly context: CastContext;

  constructor(context: CastContext, lists: Lists) {
    this.context = context;
    this.panes = lists.panes;
    this.queue = new BeamQueue(context);
    this.rays = new Rays(context.grid, context.view);
    this.cells = new Cells(context, this.cover, this.span, lists.panes);
    this.listing = new Listing(context, this.cover, lists);
  }

  cast(): void {
    const { queue, listing, panes } = this;
    listing.flats.begin();
    for (let left = 0, columns = MOST_COLUMNS; left < this.context.view.width; ) {
      queue.begin();
      const fromEye = this.start(left, columns);
      let beam: Beam | null = fromEye;
      for (
        ;
        beam && (this.stepCount < MOST_STEPS || columns === FEWEST_COLUMNS);
        beam = queue.take()
      ) {
        this.follow(beam);
      }
      if (beam) {
        columns >>= 3;
        panes.dropUnlisted();
      } else {
        listing.add(fromEye);
        left += columns;
      }
    }
  }

  /** A beam in the eye's cell, of some columns from `left` on. */
  private start(left: number, columns: number): Beam {
    const { span } = this;
    const { view } = this.context;
    this.beamCount = this.stepCount = 0;
    this.panes.rank = 0;
    span.columns.set(left, Math.min(left + columns, view.width));
    span.cellX = span.lastX = Math.floor(view.x) | 0;
    span.cellY = span.lastY = Math.floor(view.y) | 0;
    span.shape = view.home;
    const beam = this.branch(this.cover.begin(view.height), view.isOutdoors);
    beam.near = AT_EYE;
    beam.inSolid = view.inSolid;
    return beam;
  }

  /** Takes all columns of a beam one step on. */
  private follow(beam: Beam): void {
    const { span, steps, cover, cells, rays, panes } = this;
    let last: Step | null = null;
    for (let { left } = beam; left < beam.right; left = span.columns.right) {
      if (this.stepCount === steps.length) steps.push(new Step());
      const step = steps[this.stepCount++];
      cover.resume(beam.open);
      panes.rank = beam.paneRank;
      step.firstPane = panes.count;
      if (last) last.next = step;
      else {
        beam.step = step;
        rays.begin(beam, cover);
      }
      last = step;
      rays.findSpan(beam, left, span, cover);
      const { isClear } = rays.clearance;
      cells.cross(
        beam,
        isClear ? rays.shapeBefore(span.face, span.cellX, span.cellY) : beam.shape,
        isClear,
      );
      // Only now is it known where the span ends.
      const open = cover.settle();
      step.left = left;
      step.right = span.columns.right;
      step.first = cover.first;
      step.end = cover.end;
      step.scale.copy(span.scale);
      step.isEndless = span.isEndless;
      step.endPane = panes.count;
      step.beam = open && this.branch(open, cells.staysOutdoors(beam, open));
      if (!step.beam) continue;
      step.beam.near = step.scale;
      this.queue.add(step.beam);
    }
  }

  /** Makes a beam of the span's columns, beyond its side. */
  private branch(open: Piece, isOutdoors: boolean): Beam {
    const { span, beams } = this;
    if (this.beamCount === beams.length) beams.push(new Beam(open));
    const beam = beams[this.beamCount++];
    beam.left = span.columns.left;
    beam.right = span.columns.right;
    beam.face = span.face;
    beam.cellX = span.cellX;
    beam.cellY = span.cellY;
    beam.lastX = span.lastX;
    beam.lastY = span.lastY;
    beam.shape = span.shape;
    beam.open = open;
    beam.inSolid = false;
    beam.isOutdoors = isOutdoors;
    beam.paneRank = this.panes.rank;
    beam.owner = beam;
    return beam;
  }
}
