// A level in motion. `WorldState` holds only what differs from the level's start, so a tick costs
// what moves, whatever the size of the map. The rest of a `World` is indexes made from the two.

import type { Level } from '../level/level.ts';
import type { Cell } from '../level/scene.ts';
import type { Tile } from '../level/tile.ts';

/** A place in space. */
export interface Point {
  x: number;
  y: number;
  z: number;
}

/** An upright cylinder that stands in a world. `z` is the height of its feet. */
export interface Body extends Point {
  /** Its index in the world's `bodies`, which `addBody` sets. */
  id: number;
  /** Half a cell at most. */
  radius: number;
  /** Under a low ceiling it ducks to `BODY_HEIGHT`. At 0 it lies flat: push walls slide over it. */
  height: number;
  /** The tallest step that it walks up. */
  climb: number;
  /** Whether it stops rays and other solid bodies. Any body holds a door open and rides a lift. */
  solid: boolean;
  removed: boolean;
  /** Cells a second downward. 0 on the ground. */
  fall: number;
  /** How far below `z` it is drawn. This eases it up a step. */
  dip: number;
  /** The last tick in which it moved, and where it was drawn before that. */
  movedAt: number;
  lastX: number;
  lastY: number;
  lastZ: number;
}

/** A door that is not as the level has it. */
export interface DoorState extends Cell {
  open: number;
  lastOpen: number;
  /** Whether it comes to rest open. */
  held: boolean;
  /** Ticks for which it still opens or stands open, though it is not held. */
  wait: number;
}

/** A lift that has been worked. */
export interface LiftState {
  cells: Cell[];
  floor: number;
  lastFloor: number;
  /** The floor that it is bound for, and the one that it left. */
  goal: number;
  origin: number;
  /** Ticks for which its rider has stood on it, and the last of them. */
  boarding: number;
  riddenAt: number;
}

/** A wall that has been pushed from its cell along `dx`, `dy`. */
export interface PushWallState extends Cell {
  dx: number;
  dy: number;
  /** Cells that it has slid, and the whole number that it is sliding to. */
  offset: number;
  lastOffset: number;
  goal: number;
  stopped: boolean;
}

/** All that changes in a world, as plain data that survives JSON. */
export interface WorldState<B extends Body = Body> {
  ticks: number;
  bodies: B[];
  doors: DoorState[];
  lifts: LiftState[];
  pushWalls: PushWallState[];
  /** The switches that are thrown. */
  switches: Cell[];
  /** The tags that switches have left the other way. */
  flipped: string[];
}

/** Something that a world did in this tick, and where: a cue for a sound. */
export interface WorldEvent {
  type: 'door-open' | 'door-close' | 'lift-start' | 'lift-stop' | 'push-wall' | 'switch';
  x: number;
  y: number;
}

/** A level with its doors, lifts, push walls, switches and bodies. */
export interface World<B extends Body = Body> {
  readonly level: Level;
  readonly state: WorldState<B>;
  /** What has happened since `stepWorld` was last called. */
  readonly events: WorldEvent[];
  /** The engine's own ways into `state`, by cell. */
  readonly index: {
    doors: Map<number, DoorState>;
    lifts: Map<number, LiftState>;
    /** A pushed wall is under its own cell and every cell that it has entered. */
    pushWalls: Map<number, PushWallState[]>;
    tagged: Map<string, Set<number>>;
    /** Lists of the bodies in each cell, last id first. An entry is an id plus 1, or 0 to end. */
    firstBody: Int32Array;
    nextBody: number[];
  };
}

/** The index in a level's `cells` of a point on its map. */
export function cellIndex(level: Level, x: number, y: number): number {
  return Math.floor(y) * level.width + Math.floor(x);
}

/** The height of the floor under a point now, whose cell is known to be a `tile`. */
export function floorOf(world: World, tile: Tile, x: number, y: number): number {
  return ((tile.lift && world.index.lifts.get(cellIndex(world.level, x, y))) || tile).floor;
}

/** Tells of something that happened in the middle of a cell. */
export function announce(world: World, type: WorldEvent['type'], { x, y }: Cell): void {
  world.events.push({ type, x: x + 0.5, y: y + 0.5 });
}

/** The four steps to the cells beside one. */
export const SIDES: readonly Cell[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];
