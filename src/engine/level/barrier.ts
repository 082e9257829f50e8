// Why a part of a level cannot be reached, in words that lead its maker to the cell to mend.

import { BODY_HEIGHT, HEIGHT_SLACK, STEP_HEIGHT } from './body.ts';
import { cellAt } from './cells.ts';
import type { Level } from './level.ts';
import { beside, type Passages, tileOf, WAYS } from './passages.ts';
import { isMarked, type Reach } from './reach.ts';

/** Something in the way. The lowest rank is the likeliest to be the way that the maker meant. */
interface Barrier {
  rank: number;
  cell: number;
  explain(place: string): string;
}

/** Visits, once each, the cells that are joined to `first` through cells that `visit` accepts. */
export function spread(
  level: Level,
  first: number,
  seen: Uint8Array,
  visit: (cell: number, from: number) => boolean,
): void {
  const queue = [first];
  seen[first] = 1;
  for (const from of queue) {
    for (const way of WAYS) {
      const cell = beside(level, from, way);
      if (cell < 0 || seen[cell] || !visit(cell, from)) continue;
      seen[cell] = 1;
      queue.push(cell);
    }
  }
}

/** A sentence on what stands between the places that a player reaches and the cell `goal`. */
export function explainBarrier(map: Passages, reach: Reach, goal: number): string {
  const { level } = map;
  let likeliest: Barrier | undefined;
  spread(level, goal, new Uint8Array(level.cells.length), (cell, from) => {
    if (!isMarked(reach.places, cell)) return !tileOf(level, cell)?.solid;
    const barrier = barrierBetween(map, cell, from);
    if (!likeliest || barrier.rank < likeliest.rank) likeliest = barrier;
    return false;
  });
  if (!likeliest) return 'Walls shut it off from the start.';
  const { x, y } = cellAt(level, likeliest.cell);
  return likeliest.explain(`${x},${y}`);
}

/** What stops a player in the cell `near` from going on into `far`. */
function barrierBetween({ level, pillars }: Passages, near: number, far: number): Barrier {
  const [here, there] = [near, far].map((cell) => level.tiles[level.cells[cell]]);
  const at = (rank: number, cell: number, explain: Barrier['explain']): Barrier => ({
    rank,
    cell,
    explain,
  });
  const { door } = here;
  if (door?.remote && !door.open) {
    return at(
      0,
      near,
      (place) => `No player can work a switch and then pass the door at ${place}.`,
    );
  }
  if (door?.key && !door.open) {
    return at(
      0,
      near,
      (place) => `No player can bring the ${door.key} key to the door at ${place}.`,
    );
  }
  if (here.push)
    return at(1, near, (place) => `The push wall at ${place} plugs the way behind it.`);
  if (there.push) return at(1, far, (place) => `The push wall at ${place} has no room to slide.`);
  if (here.lift || there.lift) {
    return at(2, here.lift ? near : far, (place) => `The lift at ${place} takes no player there.`);
  }
  if (pillars[far]) return at(3, far, (place) => `The solid decoration at ${place} bars the way.`);
  if (here.pane) return at(1000, near, (place) => `The pane at ${place} bars the way.`);
  const rise = there.floor - here.floor;
  const room = Math.min(here.ceiling, there.ceiling) - Math.max(here.floor, there.floor);
  if (rise > STEP_HEIGHT + HEIGHT_SLACK) {
    return at(
      4 + rise,
      far,
      (place) => `The step up to ${place} is ${rounded(rise)}, and a player climbs ${STEP_HEIGHT}.`,
    );
  }
  return at(
    4 + STEP_HEIGHT + BODY_HEIGHT - room,
    far,
    (place) =>
      `The way into ${place} is ${rounded(Math.max(room, 0))} tall, and a player needs ${BODY_HEIGHT}.`,
  );
}

const rounded = (cells: number): number => Number(cells.toFixed(3));
