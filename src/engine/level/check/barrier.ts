// Why a part of a level cannot be reached, in words that lead its maker to the cell to mend.

import { lerp } from '../../math/scalar.ts';
import { hypot } from '../../math/trigonometry.ts';
import { HEIGHT_SLACK } from '../body.ts';
import { ceilingOfTile, cellAt, floorOfTile, indexOf, middleOf } from '../cells.ts';
import { canStep } from '../geometry/collision.ts';
import type { Places } from '../geometry/places.ts';
import type { Cell } from '../scene.ts';
import { isObstacle, type Puzzle } from './puzzle.ts';
import { actionsOf } from './script.ts';

/** A sentence on what is in the way, and the cell that it names. */
export interface Explanation {
  sentence: string;
  cause?: Cell;
}

/** Something in the way. The lowest rank is the likeliest to be the way that the maker meant. */
type Barrier = [rank: number, cell: number, sentence: (place: string) => string];

/** What is known of a level as a whole. */
interface Context {
  readonly places: Places;
  readonly walls: ReadonlyMap<number, number>;
  readonly pillars: ReadonlySet<number>;
  /** The tags that triggers open, and those that they shut. */
  readonly opened: ReadonlySet<unknown>;
  readonly closed: ReadonlySet<unknown>;
}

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
  const { places, zoneOf } = puzzle.first.zones;
  const { level } = places;
  const isReached = (cell: number): boolean =>
    places.divisionOf(cell)
      ? places.placesIn(cell).some((place) => reached[zoneOf[place]] === 1)
      : reached[zoneOf[cell]] === 1;
  const actions = level.triggers.flatMap(actionsOf);
  const context = {
    places,
    walls: wallsByLaneCell(puzzle, reached),
    pillars: new Set(puzzle.script.game.things.filter(isObstacle).map((at) => indexOf(level, at))),
    opened: new Set(
      actions.map((each) => ('open' in each ? each.open : 'work' in each && each.work)),
    ),
    closed: new Set(actions.map((each) => 'close' in each && each.close)),
  };
  const removed = new Set<unknown>(
    actions.flatMap((each) => ('change' in each && !each.change.to.solid ? each.change.tag : [])),
  );
  let likeliest: Barrier | undefined;
  let changedWall: Barrier | undefined;
  floodCells(places, goal, new Uint8Array(level.cells.length), (cell, from) => {
    const { solid, tag } = places.tileOf(cell);
    if (solid && removed.has(tag)) changedWall ??= [0, cell, pastChangedWall];
    if (!isReached(cell)) return !solid;
    const barrier = barrierBetween(context, cell, from);
    if (!likeliest || barrier[0] < likeliest[0]) likeliest = barrier;
    return false;
  });
  likeliest ??= changedWall;
  if (!likeliest) return { sentence: 'Walls shut it off from the start.' };
  const cause = cellAt(level, likeliest[1]);
  return { sentence: likeliest[2](`${cause.x},${cause.y}`), cause };
}

function pastChangedWall(at: string): string {
  return `No player can set off the trigger that changes the wall at ${at}, and then get there.`;
}

/** By each cell that a player can push a wall into, the cell of that wall. */
function wallsByLaneCell({ first }: Puzzle, reached: Uint8Array): Map<number, number> {
  const walls = new Map<number, number>();
  for (const [zone, list] of first.tasks.byZone) {
    for (const task of reached[zone] ? list : []) {
      if (task.kind === 'use-cell')
        for (const { cell } of task.lane ?? []) walls.set(cell, task.cell);
    }
  }
  return walls;
}

/** What stops a player in the cell `near` from going on into `far`. */
function barrierBetween(context: Context, near: number, far: number): Barrier {
  const { places, walls, pillars, opened, closed } = context;
  const { height, jump } = places.walker;
  const climb = Math.max(places.walker.climb, jump);
  const [here, there] = [places.tileOf(near), places.tileOf(far)];
  const { door } = here;
  if ((door?.remote || door?.key) && here.tag !== undefined) {
    if (closed.has(here.tag))
      return [
        0,
        near,
        (at) => `No player can get past the door at ${at} while its triggers leave it open.`,
      ];
    if (opened.has(here.tag) && !door.open)
      return [
        0,
        near,
        (at) => `No player can set off the trigger that opens the door at ${at}, and then pass it.`,
      ];
  }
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
  const isSteep = (cell: number): boolean =>
    hypot(...(places.tileOf(cell).floorSlope ?? [0, 0])) > places.physics.steepest;
  const steep = [far, near].find(isSteep);
  if (steep !== undefined)
    return [3.5, steep, (at) => `The slope at ${at} is too steep to walk up.`];
  const shaped = [far, near].find((cell) => places.tileOf(cell).prisms?.length);
  if (shaped !== undefined) return [998, shaped, (at) => `The prism at ${at} bars the way.`];
  // Sloping floors are compared in the middle of the side that the two cells share.
  const [from, to] = [near, far].map((cell) => middleOf(cellAt(places.level, cell)));
  const [before, after] = [here, there].map((tile, index) => {
    const share = index === 0 ? 0.499 : 0.501;
    const [x, y] = [lerp(from.x, to.x, share), lerp(from.y, to.y, share)];
    return { floor: floorOfTile(tile, x, y), ceiling: ceilingOfTile(tile, x, y) };
  });
  if (there.solid || canStep(before, after, { climb, height })) {
    const harmful = [near, far].find((cell) => places.tileOf(cell).damage);
    if (harmful === undefined) return [999, near, (at) => `No player can get on from ${at}.`];
    return [0.5, harmful, (at) => `The floor at ${at} kills a player before they are across.`];
  }
  const rise = after.floor - before.floor;
  if (rise > climb + HEIGHT_SLACK) {
    const step = rounded(rise);
    return [
      4 + rise,
      far,
      (at) =>
        `The step up to ${at} is ${step}, and a player ${jump > 0 ? 'jumps' : 'climbs'} ${climb}.`,
    ];
  }
  const room = Math.min(before.ceiling, after.ceiling) - Math.max(before.floor, after.floor);
  const tall = rounded(Math.max(room, 0));
  const rank = 4 + climb + height - room;
  return [rank, far, (at) => `The way into ${at} is ${tall} tall, and a player needs ${height}.`];
}

const rounded = (cells: number): number => Number(cells.toFixed(3));
