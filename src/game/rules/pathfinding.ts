// How monsters find the player, and hear them. One flood of the cells round the player serves all
// monsters at once. Each takes its next goal from it there and then, so the flood is never saved.
// A flood that meets a prism or a slope gives up, and leaves the work to the finer search of paths.ts.

import {
  type CellShape,
  canStep,
  firstBody,
  nextBody,
  openShareAt,
  type Tile,
  tileAt,
} from '../../engine/index.ts';
import { wake } from './combat.ts';
import { opensForMonsters } from './path-obstacles.ts';
import { guideToward, monstersInEarshot } from './paths.ts';
import type { Actor, Run } from './state.ts';

/** The side of the square of cells that is flooded. Its edge is never entered. */
const SIDE = 64;
const STRIDES = [1, SIDE, -1, -SIDE];

/** Marks the place of a cell that can be left but should not be crossed. */
const AVOIDED = 1;
/** Marks the place of a cell that can be crossed on the slant. */
const PLAIN = 2;

/** A place is a cell's index in the square. */
interface Flood {
  left: number;
  top: number;
  /** From the player's cell, which is 1. It is 0 where the flood has not been. */
  steps: Uint16Array;
  /** The place that is one step nearer. */
  toward: Uint16Array;
  marks: Uint8Array;
  floors: Float64Array;
  ceilings: Float64Array;
  queue: Uint16Array;
}

let scratch: Flood | undefined;

export { opensForMonsters };

/** Every few ticks, points each monster that is awake at its next cell on the way to the player. */
export function guideMonsters(run: Run): void {
  const { active, world } = run.state;
  if (active.length === 0 || world.ticks % run.mechanics.monsters.guideTicks !== 0) return;
  const actors = active.map((id) => world.bodies[id]);
  const flood = floodToMonsters(run);
  // A dying monster changes its size in each tick, and each size would need its own nodes.
  const needsSearch = ({ flies, role, health }: Actor): boolean =>
    role === 'monster' && health > 0 && (!flood || !!flies);
  guideToward(run, actors.filter(needsSearch), run.player);
  for (const actor of actors) if (flood && !actor.flies) setGoal(run, flood, actor);
}

/** Wakes the monsters in earshot of the player. Noise goes round corners, but not through doors. */
export function makeNoise(run: Run): void {
  if (floodNoise(run)) return;
  const { player, mechanics } = run;
  for (const monster of monstersInEarshot(run, player, mechanics.senses.earshot))
    wake(run, monster);
}

/** Floods the cells from which the player can be reached, unless one of them is not plain. */
function floodToMonsters(run: Run): Flood | undefined {
  const { active } = run.state;
  const { mostDrop, climb } = run.mechanics.monsters;
  if (!startsPlain(run)) return undefined;
  const size = { climb, height: run.world.physics.duckedHeight };
  const flood = startFlood(run);
  const { steps, marks, floors, ceilings, queue } = flood;
  // It ends one step beyond the last monster that it finds.
  let unfound = active.length;
  let enough = Infinity;
  for (let head = 0, tail = 1; head < tail && steps[queue[head]] <= enough; head++) {
    const place = queue[head];
    unfound -= markPlace(run, flood, place);
    if (unfound <= 0) enough = Math.min(enough, steps[place]);
    if (marks[place] === AVOIDED && head > 0) continue;
    const to = { floor: floors[place], ceiling: ceilings[place] };
    for (let way = 0; way < 4; way++) {
      const next = place + STRIDES[way];
      const shape = unvisitedShape(run, flood, next);
      if (!shape) continue;
      if (!shape.plain) return undefined;
      const opening = shape.openings[0];
      const floor = run.world.geometry.floorOf(opening, xOf(flood, next), yOf(flood, next));
      const from = { floor, ceiling: opening.ceiling };
      if (floor - to.floor > mostDrop || !canStep(from, to, size)) continue;
      steps[next] = steps[place] + 1;
      flood.toward[next] = place;
      floors[next] = from.floor;
      ceilings[next] = from.ceiling;
      queue[tail++] = next;
    }
  }
  return flood;
}

