// One step of a beam: all that it sees on its way through a cell, and then the side of the next.

import { PIXEL_TEST } from '../layout.ts';
import type { Material } from '../world/atlas.ts';
import { NO_SHIFT, type Plane } from '../world/plane.ts';
import { CELL_SIDES, EAST } from '../world/prism.ts';
import type { Shape } from '../world/shape.ts';
import type { Beam } from './beam.ts';
import type { CastContext } from './context.ts';
import type { Cover, Piece } from './cover.ts';
import { BLANK, type Facet, SKY } from './facet.ts';
import { ENDLESS, Line, ROUNDING } from './line.ts';
import type { Panes } from './panes.ts';
import { Prisms } from './prisms.ts';
import { AT_EYE, CellProjection } from './projection.ts';
import type { Span } from './span.ts';

export class Cells {
  private readonly here: CellProjection;
  private readonly next: CellProjection;
  /** Outdoors, the edge of the next cell's top. */
  private readonly topEdge = new Line();
  private readonly prisms: Prisms;
  private readonly context: CastContext;
  private readonly cover: Cover;
  private readonly span: Span;

  constructor(context: CastContext, cover: Cover, span: Span, panes: Panes) {
    this.context = context;
    this.cover = cover;
    this.span = span;
    this.here = new CellProjection(context.view);
    this.next = new CellProjection(context.view);
    this.prisms = new Prisms(context.view, cover, span, panes);
  }

  /** Paints what the span's columns of a beam see up to its side, which they reach from `from`. */
  cross(beam: Beam, from: Shape, isClear: boolean): void {
    const { span, next } = this;
    if (span.isEndless) {
      this.close(beam.inSolid ? BLANK : SKY);
      return;
    }
    next.moveTo(span);
    next.scaleOf(CELL_SIDES[span.face], span.scale);
    const passes = !beam.inSolid && !isClear;
    const to = span.shape;
    const isOverRoofs = beam.isOutdoors && (from.isCovered || to.isCovered);
    const isSame = from.floorPlane === to.floorPlane && from.ceilingPlane === to.ceilingPlane;
    if (passes && isSame && from.isPlain && to.isPlain && !to.solid && !isOverRoofs) return;
    if (passes) this.pass(beam);
    if (to.solid) this.meetWall(beam, from);
    else {
      const isOpen = !passes || from.solid;
      if (isOpen || this.juts(to.floorPlane, from.floorPlane, 1)) this.meetStep(beam, from);
      if (
        to.ceilingPlane &&
        (isOpen || isOverRoofs || this.juts(to.ceilingPlane, from.ceilingPlane, -1))
      ) {
        this.meetLintel(beam);
      }
      if (!to.isPlain) this.prisms.enter(next, beam.isOutdoors);
    }
  }

  /** Whether any of the rows that a step has left open are under the sky in the next cell. */
  staysOutdoors({ isOutdoors }: Beam, open: Piece): boolean {
    const { span } = this;
    if (!span.shape.isCovered) return true;
    return isOutdoors && (span.shape.solid || this.topEdge.everExceeds(open.top, span.columns));
  }

  /** Whether the next cell's plane is above (`way` 1) or below (-1) this one's anywhere on the span's side. */
  private juts(next: Plane | null, here: Plane | null, way: number): boolean {
    if (!next || !here) return true;
    const { dx, dy } = CELL_SIDES[this.span.face];
    const across = dx * (next.south + here.south) - dy * (next.east + here.east);
    const along = dx * (next.east - here.east) + dy * (next.south - here.south);
    return way * (next.z - here.z + across / 2) + Math.abs(along) / 2 > ROUNDING;
  }

  /** The roof, floor, ceiling and prisms of the beam's cell. */
  private pass(beam: Beam): void {
    const { here, span, cover } = this;
    const { shape, near, isOutdoors } = beam;
    const { floorPlane, ceilingPlane } = shape;
    here.moveTo(beam);
    if (isOutdoors && shape.isCovered) {
      const roof = shape.roofPlane as Plane;
      roof.z = this.context.grid.topAt(beam.cellX, beam.cellY);
      if (here.sideOf(roof) > 0) {
        here.showPlane(cover.facet, roof, near, span.scale);
        cover.paint(false);
      }
    }
    if (shape.solid) return;
    // A floor or ceiling also takes what nearer cells have left to it, as they had the same one.
    if (here.sideOf(floorPlane as Plane) > 0) {
      here.showPlane(cover.facet, floorPlane as Plane, AT_EYE, span.scale);
      cover.paint(false);
    }
    if (ceilingPlane && here.sideOf(ceilingPlane) < 0) {
      here.showPlane(cover.facet, ceilingPlane, isOutdoors ? near : AT_EYE, span.scale);
      cover.paint(!shape.isPlain);
    }
    if (!shape.isPlain) this.prisms.pass(here, beam);
  }

  /** A wall up to its top. Beyond the map's edge there is only sky. */
  private meetWall(beam: Beam, from: Shape): void {
    const facet = this.showSide(from, this.span.shape.walls ?? from.walls);
    facet.top.copy(this.findTop(beam));
    facet.bottom.fill(ENDLESS);
    this.cover.paint(false);
    if (beam.isOutdoors && !this.span.shape.walls) this.close(SKY);
  }

  private meetStep(beam: Beam, from: Shape): void {
    const { shape, scale } = this.span;
    const facet = this.showSide(from, shape.walls);
    facet.anchor += shape.anchor;
    this.next.edgeOf(shape.floorPlane as Plane, scale, facet.top);
    facet.bottom.fill(ENDLESS);
    this.paintSide(beam);
  }

  private meetLintel(beam: Beam): void {
    const { shape, scale } = this.span;
    const facet = this.showSide(null, shape.uppers);
    facet.top.copy(this.findTop(beam));
    this.next.edgeOf(shape.ceilingPlane as Plane, scale, facet.bottom);
    this.paintSide(beam);
  }

  /** From inside a wall or outside the map, all round the first open cell is blank. */
  private paintSide({ inSolid }: Beam): void {
    if (inSolid) this.cover.facet.shows = BLANK;
    this.cover.paint(false);
  }

  /** Makes the cover's next facet the span's side, with one of `materials` or a door's jamb. */
  private showSide(from: Shape | null, materials: readonly Material[] | null): Facet {
    const { span } = this;
    const { face } = span;
    const facet = this.next.showSide(this.cover.facet, CELL_SIDES[face], span.scale);
    const jamb = from && face >= EAST === from.alongX ? from.jamb : null;
    const shift = jamb ? NO_SHIFT : span.shape.shifts[face];
    facet.prism = null;
    facet.moreCells = span.moreCells;
    facet.material = jamb ?? (materials as Material[])[face];
    facet.across = -shift[0];
    facet.anchor = -shift[1];
    return facet;
  }

  /** Indoors, a wall or a lintel hides all that is above it. */
  private findTop({ isOutdoors }: Beam): Line {
    const { span, topEdge } = this;
    if (!isOutdoors) return topEdge.fill(-ENDLESS);
    const { view, grid } = this.context;
    const drop = view.z - grid.topAt(span.cellX, span.cellY);
    topEdge.start = view.horizon - PIXEL_TEST + drop * span.scale.start;
    topEdge.step = drop * span.scale.step;
    return topEdge;
  }

  /** Covers all that is still open with something that is endlessly far. */
  private close(shows: number): void {
    const { facet } = this.cover;
    facet.shows = shows;
    facet.top.fill(-ENDLESS);
    facet.bottom.fill(ENDLESS);
    facet.scale.fill(0);
    facet.scaleDown = 0;
    this.cover.paint(false);
  }
}
