// A world as a renderer takes it, between two ticks.

import type { Cell, Scene } from '../level/scene.ts';
import { lerp } from '../math/scalar.ts';
import { TICKS_PER_SECOND } from './clock.ts';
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
  let count = 0;
  for (const door of state.doors) {
    entryAt(lists.doors, count++, door).open = lerp(door.lastOpen, door.open, share);
  }
  lists.doors.length = count;

  count = 0;
  for (const lift of state.lifts) {
    const floor = lerp(lift.lastFloor, lift.floor, share);
    for (const cell of lift.cells) entryAt(lists.lifts, count++, cell).floor = floor;
  }
  lists.lifts.length = count;

  count = 0;
  for (const wall of state.pushWalls) {
    const entry = entryAt(lists.pushWalls, count++, wall);
    const offset = lerp(wall.lastOffset, wall.offset, share);
    entry.offsetX = wall.dx * offset;
    entry.offsetY = wall.dy * offset;
  }
  lists.pushWalls.length = count;

  scene.seconds = Math.max(state.ticks - 1 + share, 0) / TICKS_PER_SECOND;
  scene.doors = lists.doors;
  scene.lifts = lists.lifts;
  scene.pushWalls = lists.pushWalls;
  scene.switches = state.switches;
  scene.flipped = state.flipped;
  return scene;
}

function entryAt(list: Entry[], index: number, { x, y }: Cell): Entry {
  list[index] ??= { x, y, open: 0, floor: 0, offsetX: 0, offsetY: 0 };
  list[index].x = x;
  list[index].y = y;
  return list[index];
}
