// The prisms of one cell. They may overlap one another, the floor and the ceiling, so they are not
// sorted: each of their surfaces takes the rows in which it is the nearest so far.

import type { Plane } from '../world/plane.ts';
import type { Prism, Side } from '../world/prism.ts';
import { BLOCK, type Shape } from '../world/shape.ts';
import type { Beam } from './beam.ts';
import type { Cover } from './cover.ts';
import type { Facet } from './facet.ts';
import { ENDLESS, Line, ROUNDING, ZERO } from './line.ts';
import type { Panes } from './panes.ts';
import { AT_EYE, CellProjection } from './projection.ts';
import type { Span } from './span.ts';
import type { View } from './view.ts';

const MISSED = -1;

export class Prisms {
  /** The cell, and the edge above which rows pass over its roof. */
  private cell: CellProjection;
  private shape!: Shape;
  private readonly eaves = new Line();
  /** The indexes of the sides by which the span's rays enter and leave an outline, and their scales. */
  private front = MISSED;
  private back = MISSED;
  private readonly near = new Line();
  private readonly far = new Line();
  private readonly aside = new Line();
  private readonly tops = [new Line(), new Line()];
  private readonly bottoms = [new Line(), new Line()];
  private readonly view: View;
  private readonly cover: Cover;
  private readonly span: Span;
  private readonly panes: Panes;

  constructor(view: View, cover: Cover, span: Span, panes: Panes) {
    this.view = view;
    this.cover = cover;
    this.span = span;
    this.panes = panes;
    this.cell = new CellProjection(view);
  }

  /** Paints the sides of the prisms that fill the cell which the span enters. */
  enter(cell: CellProjection, isOutdoors: boolean): void {
    const { span, cover } = this;
    const { prisms } = span.shape;
    for (let index = 0; index < prisms.length && prisms[index].isWhole; index++) {
      const prism = prisms[index];
      if (index === 0) this.begin(cell, span.shape, span.scale, isOutdoors);
      let side = 0;
      while (prism.sides[side].face !== span.face) side++;
      this.showSide(cover.facet, prism, side, span.scale).moreCells = span.moreCells;
      cover.paint(false);
    }
  }

  /** Paints all else that stands in a beam's cell, and lists what is see-through. */
  pass(cell: CellProjection, { shape, near, isOutdoors }: Beam): void {
    const { panel, prisms } = shape;
    this.begin(cell, shape, near, isOutdoors);
    if (panel && (shape.open < 1 || shape.inside === BLOCK)) this.meet(panel);
    for (let index = 0; index < prisms.length; index++) {
      const prism = prisms[index];
      if (prism.isWhole) this.paintEnds(prism, near, this.span.scale);
      else if (this.isAhead(prism) && this.mayShow(prism, near)) this.meet(this.detailOf(prism));
    }
    this.panes.sort(this.span.columns, cell, this.eaves);
  }

  private begin(cell: CellProjection, shape: Shape, near: Line, isOutdoors: boolean): void {
    this.cell = cell;
    this.shape = shape;
    if (isOutdoors && shape.ceilingPlane) cell.edgeOf(shape.ceilingPlane, near, this.eaves);
    else this.eaves.fill(-ENDLESS);
  }

  /** Whether any of the span's rays may meet a prism's outline. */
  private isAhead({ x, y, radius }: Prism): boolean {
    const { view, cell, span } = this;
    const start = (y - cell.y) * view.rayX - (x - cell.x) * view.rayY;
    const step = (y - cell.y) * view.rayXStep - (x - cell.x) * view.rayYStep;
    const first = start + span.columns.left * step;
    const last = start + (span.columns.right - 1) * step;
    const reach = radius * view.longestRay;
    return (first < reach || last < reach) && (first > -reach || last > -reach);
  }

  /** Whether any open row passes between a prism's top and bottom within the cell. */
  private mayShow(prism: Prism, near: Line): boolean {
    const { cell, span, tops, bottoms } = this;
    for (let end = 0; end < 2; end++) {
      cell.edgeOf(this.topOf(prism), end ? span.scale : near, tops[end]);
      cell.edgeOf(this.bottomOf(prism), end ? span.scale : near, bottoms[end]);
    }
    return this.cover.wasOpen(tops, bottoms);
  }

  /** The prism with the fewest sides that looks as this one does from the eye. */
  private detailOf(prism: Prism): Prism {
    const { x, y } = this.cell;
    while (prism.coarser && x * x + y * y > prism.coarserFrom ** 2) prism = prism.coarser;
    return prism;
  }

