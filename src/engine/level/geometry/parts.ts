// Dividing a cell into the parts that a body can move in, where a segment or an obstacle leaves some
// of it out of reach. It tries a body at points a sixteenth of a cell apart, by the same overlaps
// that stop one in play. The points run a little past the cell's edges, since a body can lean over a
// pit. A set of points is a list of rows, with a bit for each column.

import { hypot } from '../../math/trigonometry.ts';
import { SIDES } from '../cells.ts';
import type { Physics } from '../physics.ts';
import type { Cell } from '../scene.ts';
import { type Circle, type Overlap, overlapCell, overlapSegment, TOUCH } from './collision.ts';
import { nameOfSegment, type Segment } from './shape.ts';

const PER_CELL = 16;
/** Points beyond each edge: as far as a player's radius. */
const MARGIN = 4;
const SIZE = PER_CELL + 1 + 2 * MARGIN;

/** A gap that is narrower than this, for the middle of a body, may lie between the points. */
export const FINEST_GAP = 1 / PER_CELL;

/** Every point along a side. */
export const WHOLE_SIDE = 2 ** SIZE - 1;

/** The points of a side that lie near its start and near its end, from west to east or north to south. */
export const SIDE_ENDS = [2 ** (2 * MARGIN + 1) - 1, WHOLE_SIDE - (2 ** PER_CELL - 1)];

type Points = Int32Array;

/** What a cell is to a body on the one beside it: in the way, a floor to step on, or a pit. */
export type Neighbour = 'wall' | 'floor' | 'pit';

/** What lies in and round a cell. Each position is measured from the cell's north-west corner. */
export interface Surroundings {
  /** The nine cells, row by row. */
  readonly neighbours: readonly Neighbour[];
  /** The segments that never move. */
  readonly fixed: readonly { segment: Segment; cell: Cell }[];
  /** The cell's own doors. */
  readonly doors: readonly Segment[];
  readonly obstacles: readonly Circle[];
}

/** A part of a cell, with its doors shut. */
export interface Part {
  readonly points: Points;
  /** For each of `SIDES`, the points along it where a body goes in and out. */
  readonly sides: readonly number[];
  /** For each of `SIDES`, how near to it the middle of a body can be. */
  readonly gaps: readonly number[];
  /** Parts that are one while the cell's doors are open have the same number here. */
  readonly group: number;
}

/** Divides cells for a body of one size, and remembers the work that cells share. */
export class Divider {
  private readonly radius: number;
  private readonly physics: Physics;
  private readonly overlaps = new Map<string | number, Points>();

  constructor(radius: number, physics: Physics) {
    this.radius = radius;
    this.physics = physics;
  }

  divide({ neighbours, fixed, doors, obstacles }: Surroundings): Part[] {
    const free = new Int32Array(SIZE);
    for (const [index, neighbour] of neighbours.entries()) {
      if (index === 4 || neighbour === 'pit') combine(free, this.supported(index), 1);
    }
    for (const [index, neighbour] of neighbours.entries()) {
      if (neighbour === 'wall') combine(free, this.inWall(index), 0);
    }
    for (const { segment, cell } of fixed) combine(free, this.inSegment(segment, cell), 0);
    for (const obstacle of obstacles) removeCircle(free, obstacle, this.radius);
    return split(free).flatMap((whole, group) => {
      for (const door of doors) combine(whole, this.inSegment(door, { x: 0, y: 0 }), 0);
      return (doors.length > 0 ? split(whole) : [whole]).map((points) => ({
        points,
        ...edgesOf(points, neighbours),
        group,
      }));
    });
  }

  /** The points in one of the nine cells where some of a body is still over the middle cell. */
  private supported(index: number): Points {
    const { x, y } = offsetOf(index);
    return this.where(index, (circle, overlap) => {
      const isOver = circle.x >= x && circle.x <= x + 1 && circle.y >= y && circle.y <= y + 1;
      if (isOver) overlapCell({ ...circle, radius: circle.radius + 2 * TOUCH }, 0, 0, overlap);
    });
  }

  private inWall(index: number): Points {
    const { x, y } = offsetOf(index);
    return this.where(-1 - index, (circle, overlap) => overlapCell(circle, x, y, overlap));
  }

  private inSegment(segment: Segment, cell: Cell): Points {
    return this.where(`${nameOfSegment(segment)} ${cell.x} ${cell.y}`, (circle, overlap) =>
      overlapSegment(this.physics, circle, segment, cell, 0, overlap),
    );
  }

