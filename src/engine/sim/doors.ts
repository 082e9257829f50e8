// Sliding doors, by the rules in level/body.ts.

import { panelAxis, tileAt } from '../level/cells.ts';
import type { Cell } from '../level/scene.ts';
import type { Tile } from '../level/tile.ts';
import { approach } from '../math/scalar.ts';
import { holdsBody } from './bodies.ts';
import { announce, cellIndex, type DoorState, type World } from './world.ts';

/** The share of its way that a door slides in a tick. */
const SPEED = 1 / 32;

/** Ticks from being opened to starting to shut. */
const OPEN_TICKS = 270;

/** Ticks that it waits again after finding something in its way. */
const RETRY_TICKS = 45;

/** How far the door at a point is open, from 0 to 1. A pane gives 0, and any other cell 1. */
export function openingAt(world: World, x: number, y: number): number {
  const tile = tileAt(world.level, x, y);
  return tile ? gapOf(world, tile, x, y) : 1;
}

/** `openingAt`, for a cell that is known to be a `tile`. */
export function gapOf(world: World, tile: Tile, x: number, y: number): number {
  if (tile.pane) return 0;
  if (!tile.door) return 1;
  return world.index.doors.get(cellIndex(world.level, x, y))?.open ?? (tile.door.open ? 1 : 0);
}

/** Opens the door at a point for a while, whatever its lock, with the like doors in line with it. */
export function openDoor(world: World, x: number, y: number): void {
  const { level } = world;
  const door = tileAt(level, x, y)?.door;
  if (!door) return;
  const axis = panelAxis(level, x, y);
  const first = { x: Math.floor(x), y: Math.floor(y) };
  if (!isOpening(doorState(world, first))) announce(world, 'door-open', first);
  for (const way of [-1, 1]) {
    for (const cell = { ...first }; ; cell[axis] += way) {
      const other = tileAt(level, cell.x, cell.y)?.door;
      if (!other || other.key !== door.key || !other.remote !== !door.remote) break;
      if (panelAxis(level, cell.x, cell.y) !== axis) break;
      doorState(world, cell).wait = OPEN_TICKS;
    }
  }
}

/** Turns a door the other way for good, as a switch does. */
export function toggleDoor(world: World, cell: Cell): void {
  const door = doorState(world, cell);
  door.held = !door.held;
  door.wait = 0;
  announce(world, door.held ? 'door-open' : 'door-close', cell);
}

/** Slides the doors for a tick, and forgets those that are back as the level has them. */
export function stepDoors(world: World): void {
  const { doors } = world.state;
  for (let at = doors.length - 1; at >= 0; at--) {
    const door = doors[at];
    const wasOpening = isOpening(door);
    if (door.wait > 0) door.wait--;
    if (!isOpening(door) && door.open > 0) {
      if (holdsBody(world, door)) door.wait = RETRY_TICKS;
      if (isOpening(door) !== wasOpening) {
        announce(world, wasOpening ? 'door-close' : 'door-open', door);
      }
    }
    door.lastOpen = door.open;
    door.open = approach(door.open, isOpening(door) ? 1 : 0, SPEED);
    const resting = door.open === door.lastOpen && door.wait === 0;
    if (resting && door.held === startsOpen(world, door)) forgetDoor(world, door);
  }
}

/** Puts a door back as the level has it. */
export function forgetDoor(world: World, door: DoorState): void {
  world.state.doors.splice(world.state.doors.lastIndexOf(door), 1);
  world.index.doors.delete(cellIndex(world.level, door.x, door.y));
}

function isOpening(door: DoorState): boolean {
  return door.held || door.wait > 0;
}

function startsOpen(world: World, { x, y }: Cell): boolean {
  return tileAt(world.level, x, y)?.door?.open === true;
}

function doorState(world: World, cell: Cell): DoorState {
  const key = cellIndex(world.level, cell.x, cell.y);
  let door = world.index.doors.get(key);
  if (!door) {
    const held = startsOpen(world, cell);
    door = { x: cell.x, y: cell.y, open: Number(held), lastOpen: Number(held), held, wait: 0 };
    world.state.doors.push(door);
    world.index.doors.set(key, door);
  }
  return door;
}