  private meet(prism: Prism): void {
    const { cell, cover, span, panes } = this;
    const { sides, top, bottom, seeThrough } = prism;
    if (!this.findSides(prism)) return;
    const { front, back } = this;
    this.keepSide(sides, front);
    const near = cell.facing(sides[front]) > 0 ? cell.scaleOf(sides[front], this.near) : AT_EYE;
    const isThin = sides.length === 2;
    const showsEnd = (top && cell.sideOf(top) > 0) || (bottom && cell.sideOf(bottom) < 0);
    let hasDepth = !isThin && (seeThrough || showsEnd);
    if (hasDepth) {
      this.keepSide(sides, back);
      hasDepth = cell.facing(sides[back]) < 0;
      cell.scaleOf(sides[back], this.far);
    }
    if (!seeThrough) {
      if (near !== AT_EYE) {
        this.showSide(cover.facet, prism, front, near);
        cover.paint(true);
      }
      if (hasDepth) this.paintEnds(prism, near, this.far);
    } else if (prism.isPanel || panes.hasRoom(span.columns)) {
      const pane = near === AT_EYE ? null : panes.add(null, false);
      if (pane) this.showSide(pane, prism, front, near);
      if (hasDepth) this.showSide(panes.add(pane, true), prism, back, this.far);
    }
  }

  /** Finds `front` and `back` for the span's first column. If it misses, keeps the columns that do too. */
  private findSides({ sides }: Prism): boolean {
    const { view, cell, span } = this;
    const rayX = view.rayX + span.columns.left * view.rayXStep;
    const rayY = view.rayY + span.columns.left * view.rayYStep;
    const { x, y } = cell;
    let front = MISSED;
    let before = sides.length - 1;
    let wasRight = (sides[before].outerY - y) * rayX - (sides[before].outerX - x) * rayY > ROUNDING;
    for (let index = 0; index < sides.length; before = index++) {
      const isRight =
        (sides[index].outerY - y) * rayX - (sides[index].outerX - x) * rayY > ROUNDING;
      if (isRight && !wasRight) front = before;
      if (wasRight && !isRight) this.back = before;
      wasRight = isRight;
    }
    this.front = front;
    if (front === MISSED)
      for (let index = 0; index < sides.length; index++) this.keepBeside(sides[index]);
    return front !== MISSED;
  }

  /** Keeps the columns whose rays cross one side. */
  private keepSide(sides: readonly Side[], index: number): void {
    this.keepBeside(sides[index]);
    this.keepBeside(sides[index + 1 < sides.length ? index + 1 : 0]);
  }

  /** Keeps the columns whose rays pass a side's left end on the same hand as the first one's does. */
  private keepBeside({ outerX, outerY }: Side): void {
    const { view, cell, span, aside } = this;
    const x = outerX - cell.x;
    const y = outerY - cell.y;
    aside.start = y * view.rayX - x * view.rayY;
    aside.step = y * view.rayXStep - x * view.rayYStep;
    aside.exceeds(ZERO, span.columns);
  }

  /** Paints a prism's top and bottom between two scales, if they face the eye. */
  private paintEnds({ top, bottom }: Prism, near: Line, far: Line): void {
    if (top && this.cell.sideOf(top) > 0) this.paintPlane(top, near, far);
    if (bottom && this.cell.sideOf(bottom) < 0) this.paintPlane(bottom, near, far);
  }

  private paintPlane(plane: Plane, near: Line, far: Line): void {
    const { cover, span } = this;
    this.cell.showPlane(cover.facet, plane, near, far).keepBelow(this.eaves, span.columns);
    cover.paint(true);
  }

  private showSide(facet: Facet, prism: Prism, index: number, scale: Line): Facet {
    const { cell } = this;
    const side = prism.sides[index];
    cell.showSide(facet, side, scale);
    cell.edgeOf(this.topOf(prism), scale, facet.top);
    cell.edgeOf(this.bottomOf(prism), scale, facet.bottom);
    facet.keepBelow(this.eaves, this.span.columns);
    if (prism.seeThrough) this.cutToRoom(facet);
    facet.prism = prism;
    facet.material = prism.materials[index];
    facet.across = side.across - (prism.isFixed ? 0 : cell.cellX * side.dx + cell.cellY * side.dy);
    facet.anchor = side.anchor + (prism.isPanel ? this.shape.floor : 0);
    return facet;
  }

  /** A see-through side shows on a wall that it lies on, but not on its own cell's step or lintel. */
  private cutToRoom(facet: Facet): void {
    const { cell, span, aside } = this;
    const { floorPlane, ceilingPlane } = this.shape;
    if (ceilingPlane) facet.keepBelow(cell.edgeOf(ceilingPlane, facet.scale, aside), span.columns);
    const floor = cell.edgeOf(floorPlane as Plane, facet.scale, aside);
    if (facet.bottom.exceeds(floor, span.columns)) facet.bottom.copy(floor);
  }

  private topOf({ top }: Prism): Plane {
    return top ?? (this.shape.ceilingPlane as Plane);
  }

  private bottomOf({ bottom }: Prism): Plane {
    return bottom ?? (this.shape.floorPlane as Plane);
  }
}
