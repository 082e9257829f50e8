// The opaque world. Columns go out together as a beam, which splits where they meet different faces.
// Each face covers some rows, and what is still open goes on, depth first and from left to right.

import { dimmed } from '../kernels/shade.ts';
import { FULL_LIGHT } from '../layout.ts';
import type { Material } from '../world/atlas.ts';
import { DOOR, EAST, type Shape } from '../world/shape.ts';
import type { CastContext } from './context.ts';
import { BLANK, Cover, FLAT, type Piece, SKY, type Stack, WALL } from './cover.ts';
import { Faces } from './faces.ts';
import { Flats } from './flats.ts';
import { type Layers, PANE } from './layers.ts';
import { Beam, ENTERING, IN_SOLID, PAST_PANE, Rays } from './rays.ts';
import { Sky } from './sky.ts';
import { NOTHING, PANEL, SIDE, Span } from './span.ts';
import type { Windows } from './windows.ts';

/** A beam, with all that is needed to come back to the columns that it has left to do. */
class Branch extends Beam {
  above = 0;
  below = 0;
  window = 0;
}

export class Surfaces {
  private readonly span = new Span();
  private readonly branches = [new Branch()];
  private readonly cover: Cover;
  private readonly rays: Rays;
  private readonly faces: Faces;
  private readonly flats: Flats;
  private readonly sky: Sky;
  private readonly context: CastContext;
  private readonly windows: Windows;
  private readonly layers: Layers;

  constructor(context: CastContext, windows: Windows, layers: Layers) {
    this.context = context;
    this.windows = windows;
    this.layers = layers;
    this.cover = new Cover(context.view);
    this.rays = new Rays(context.grid, context.view);
    this.faces = new Faces(context);
    this.flats = new Flats(context);
    this.sky = new Sky(context, this.faces);
  }

  cast(): void {
    const { span, branches, cover, windows, flats } = this;
    const { view } = this.context;
    cover.begin();
    windows.begin(cover);
    flats.begin();
    this.faces.begin();
    span.right = view.width;
    span.cellX = span.lastX = Math.floor(view.x) | 0;
    span.cellY = span.lastY = Math.floor(view.y) | 0;
    span.shape = view.home;
    this.branch(branches[0], view.inSolid ? IN_SOLID : ENTERING);
    for (let left = 0, depth = 0; left < view.width; ) {
      while (branches[depth].right <= left) depth--;
      const branch = branches[depth];
      cover.above.count = branch.above;
      cover.below.count = branch.below;
      windows.current = branch.window;
      this.rays.findSpan(branch, left, span, cover);
      if (branch.state === IN_SOLID) this.leaveSolid();
      else this.meet(branch.shape);
      // Only now is it known where the span ends.
      this.listFaces(cover.above, branch.above);
      this.listFaces(cover.below, branch.below);
      if (cover.isClosed(span)) {
        flats.add(cover, span);
        windows.close(span);
        left = span.right;
        continue;
      }
      const hasNarrowed = cover.above.count > branch.above || cover.below.count > branch.below;
      if (hasNarrowed || branch.state === IN_SOLID) windows.narrow(span, cover, 0);
      if (span.right < branch.right && ++depth === branches.length) branches.push(new Branch());
      this.branch(branches[depth], span.meets === PANEL ? PAST_PANE : ENTERING);
    }
    flats.end();
  }

  /** Makes `branch` the span's columns, beyond its face. */
  private branch(branch: Branch, state: number): void {
    const { span, cover } = this;
    branch.right = span.right;
    branch.state = state;
    branch.cellX = span.cellX;
    branch.cellY = span.cellY;
    branch.lastX = span.lastX;
    branch.lastY = span.lastY;
    branch.shape = span.shape;
    branch.knownColumn = -1;
    branch.above = cover.above.count;
    branch.below = cover.below.count;
    branch.window = this.windows.current;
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
    if (!here.ceilingPlane) cover.advance(cover.above, span.at(here.ceiling), SKY);
    showWall(cover.close(WALL), material, span.meets === PANEL ? here.floor : 0);
  }

  /** Between two open cells, the higher floor and the lower ceiling show their sides. */
  private step(here: Shape, next: Shape, riser: Material): void {
    const { span, cover } = this;
    this.passFlats(here);
    if (next.floor > here.floor) {
      showWall(cover.advance(cover.below, span.at(next.floor), WALL), riser, next.anchor);
    }
    if (!next.ceilingPlane) return;
    if (!here.ceilingPlane) {
      cover.advance(cover.above, span.at(Math.max(here.ceiling, next.ceiling)), SKY);
    }
    if (next.ceiling < here.ceiling) {
      const lintel = (next.uppers as Material[])[span.face];
      showWall(cover.advance(cover.above, span.at(next.ceiling), WALL), lintel, 0);
    }
  }

  private passPane(here: Shape, material: Material): void {
    const { span, cover, windows } = this;
    const face = this.faces.addPane(span, cover.above.edge, cover.below.edge, material, here);
    windows.narrow(span, cover, 1);
    const part = this.layers.add(windows.panesBefore(windows.current), span, PANE);
    part.face = face;
    part.mode = this.faces.modeOfPane(span, material);
  }

  /** From inside a wall or outside the map, all round the first open cell is blank. */
  private leaveSolid(): void {
    const { span, cover } = this;
    if (span.meets === NOTHING) {
      span.scale.start = 1e-9;
      span.scale.step = 0;
      cover.close(BLANK);
      return;
    }
    cover.advance(cover.below, span.at(span.shape.floor), BLANK);
    if (span.shape.ceilingPlane) cover.advance(cover.above, span.at(span.shape.ceiling), BLANK);
  }

  /** Covers the rows that show the floor and ceiling of `here`, out to the span's face. */
  private passFlats(here: Shape): void {
    const { span, cover } = this;
    const { z } = this.context.view;
    if (here.floor < z) {
      const piece = cover.advance(cover.below, span.at(here.floor), FLAT);
      if (piece) piece.plane = here.floorPlane;
    }
    if (here.ceilingPlane && here.ceiling > z) {
      const piece = cover.advance(cover.above, span.at(here.ceiling), FLAT);
      if (piece) piece.plane = here.ceilingPlane;
    }
  }

  /** Lists the upright surfaces among a stack's pieces, from the index `first` on. */
  private listFaces(stack: Stack, first: number): void {
    const { span, faces } = this;
    const hangs = stack === this.cover.above;
    for (let index = first; index < stack.count; index++) {
      const piece = stack.pieces[index];
      if (piece.shows === FLAT) continue;
      const outer = stack.pieces[index - 1].edge;
      const top = hangs ? outer : piece.edge;
      const bottom = hangs ? piece.edge : outer;
      if (piece.shows === WALL) faces.addWall(span, top, bottom, piece);
      else if (piece.shows === SKY) this.sky.add(span, top, bottom);
      else faces.addPlain(span, top, bottom, dimmed(this.context.fog.color, FULL_LIGHT / 2));
    }
  }
}

function showWall(piece: Piece | null, material: Material, anchor: number): void {
  if (!piece) return;
  piece.material = material;
  piece.anchor = anchor;
}
