// The opaque world. Columns go out together as a beam, which splits where they meet different faces.
// Each face covers some rows, and what is still open goes on, depth first and from left to right.

import type { Material } from '../world/atlas.ts';
import { DOOR, EAST, type Shape } from '../world/shape.ts';
import type { CastContext } from './context.ts';
import type { Cover, Pieces } from './cover.ts';
import type { Panes } from './panes.ts';
import { Beam, BURIED, ENTERING, PAST_PANE, Rays } from './rays.ts';
import type { Runs } from './runs.ts';
import { Sky } from './sky.ts';
import type { Slabs } from './slabs.ts';
import { NOTHING, PANEL, SIDE, Span } from './span.ts';
import { writeBlank, writeWall } from './walls.ts';
import type { Windows } from './windows.ts';

/** A beam, with all that is needed to come back to the columns that it has left to do. */
class Fork extends Beam {
  above = 0;
  below = 0;
  window = 0;
  /** Of the last face that it met. */
  scale = 0;
  scaleStep = 0;
}

export class Surfaces {
  private readonly span = new Span();
  private readonly forks = [new Fork()];
  private walls!: Slabs;
  private readonly rays: Rays;
  private readonly sky: Sky;
  private readonly context: CastContext;
  private readonly cover: Cover;
  private readonly windows: Windows;
  private readonly panes: Panes;

  constructor(context: CastContext, windows: Windows, panes: Panes) {
    this.context = context;
    this.cover = context.cover;
    this.windows = windows;
    this.panes = panes;
    this.rays = new Rays(context.grid, context.view);
    this.sky = new Sky(context);
  }

  cast(walls: Slabs, runs: Runs): void {
    const { span, forks, cover, windows } = this;
    const { view } = this.context;
    this.walls = walls;
    span.right = view.width;
    span.cellX = Math.floor(view.x) | 0;
    span.cellY = Math.floor(view.y) | 0;
    span.shape = view.home;
    this.fork(forks[0], view.buried ? BURIED : ENTERING);
    for (let left = 0, depth = 0; left < view.width; ) {
      while (forks[depth].right <= left) depth--;
      const fork = forks[depth];
      cover.above.count = fork.above;
      cover.below.count = fork.below;
      windows.current = fork.window;
      if (!cover.isOpen(left)) {
        const right = cover.endOfLike(left, fork.right);
        runs.add(cover, left, right);
        windows.close(left, right, fork);
        left = right;
        continue;
      }
      this.rays.findSpan(fork, left, span);
      span.right = cover.endOfLike(left, span.right);
      if (fork.state === BURIED) this.emerge();
      else this.meet(fork.shape);
      if (span.right < fork.right && ++depth === forks.length) forks.push(new Fork());
      this.fork(forks[depth], span.meets === PANEL ? PAST_PANE : ENTERING);
    }
  }

  /** Makes `fork` the span's columns, beyond its face. */
  private fork(fork: Fork, state: number): void {
    const { span, cover } = this;
    fork.right = span.right;
    fork.state = state;
    fork.cellX = span.cellX;
    fork.cellY = span.cellY;
    fork.shape = span.shape;
    fork.above = cover.above.count;
    fork.below = cover.below.count;
    fork.window = this.windows.current;
    fork.scale = span.scale;
    fork.scaleStep = span.scaleStep;
  }

  private meet(here: Shape): void {
    const { span } = this;
    const { shape: next, face } = span;
    if (span.meets !== SIDE) {
      const material = (here.panel as Material[])[face];
      if (span.meets === PANEL && here.inside !== DOOR) this.passPane(here, material);
      else this.end(here, material);
      return;
    }
    const besideDoor = here.jamb !== null && face >= EAST === here.alongX;
    const material = (
      besideDoor ? here.jamb : ((next.walls ?? here.walls) as Material[])[face]
    ) as Material;
    if (next.solid) this.end(here, material);
    else if (here.floorPlane !== next.floorPlane || here.ceilingPlane !== next.ceilingPlane) {
      this.step(here, next, material);
    }
  }

  /** A wall from the floor of `here` to its ceiling. */
  private end(here: Shape, material: Material): void {
    const { span, cover } = this;
    this.passFlats(here);
    if (!here.ceilingPlane) this.skyDownTo(span.at(here.ceiling));
    writeWall(this.walls, span, cover.above.edge, cover.below.edge, material, this.context);
    cover.close();
  }

  /** Between two open cells, the higher floor and the lower ceiling show their sides. */
  private step(here: Shape, next: Shape, riser: Material): void {
    const { span, cover } = this;
    this.passFlats(here);
    if (next.floor > here.floor) {
      span.anchor = next.anchor;
      this.wall(cover.below, span.at(next.floor), riser);
    }
    if (next.ceilingPlane) {
      if (!here.ceilingPlane) this.skyDownTo(span.at(Math.max(here.ceiling, next.ceiling)));
      span.anchor = 0;
      if (next.ceiling < here.ceiling) {
        this.wall(cover.above, span.at(next.ceiling), (next.uppers as Material[])[span.face]);
      }
    }
    if (next.floor !== here.floor || next.roof !== here.roof) this.windows.narrow(span, cover);
  }

  private passPane(here: Shape, material: Material): void {
    const { span, cover } = this;
    const top = cover.project(span.at(here.ceiling), cover.above.edge);
    const bottom = cover.project(span.at(here.floor), cover.below.edge);
    writeWall(this.panes.of(span, material), span, top, bottom, material, this.context);
  }

  /** From inside a wall or outside the map, all round the first open cell is blank. */
  private emerge(): void {
    const { span, cover, walls, context } = this;
    const top = cover.above.edge;
    const bottom = cover.below.edge;
    if (span.meets === NOTHING) {
      span.scale = 1e-9;
      span.scaleStep = 0;
      cover.close();
    } else {
      cover.advance(cover.below, span.at(span.shape.floor), null);
      if (span.shape.ceilingPlane) cover.advance(cover.above, span.at(span.shape.ceiling), null);
      this.windows.narrow(span, cover);
    }
    writeBlank(walls, span, top, cover.above.edge, context.fog.blank, context);
    writeBlank(walls, span, cover.below.edge, bottom, context.fog.blank, context);
  }

  /** Covers the rows that show the floor and ceiling of `here`, out to the span's face. */
  private passFlats(here: Shape): void {
    const { span, cover } = this;
    const { z } = this.context.view;
    span.height = here.floor;
    if (here.floor < z) cover.advance(cover.below, span, here.floorPlane);
    span.height = here.ceiling;
    if (here.ceilingPlane && here.ceiling > z) cover.advance(cover.above, span, here.ceilingPlane);
  }

  private wall(end: Pieces, span: Span, material: Material): void {
    const outer = end.edge;
    if (!this.cover.advance(end, span, null)) return;
    const hangs = end === this.cover.above;
    writeWall(
      this.walls,
      span,
      hangs ? outer : end.edge,
      hangs ? end.edge : outer,
      material,
      this.context,
    );
  }

  private skyDownTo(span: Span): void {
    const { above } = this.cover;
    const top = above.edge;
    if (this.cover.advance(above, span, null)) this.sky.write(this.walls, span, top, above.edge);
  }
}
