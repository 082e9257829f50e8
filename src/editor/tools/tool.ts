// A tool is idle until it is pressed. The press gives a gesture, which is dragged and released.
// Tools only edit the document: the editor makes each gesture one undo step.

import { type Area, toRadians } from '../../engine/index.ts';
import { indexOf } from '../../engine/level/cells.ts';
import { areaBetween, cellsAlong, type Point } from '../document/areas.ts';
import { Refusal } from '../document/document.ts';
import { floorNear } from '../document/tiles.ts';
import type { Turn } from '../document/turning.ts';
import type { Aim } from '../preview/aim.ts';
import { heightAt } from '../shapes/planes.ts';
import { deckNear, footingAt, groundAt, STOREY_REACH, type Storey } from '../shapes/storeys.ts';
import type { IconName } from '../ui/icons.tsx';
import type { ToolContext } from './context.ts';

/** A pointer over the map, or at the place on the map that it is over in the 3D view. */
export interface Pointer extends Point {
  shift: boolean;
  /** In the 3D view: what it is on, and the height of the floor there. */
  aim?: Aim;
  floor?: number;
}

/** A tool between its press and its release. */
export interface Gesture {
  /** Called where the press was, and then at each move. */
  drag(pointer: Pointer): void;
  /** If it gives `'goes on'`, the gesture follows the pointer until the next release. */
  release?(): unknown;
  /** In the 3D view, whether the pointer is on the surface under it. Otherwise it keeps its first height. */
  followsSurfaces?: boolean;
  /** Turns or mirrors what the pointer carries. */
  turn?(turn: Turn): void;
  /** Shown in place of the tool's hint while it lasts. */
  hint?: string;
}

/** Cells in front of a wall at which a thing or a light is put. */
const WALL_CLEARANCE = 0.35;

/** One button of the toolbox. */
export interface Tool {
  /** Its label, and the name of its icon. */
  name: IconName;
  /** The letter that picks it. */
  key: string;
  /** What it does, for its tooltip and the status line. */
  hint: string;
  /** The same for the 3D view, if it differs there. */
  viewHint?: string;
  /** What the palette offers while this is the chosen tool. */
  palette?:
    | 'paints'
    | 'doors'
    | 'panes'
    | 'things'
    | 'lights'
    | 'heights'
    | 'walls'
    | 'pillars'
    | 'ramps'
    | 'balconies'
    | 'bridges'
    | 'roofs'
    | 'triggers'
    | 'stamps';
  keepsSelection?: boolean;
  /**
   * Whether the second click of a double click is ignored. It would add a second of something, or
   * work on what the first uncovered.
   */
  ignoresDoubleClick?: boolean;
  /** The cells that a press would cover, if they are more than one. */
  footprint?(editor: ToolContext, pointer: Pointer): Area | undefined;
  press?(editor: ToolContext, start: Pointer): Gesture | undefined;
  /** For a tool that edits nothing: sets the palette's choices, and gives the tool to go on with. */
  chooseNext?(editor: ToolContext, start: Pointer): Tool;
}

/** A request that the user point at something. It takes the next press in place of the tool. */
export type Pointing = Required<Pick<Tool, 'hint' | 'press'>>;

/**
 * A gesture that takes back its last shape and draws a new one each time `keyOf` changes, which by
 * default is as it enters a cell. Where a later shape is refused, the last good one stays.
 */
export function redrawing(
  editor: ToolContext,
  draw: (pointer: Pointer) => void,
  keyOf = (pointer: Pointer): string => `${indexOf(editor.level, pointer)} ${pointer.shift}`,
): Gesture & { redraw(pointer: Pointer): void } {
  let key: string | undefined;
  let good: Pointer | undefined;
  const redraw = (pointer: Pointer): void => {
    editor.document.revert();
    try {
      draw(pointer);
      good = pointer;
    } catch (error) {
      if (!good || !(error instanceof Refusal)) throw error;
      editor.document.revert();
      draw(good);
    }
  };
  return {
    redraw,
    drag(pointer) {
      const now = keyOf(pointer);
      if (now !== key) redraw(pointer);
      key = now;
    },
  };
}