  private where(name: string | number, test: (circle: Circle, overlap: Overlap) => void): Points {
    let points = this.overlaps.get(name);
    if (points) return points;
    points = new Int32Array(SIZE);
    for (let row = 0; row < SIZE; row++) {
      for (let column = 0; column < SIZE; column++) {
        const overlap = { depth: TOUCH, outX: 0, outY: 0 };
        test({ radius: this.radius, x: positionOf(column), y: positionOf(row) }, overlap);
        if (overlap.depth > TOUCH) points[row] |= 1 << column;
      }
    }
    this.overlaps.set(name, points);
    return points;
  }
}

/** The points of a part, from its cell's north-west corner. */
export function pointsOf({ points }: Part): Cell[] {
  const found: Cell[] = [];
  for (let row = 0; row < SIZE; row++) {
    for (let column = 0; column < SIZE; column++) {
      if (points[row] & (1 << column)) found.push({ x: positionOf(column), y: positionOf(row) });
    }
  }
  return found;
}

/** The point of a part that is nearest to another, and how far that is. */
export function nearestIn(part: Part, to: Cell): Cell & { distance: number } {
  let nearest = { x: to.x, y: to.y, distance: Infinity };
  for (const { x, y } of pointsOf(part)) {
    const distance = hypot(x - to.x, y - to.y);
    if (distance < nearest.distance) nearest = { x, y, distance };
  }
  return nearest;
}

/** The step to one of the nine cells from the middle one. */
export function offsetOf(index: number): Cell {
  return { x: (index % 3) - 1, y: Math.floor(index / 3) - 1 };
}

function positionOf(index: number): number {
  return (index - MARGIN) / PER_CELL;
}

/** Sets to `bit` those of `points` that are in `others`. */
function combine(points: Points, others: Points, bit: 0 | 1): void {
  for (let row = 0; row < SIZE; row++) {
    points[row] = bit ? points[row] | others[row] : points[row] & ~others[row];
  }
}

function removeCircle(points: Points, obstacle: Circle, bodyRadius: number): void {
  const radius = obstacle.radius + bodyRadius - TOUCH;
  for (let row = 0; row < SIZE; row++) {
    const aside = positionOf(row) - obstacle.y;
    if (Math.abs(aside) >= radius) continue;
    const half = Math.sqrt(radius * radius - aside * aside);
    const first = Math.max(Math.ceil((obstacle.x - half) * PER_CELL) + MARGIN, 0);
    const last = Math.min(Math.floor((obstacle.x + half) * PER_CELL) + MARGIN, SIZE - 1);
    if (first <= last) points[row] &= ~((2 << last) - (1 << first));
  }
}

/** The sets of points that touch, also at corners. It empties `rest`. */
function split(rest: Points): Points[] {
  const pieces: Points[] = [];
  for (let seed = 0; seed < SIZE; seed++) {
    while (rest[seed] !== 0) {
      const piece = new Int32Array(SIZE);
      piece[seed] = rest[seed] & -rest[seed];
      for (let grew = true; grew; ) {
        grew = false;
        for (let row = seed; row < SIZE; row++) grew = growRow(piece, rest, row) || grew;
      }
      combine(rest, piece, 0);
      pieces.push(piece);
    }
  }
  return pieces;
}

function growRow(piece: Points, within: Points, row: number): boolean {
  const before = piece[row];
  let bits = before | (row > 0 ? piece[row - 1] : 0) | (row + 1 < SIZE ? piece[row + 1] : 0);
  for (let last = -1; bits !== last; ) {
    last = bits;
    bits = (bits | (bits << 1) | (bits >> 1)) & within[row];
  }
  piece[row] = bits;
  return bits !== before;
}

/**
 * A body crosses to a floor at the cell's edge. It drops into a pit once it is clear of the edge, and
 * lands from a ledge once it is clear of that.
 */
function edgesOf(points: Points, neighbours: readonly Neighbour[]): Pick<Part, 'sides' | 'gaps'> {
  const sides: number[] = [];
  const gaps: number[] = [];
  for (const { x, y } of SIDES) {
    /** The points on the line that is so many in from the outermost on this side. */
    const lineAt = (depth: number): number => {
      const index = x + y > 0 ? SIZE - 1 - depth : depth;
      if (y !== 0) return points[index];
      let bits = 0;
      for (let row = 0; row < SIZE; row++) bits |= ((points[row] >> index) & 1) << row;
      return bits;
    };
    const depths = { pit: 0, floor: MARGIN, wall: 2 * MARGIN };
    sides.push(lineAt(depths[neighbours[4 + x + 3 * y]]));
    let depth = 0;
    while (depth < SIZE - 1 && lineAt(depth) === 0) depth++;
    gaps.push(positionOf(depth));
  }
  return { sides, gaps };
}
