// Why a part of a level cannot be reached, in words that lead its maker to the cell to mend.

import { HEIGHT_SLACK } from '../body.ts';
import { cellAt, indexOf } from '../cells.ts';
import { canStep } from '../geometry/collision.ts';
import type { Places } from '../geometry/places.ts';
import type { Cell } from '../scene.ts';
import type { Puzzle } from './puzzle.ts';

/** A sentence on what is in the way, and the cell that it names. */
export interface Explanation {
  sentence: string;
  cause?: Cell;
}

/** Something in the way. The lowest rank is the likeliest to be the way that the maker meant. */
type Barrier = [rank: number, cell: number, sentence: (place: string) => string];

/** Visits, once each, the cells that are joined to `first` through cells that `visit` accepts. */
export function floodCells(
  places: Places,
  first: number,
  seen: Uint8Array,
  visit: (cell: number, from: number) => boolean,
): void {
  const queue = [first];
  seen[first] = 1;
  for (const from of queue) {
    for (let side = 0; side < 4; side++) {
      const cell = places.beside(from, side);
      if (cell < 0 || seen[cell] || !visit(cell, from)) continue;
      seen[cell] = 1;
      queue.push(cell);
    }
  }
}

/** What stands between the zones that a player reaches and the cell `goal`. */
export function explainBarrier(puzzle: Puzzle, reached: Uint8Array, goal: number): Explanation {
  const { places, zoneOf } = puzzle.zones;
  const { level } = places;
  const isReached = (cell: number): boolean =>
    places.divisionOf(cell)
      ? places.placesIn(cell).some((place) => reached[zoneOf[place]] === 1)
      : reached[zoneOf[cell]] === 1;
  const context = { places, walls: wallsByLaneCell(puzzle, reached), pillars: pillarsOf(puzzle) };
  let likeliest: Barrier | undefined;
  floodCells(places, goal, new Uint8Array(level.cells.length), (cell, from) => {
    if (!isReached(cell)) return !places.tileOf(cell).solid;
    const barrier = barrierBetween(context, cell, from);
    if (!likeliest || barrier[0] < likeliest[0]) likeliest = barrier;
    return false;
  });
  if (!likeliest) return { sentence: 'Walls shut it off from the start.' };
  const cause = cellAt(level, likeliest[1]);
  return { sentence: likeliest[2](`${cause.x},${cause.y}`), cause };
}

/** By each cell that a player can push a wall into, the cell of that wall. */
function wallsByLaneCell({ actions }: Puzzle, reached: Uint8Array): Map<number, number> {
  const walls = new Map<number, number>();
  for (const [zone, list] of actions) {
    for (const action of reached[zone] ? list : []) {
      if (action.kind === 'push') for (const { cell } of action.lane) walls.set(cell, action.cell);
    }
  }
  return walls;
}

function pillarsOf({ obstacles, zones }: Puzzle): Set<number> {
  return new Set(obstacles.map((thing) => indexOf(zones.places.level, thing)));
}

/** What stops a player in the cell `near` from going on into `far`. */
function barrierBetween(
  context: { places: Places; walls: Map<number, number>; pillars: Set<number> },
  near: number,
  far: number,
): Barrier {
  const { places, walls, pillars } = context;
  const { climb, height } = places.walker;
  const [here, there] = [places.tileOf(near), places.tileOf(far)];
  const { door } = here;
  if (door?.open && here.tag !== undefined && (door.remote || door.key)) {
    return [
      0,
      near,
      (at) => `The switch that opens the way to the door at ${at} also shuts that door.`,
    ];
  }
  if (door?.remote && !door.open) {
    return [0, near, (at) => `No player can work a switch and then pass the door at ${at}.`];
  }
  if (door?.key && !door.open) {
    return [0, near, (at) => `No player can bring the ${door.key} key to the door at ${at}.`];
  }
  if (there.push) return [1, far, (at) => `The push wall at ${at} has no room to slide.`];
  const wall = walls.get(far);
  if (wall !== undefined)
    return [1, wall, (at) => `The push wall at ${at} plugs the way behind it.`];
  if (here.lift || there.lift) {
    return [2, here.lift ? near : far, (at) => `The lift at ${at} takes no player there.`];
  }
  const pillar = [far, near].find((cell) => pillars.has(cell));
  if (pillar !== undefined)
    return [3, pillar, (at) => `The solid decoration at ${at} bars the way.`];
  if (here.pane) return [1000, near, (at) => `The pane at ${at} bars the way.`];
  if (there.solid || canStep(here, there, places.walker)) {
    const harmful = [near, far].find((cell) => places.tileOf(cell).damage);
    if (harmful === undefined) return [999, near, (at) => `No player can get on from ${at}.`];
    return [0.5, harmful, (at) => `The floor at ${at} kills a player before they are across.`];
  }
  const rise = there.floor - here.floor;
  if (rise > climb + HEIGHT_SLACK) {
    const step = rounded(rise);
    return [
      4 + rise,
      far,
      (at) => `The step up to ${at} is ${step}, and a player climbs ${climb}.`,
    ];
  }
  const room = Math.min(here.ceiling, there.ceiling) - Math.max(here.floor, there.floor);
  const tall = rounded(Math.max(room, 0));
  const rank = 4 + climb + height - room;
  return [rank, far, (at) => `The way into ${at} is ${tall} tall, and a player needs ${height}.`];
}

const rounded = (cells: number): number => Number(cells.toFixed(3));
