// The first search in a part of a level has to work out its nodes and links, which can take as long as
// many frames. So a game works them out ahead, a few in each frame. That changes no way that is found.

import {
  bodiesNear,
  createThing,
  type Level,
  type Point,
  SIDES,
  tileAt,
} from '../../engine/index.ts';
import { footingOf, sizeOf } from './actors.ts';
import { actionsOf, allAttacksOf } from './contents.ts';
import { rowOf } from './kinds.ts';
import { distanceBetween, hubOf, linksOf } from './path-links.ts';
import type { Lattice, PathNode } from './path-nodes.ts';
import { DIVISIONS, type Traveller } from './path-rooms.ts';
import { latticeOf, PathSearch, REACH } from './path-search.ts';
import { NOISE, travellerOf } from './paths.ts';
import type { Spawn } from './spawning.ts';
import type { Run } from './state.ts';

/** Paths are prepared for monsters within so many cells of the player, and again when the player has gone so far. */
const CELLS = 24;
const AGAIN_AFTER = 6;

/** So a monster that the player comes near to before that is prepared for too. */
const MONSTER_CELLS = CELLS + AGAIN_AFTER;

/** What lies behind a shut door is prepared if the door is within so many cells of the player. */
const DOOR_CELLS = 2 * AGAIN_AFTER;

/** A step does as much work as visiting so many known hubs. What is new counts as several. */
const WORK_PER_STEP = 1000;
const NEW_HUB = 4;
const NEW_POINT = 2;

/** Each step does a little of that work, and tells whether it found any. Take them between ticks. */
export function* preparePaths(run: Run): Generator<boolean, never> {
  for (;;) {
    const { world, player } = run;
    const from = { x: player.x, y: player.y };
    const floods = new Set([...startsNear(run)].map((each) => flood(run, ...each)));
    do {
      for (const each of floods) {
        if (each.next().done) floods.delete(each);
        yield true;
      }
      if (floods.size === 0) yield false;
    } while (
      run.world === world &&
      (floods.size > 0 || distanceBetween(from, player) < AGAIN_AFTER)
    );
  }
}

/** Works out, in steps, the ways of the monsters that are awake. A loaded run needs those in its first ticks. */
export function* prepareAwakePaths(run: Run): Generator<void> {
  const { world, state, player } = run;
  if (world.geometry.isAllPlain()) return;
  for (const id of state.active) {
    const monster = world.state.bodies[id];
    if (monster.role !== 'monster' || monster.health <= 0) continue;
    const search = new PathSearch(run, travellerOf(run, monster), player, false);
    yield* search.stepsTo(search.nodesWithin(monster, 1));
    yield;
  }
}

/**
 * The lattices of the monsters that are near, or that a trigger or a summons may bring. Each has the
 * player's place and theirs, since a door that is still shut may lie between.
 */
function startsNear(run: Run): Map<Lattice, Point[]> {
  const { world, player, rules, mechanics } = run;
  const starts = new Map<Lattice, Point[]>();
  if (world.geometry.isAllPlain()) return starts;
  const add = (traveller: Traveller, { x, y, z }: Point): void => {
    const lattice = latticeOf(run, traveller);
    if (!starts.has(lattice)) starts.set(lattice, [player]);
    starts.get(lattice)?.push({ x, y, z });
  };
  const addType = (type: string, at: Point): void => {
    const kind = rowOf(rules.monsters, type);
    if (!kind) return;
    const size = sizeOf(mechanics, kind, createThing({ type, x: at.x, y: at.y }));
    add(travellerOf(run, { ...size, flies: kind.flies }), at);
  };
  const addSummoned = (type: string, at: Point): void => {
    const kind = rowOf(rules.monsters, type);
    for (const { summon } of kind ? allAttacksOf(kind) : []) if (summon) addType(summon.type, at);
  };
  for (const monster of bodiesNear(world, player, MONSTER_CELLS)) {
    if (monster.role !== 'monster' || monster.health <= 0) continue;
    add(NOISE, monster);
    add(travellerOf(run, monster), monster);
    addSummoned(monster.type, monster);
  }
  for (const { type, x, y, z = 0 } of spawnsOf(run.level)) {
    if (distanceBetween({ x, y }, player) > CELLS || !tileAt(run.level, x, y)) continue;
    const at = { x, y, z: footingOf(world, { x, y, z }).ground };
    addType(type, at);
    addSummoned(type, at);
  }
  return starts;
}

const spawnsByTriggers = new WeakMap<Level['triggers'], Spawn[]>();

function spawnsOf(level: Level): Spawn[] {
  const spawns =
    spawnsByTriggers.get(level.triggers) ??
    actionsOf(level).flatMap((action) => ('spawn' in action ? action.spawn : []));
  spawnsByTriggers.set(level.triggers, spawns);
  return spawns;
}

/** Finds the links round some places, the nearest first. Noise leaves the player, and monsters come. */
function* flood(run: Run, lattice: Lattice, starts: readonly Point[]): Generator<void> {
  const { player } = run;
  const leaves = lattice.traveller.way === 'sounds';
  const search = new PathSearch(run, lattice.traveller, player, leaves);
  const nodes = starts.flatMap((start) => search.nodesNear(start));
  const hubs = new Set(nodes.map((node) => hubOf(lattice, node)));
  let work = 0;
  for (const hub of hubs) {
    if (distanceBetween(hub, player) > (leaves ? CELLS : REACH)) continue;
    const { pointsMade } = lattice;
    work += (leaves ? hub.linksOut : hub.linksIn) ? 1 : NEW_HUB;
    for (const { to } of linksOf(lattice, hub, leaves)) hubs.add(to);
    if (distanceBetween(hub, player) < DOOR_CELLS) {
      for (const node of nodesRoundDoors(lattice, hub)) hubs.add(hubOf(lattice, node));
    }
    work += NEW_POINT * (lattice.pointsMade - pointsMade);
    if (work < WORK_PER_STEP) continue;
    work = 0;
    yield;
    // New nodes must not be made beside ones that the ticks since have put out of date.
    lattice.refresh();
  }
}

/** The nodes in the middles of the cells beside each shut door that is near a hub. */
function nodesRoundDoors(lattice: Lattice, hub: PathNode): PathNode[] {
  const { panels } = lattice.patchAt(Math.floor(hub.x), Math.floor(hub.y));
  return panels
    .filter(({ x, y }) => tileAt(lattice.world.level, x, y)?.door)
    .flatMap(({ x, y }) =>
      SIDES.flatMap(({ x: dx, y: dy }) =>
        lattice.nodesAt((x + dx + 0.5) * DIVISIONS, (y + dy + 0.5) * DIVISIONS),
      ),
    );
}