/** Wakes the monsters that a noise reaches over plain cells. Returns whether it met no other cell. */
function floodNoise(run: Run): boolean {
  const { world } = run;
  if (!startsPlain(run)) return false;
  const flood = startFlood(run);
  const { steps, queue } = flood;
  for (
    let head = 0, tail = 1;
    head < tail && steps[queue[head]] <= run.mechanics.senses.earshot + 1;
    head++
  ) {
    const place = queue[head];
    const x = xOf(flood, place);
    const y = yOf(flood, place);
    for (let actor = firstBody(world, x, y); actor; actor = nextBody(world, actor)) {
      if (actor.role === 'monster') wake(run, actor);
    }
    for (let way = 0; way < 4; way++) {
      const next = place + STRIDES[way];
      const shape = unvisitedShape(run, flood, next);
      if (shape?.plain === false) return false;
      const tile = shape?.tile;
      if (!tile || (tile.door && openShareAt(world, xOf(flood, next), yOf(flood, next)) === 0)) {
        continue;
      }
      steps[next] = steps[place] + 1;
      queue[tail++] = next;
    }
  }
  return true;
}

function startsPlain({ world, player }: Run): boolean {
  return world.geometry.shapeAt(Math.floor(player.x), Math.floor(player.y)).plain;
}

function startFlood({ player, level }: Run): Flood {
  const size = SIDE * SIDE;
  scratch ??= {
    left: 0,
    top: 0,
    steps: new Uint16Array(size),
    toward: new Uint16Array(size),
    marks: new Uint8Array(size),
    floors: new Float64Array(size),
    ceilings: new Float64Array(size),
    queue: new Uint16Array(size),
  };
  const middle = (SIDE + 1) * (SIDE / 2);
  scratch.left = Math.floor(player.x) - SIDE / 2;
  scratch.top = Math.floor(player.y) - SIDE / 2;
  scratch.steps.fill(0);
  scratch.marks.fill(0);
  scratch.steps[middle] = 1;
  scratch.queue[0] = middle;
  scratch.floors[middle] = player.z;
  scratch.ceilings[middle] = tileAt(level, player.x, player.y)?.ceiling ?? 0;
  return scratch;
}

function xOf({ left }: Flood, place: number): number {
  return left + (place % SIDE);
}

function yOf({ top }: Flood, place: number): number {
  return top + Math.floor(place / SIDE);
}

function isInside(column: number, row: number): boolean {
  return column > 0 && row > 0 && column < SIDE - 1 && row < SIDE - 1;
}

/** The shape at a place, if it is open and the flood has not been there. */
function unvisitedShape({ world }: Run, flood: Flood, place: number): CellShape | undefined {
  if (flood.steps[place] > 0) return undefined;
  const x = xOf(flood, place);
  const y = yOf(flood, place);
  if (!isInside(x - flood.left, y - flood.top)) return undefined;
  const shape = world.geometry.shapeAt(x, y);
  return world.geometry.isWall(shape, x, y) ? undefined : shape;
}

/** Marks a place by what is in its cell, and returns how many of those are awake. */
function markPlace({ level, world }: Run, flood: Flood, place: number): number {
  const x = xOf(flood, place);
  const y = yOf(flood, place);
  const { door, pane, damage } = tileAt(level, x, y) as Tile;
  const locked = door && !opensForMonsters(door) && openShareAt(world, x, y) < 1;
  let mark = pane || damage || locked ? AVOIDED : door ? 0 : PLAIN;
  let awake = 0;
  for (let actor = firstBody(world, x, y); actor; actor = nextBody(world, actor)) {
    if (actor.role === 'player') continue;
    const acts = actor.role === 'monster' || actor.role === 'barrel';
    if (acts && actor.mode !== 'idle' && actor.mode !== 'dead') awake++;
    else if (actor.solid && actor.role !== 'monster') mark = AVOIDED;
  }
  flood.marks[place] = mark;
  return awake;
}

function setGoal({ player, mechanics }: Run, flood: Flood, monster: Actor): void {
  const { steps, marks, floors } = flood;
  const column = Math.floor(monster.x) - flood.left;
  const row = Math.floor(monster.y) - flood.top;
  const place = row * SIDE + column;
  if (!isInside(column, row) || steps[place] <= 2) {
    monster.goalX = player.x;
    monster.goalY = player.y;
    return;
  }
  const next = flood.toward[place];
  const across = Math.abs(next - place) === 1 ? SIDE : 1;
  let goal = next;
  for (let aside = -across; aside <= across; aside += 2 * across) {
    const corner = next + aside;
    const beside = place + aside;
    if (steps[corner] !== steps[place] - 2) continue;
    if ((marks[place] & marks[next] & marks[beside] & marks[corner]) !== PLAIN) continue;
    const low = Math.min(floors[place], floors[next], floors[beside], floors[corner]);
    const high = Math.max(floors[place], floors[next], floors[beside], floors[corner]);
    if (high - low <= mechanics.monsters.climb) goal = corner;
  }
  monster.goalX = xOf(flood, goal) + 0.5;
  monster.goalY = yOf(flood, goal) + 0.5;
}