/** A gesture that spans a rectangle from where it began. */
export function spanning(
  editor: ToolContext,
  start: Point,
  draw: (area: Area, pointer: Pointer) => void,
): Gesture {
  return redrawing(editor, (pointer) => {
    const area = areaBetween(start, pointer);
    editor.outline.value = area;
    draw(area, pointer);
  });
}

/** A gesture that passes over cells, with no gaps however fast the pointer moves. */
export function stroking(
  editor: ToolContext,
  start: Point,
  touch: (cells: number[]) => void,
): Gesture {
  let last = start;
  return {
    drag(pointer) {
      touch(cellsAlong(editor.level, last, pointer));
      last = pointer;
    },
  };
}

/** Where a marker goes: the middle of the cell, or with Shift the nearest eighth of one. */
function snapped({ x, y, shift }: Pointer): Point {
  const fine = (value: number): number =>
    Math.min(Math.round(value * 8) / 8, Math.floor(value) + 7 / 8);
  return shift ? { x: fine(x), y: fine(y) } : { x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 };
}

/** Where a marker goes. In the 3D view that is the nearest eighth of a cell, in front of a wall that is pointed at, or on top of a deck's edge. */
export function placeFor(pointer: Pointer): Point {
  if (!pointer.aim) return snapped(pointer);
  const { normalX, normalY, normalZ, z } = pointer.aim.hit;
  const isUnderFloor = (pointer.floor ?? z) > z;
  const away = normalZ !== 0 ? 0 : isUnderFloor ? -WALL_CLEARANCE : WALL_CLEARANCE;
  return snapped({ x: pointer.x + normalX * away, y: pointer.y + normalY * away, shift: true });
}

/** A gesture that turns something to face the pointer, in steps of 15°, once it has left `from`. */
export function aiming(from: Point, turn: (angle: number) => void): Gesture {
  return {
    hint: 'Drag to turn it.',
    drag({ x, y }) {
      if (Math.hypot(x - from.x, y - from.y) > 0.75) turn(bearing(from, { x, y }, 24));
    },
  };
}

/** The angle from one point to another, as the nearest of so many directions. */
export function bearing(from: Point, to: Point, directions: number): number {
  const turns = Math.atan2(to.y - from.y, to.x - from.x) / (2 * Math.PI);
  const direction = (Math.round(turns * directions) + directions) % directions;
  return toRadians((direction * 360) / directions);
}

/** The storey that a pointer works on: the one that it is over in the 3D view, or the one chosen on the map. */
export function storeyOf({ storey }: ToolContext, pointer: Pointer): Storey {
  return pointer.floor ?? storey.value;
}

/** The height of the floor that is under a pointer, or beside it if it is on a wall. */
export function floorUnderPointer(editor: ToolContext, pointer: Pointer): number {
  const { level } = editor;
  const footing = footingAt(level, pointer, storeyOf(editor, pointer));
  return footing?.floor ?? floorNear(level, pointer)?.floor ?? 0;
}

/** The height at which a stamp stands: on the ground, or on a deck if an upper storey is worked on. */
export function standingHeightAt(editor: ToolContext, pointer: Pointer): number {
  const storey = storeyOf(editor, pointer);
  const deck = storey !== undefined && deckNear(editor.level, pointer, storey);
  const ground = groundAt(editor.level, pointer);
  const z = deck ? heightAt(deck, [pointer.x, pointer.y]) : ground;
  return z > ground + STOREY_REACH ? z : ground;
}

/** The height of a new balcony or bridge: that of the upper storey that is worked on, or as the palette has it. */
export function deckHeightAt(editor: ToolContext, pointer: Pointer): number {
  const ground = floorNear(editor.level, pointer)?.floor ?? 0;
  const storey = storeyOf(editor, pointer) ?? ground;
  return storey > ground + STOREY_REACH ? storey : ground + editor.choices.value.rise;
}
