// A world as a renderer takes it, between two ticks.

import { TICKS_PER_SECOND } from '../level/physics.ts';
import type { Cell, Scene } from '../level/scene.ts';
import { lerp } from '../math/scalar.ts';
import type { World } from './world.ts';

type Entry = Cell & { open: number; floor: number; offsetX: number; offsetY: number };

/** The lists that were made for each scene, to be filled again. */
const listsOf = new WeakMap<Scene, Record<'doors' | 'lifts' | 'pushWalls', Entry[]>>();

/**
 * Sets a scene's clock, doors, lifts, push walls and switches to how a world was a `share` of the
 * way through its last tick. Given the same scene each frame, it reuses what it made before.
 */
export function showWorld(world: World, share: number, scene: Scene = {}): Scene {
  const { state } = world;
  let lists = listsOf.get(scene);
  if (!lists) {
    lists = { doors: [], lifts: [], pushWalls: [] };
    listsOf.set(scene, lists);
  }
  for (let at = 0; at < state.doors.length; at++) {
    const door = state.doors[at];
    entryAt(lists.doors, at, door).open = lerp(door.lastOpen, door.open, share);
  }
  lists.doors.length = state.doors.length;

  let count = 0;
  for (let at = 0; at < state.lifts.length; at++) {
    const { cells, lastFloor, floor } = state.lifts[at];
    for (let cell = 0; cell < cells.length; cell++) {
      entryAt(lists.lifts, count++, cells[cell]).floor = lerp(lastFloor, floor, share);
    }
  }
  lists.lifts.length = count;

  for (let at = 0; at < state.pushWalls.length; at++) {
    const wall = state.pushWalls[at];
    const entry = entryAt(lists.pushWalls, at, wall);
    const offset = lerp(wall.lastOffset, wall.offset, share);
    entry.offsetX = wall.dx * offset;
    entry.offsetY = wall.dy * offset;
  }
  lists.pushWalls.length = state.pushWalls.length;

  scene.seconds = Math.max(state.ticks - 1 + share, 0) / TICKS_PER_SECOND;
  scene.doors = lists.doors;
  scene.lifts = lists.lifts;
  scene.pushWalls = lists.pushWalls;
  scene.switches = state.switches;
  scene.flipped = state.flipped;
  return scene;
}

function entryAt(list: Entry[], index: number, { x, y }: Cell): Entry {
  list[index] ??= { open: 0, floor: 0, offsetX: 0, offsetY: 0, x, y };
  list[index].x = x;
  list[index].y = y;
  return list[index];
}
