// What is covered so far. A beam's open rows are pieces from the top down. A step copies those, and
// cuts each copy into a chain of pieces that are open or show a facet. A column is done when none is
// open, so each pixel is settled once.

import { PIXEL_TEST } from '../layout.ts';
import type { Columns } from './columns.ts';
import { Facet, FLAT, LOSES_TIES, NO_PLANE, Overlap } from './facet.ts';
import { Line, ZERO } from './line.ts';
import type { Planes } from './planes.ts';

export class Piece {
  /** Its edges are shared, and never changed. */
  top = ZERO;
  bottom = ZERO;
  facet: Facet | null = null;
  isOpen = true;
  /** The next that was cut from the same copy. */
  next: Piece | null = null;
  /** If it is left open: the next that is, and how many are above it. */
  below: Piece | null = null;
  rank = 0;
}

export class Cover {
  /** Those from `first` to `end` are this step's, and begin with its copies. */
  readonly pieces: Piece[] = [];
  first = 0;
  end = 0;
  /** The upper edge of the highest piece that was open when the step began, and the lower of the lowest. */
  top = ZERO;
  bottom = ZERO;
  /** What `gather` finds, from the top down. */
  readonly shown: Piece[] = [];
  shownCount = 0;
  /** A facet that is not in use, for the caller to fill in and paint. */
  facet = new Facet();
  private readonly facets = [this.facet];
  private facetCount = 0;
  /** The highest piece that was open when the step began. */
  private from = new Piece();
  private hasChanged = false;
  /** Edges along which two facets are equally near. */
  private readonly seams: Line[] = [];
  private seamCount = 0;
  private readonly whole = new Piece();
  private readonly overlap = new Overlap(LOSES_TIES);
  /** Where `gather` is to go on: pieces, and the places of their steps in its path. */
  private readonly rest: Piece[] = [];
  private readonly restDepths: number[] = [];
  /** The columns of the step, which painting may cut short. */
  private readonly columns: Columns;

  constructor(columns: Columns) {
    this.columns = columns;
    this.whole.top = new Line().fill(-PIXEL_TEST);
    this.whole.bottom = new Line();
  }

  /** Forgets all steps, and returns an open piece of all the rows of a frame. */
  begin(height: number): Piece {
    this.end = this.facetCount = this.seamCount = 0;
    this.facet = this.facets[0];
    this.whole.bottom.fill(height - PIXEL_TEST);
    return this.whole;
  }

  /** Starts a step from a beam's highest open piece. */
  resume(open: Piece): void {
    this.from = open;
    this.first = this.end;
    this.hasChanged = false;
    this.top = open.top;
    for (let piece: Piece | null = open; piece; piece = piece.below) {
      this.clone(piece).next = null;
      this.bottom = piece.bottom;
    }
  }

  /**
   * Paints `facet` on the open rows between its edges. With `contests`, it also replaces what this
   * step has painted behind it. Where two lines cross, `columns` is cut short.
   */
  paint(contests: boolean): void {
    const { facet, facets, overlap, pieces, columns } = this;
    let isUsed = false;
    for (let index = this.first, { end } = this; index < end; index++) {
      let piece = pieces[index];
      const rival = piece.facet;
      if (rival && !contests) continue;
      if (!piece.bottom.everExceeds(facet.top, columns)) continue;
      if (!facet.bottom.everExceeds(piece.top, columns)) continue;
      if (!overlap.find(facet, piece.top, piece.bottom, columns)) continue;
      if (rival && !overlap.keepNearer(facet, rival, columns)) continue;
      const { top, bottom } = overlap;
      if (top.touches(bottom, columns)) continue;
      if (bottom !== piece.bottom) this.split(piece, bottom);
      if (top !== piece.top) piece = this.split(piece, top);
      piece.facet = facet;
      piece.isOpen = false;
      isUsed = true;
    }
    if (!isUsed) return;
    this.hasChanged = true;
    if (++this.facetCount === facets.length) facets.push(new Facet());
    this.facet = facets[this.facetCount];
  }

  /** Ends a step, and returns the highest piece that is still open and has pixels in its columns. */
  settle(): Piece | null {
    let highest: Piece | null = null;
    let last: Piece | null = null;
    let rank = 0;
    let index = this.first;
    for (let open: Piece | null = this.from; open; open = open.below) {
      for (let piece: Piece | null = this.pieces[index++]; piece; piece = piece.next) {
        if (!piece.isOpen) continue;
        if (piece.top.touches(piece.bottom, this.columns)) {
          piece.isOpen = false;
          this.hasChanged = true;
          continue;
        }
        if (last) last.below = piece;
        else highest = piece;
        last = piece;
        piece.below = null;
        piece.rank = rank++;
      }
    }
    if (this.hasChanged) return highest;
    this.end = this.first;
    return this.from;
  }

  /** Whether the rows from the higher of two edges to the lower of two others may have been open when the step began. */
  wasOpen(tops: readonly Line[], bottoms: readonly Line[]): boolean {
    const { columns } = this;
    for (let piece: Piece | null = this.from; piece; piece = piece.below) {
      const { top, bottom } = piece;
      if (
        (bottom.everExceeds(tops[0], columns) || bottom.everExceeds(tops[1], columns)) &&
        (bottoms[0].everExceeds(top, columns) || bottoms[1].everExceeds(top, columns))
      ) {
        return true;
      }
    }
    return false;
  }

  /**
   * Lists in `shown` the pieces of a closed column. `path` has the first piece of each step that changed
   * any, from the eye on. Of neighbours in one plane it keeps only the lowest.
   */
  gather(path: readonly number[], planes: Planes): void {
    const { pieces, shown, rest, restDepths } = this;
    let count = 0;
    let last = NO_PLANE;
    for (let piece = pieces[path[0]], depth = 0, waiting = 0; ; ) {
      const { facet, next } = piece;
      if (facet) {
        const plane = facet.shows === FLAT ? planes.indexOf(facet) : NO_PLANE;
        if (plane === last && plane !== NO_PLANE) count--;
        shown[count++] = piece;
        last = plane;
      }
      if (piece.isOpen) {
        if (next) {
          rest[waiting] = next;
          restDepths[waiting++] = depth;
        }
        piece = pieces[path[++depth] + piece.rank];
      } else if (next) piece = next;
      else if (waiting === 0) break;
      else {
        piece = rest[--waiting];
        depth = restDepths[waiting];
      }
    }
    this.shownCount = count;
  }

  /** Cuts a piece at an edge, and returns the lower part. */
  private split(piece: Piece, edge: Line): Piece {
    const { facet, seams } = this;
    const lower = this.clone(piece);
    let kept = edge;
    if (edge !== facet.top && edge !== facet.bottom) {
      if (this.seamCount === seams.length) seams.push(new Line());
      kept = seams[this.seamCount++];
      kept.copy(edge);
    }
    lower.top = piece.bottom = kept;
    piece.next = lower;
    return lower;
  }

  private clone({ top, bottom, facet, isOpen, next }: Piece): Piece {
    if (this.end === this.pieces.length) this.pieces.push(new Piece());
    const piece = this.pieces[this.end++];
    piece.top = top;
    piece.bottom = bottom;
    piece.facet = facet;
    piece.isOpen = isOpen;
    piece.next = next;
    return piece;
  }
}
