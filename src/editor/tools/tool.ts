// A tool is idle until it is pressed. The press gives a gesture, which is dragged and released.
// Tools only edit the document: the editor makes each gesture one undo step.

import type { Area } from '../../engine/index.ts';
import { indexOf } from '../../engine/level/cells.ts';
import { areaBetween, cellsAlong, type Point } from '../document/areas.ts';
import type { Turn } from '../document/turning.ts';
import type { IconName } from '../ui/icons.tsx';
import type { ToolContext } from './context.ts';

/** A pointer over the map. */
export interface Pointer extends Point {
  shift: boolean;
}

/** A tool between its press and its release. */
export interface Gesture {
  /** Called where the press was, and then at each move. */
  drag(pointer: Pointer): void;
  release?(): void;
  /** Turns or mirrors what the pointer carries. */
  turn?(turn: Turn): void;
  /** Shown in place of the tool's hint while it lasts. */
  hint?: string;
}

/** One button of the toolbox. */
export interface Tool {
  /** Its label, and the name of its icon. */
  name: IconName;
  /** The letter that picks it. */
  key: string;
  /** What it does, for its tooltip and the status line. */
  hint: string;
  /** What the palette offers while this is the chosen tool. */
  palette?: 'paints' | 'doors' | 'panes' | 'things' | 'lights' | 'heights';
  keepsSelection?: boolean;
  press?(editor: ToolContext, start: Pointer): Gesture | undefined;
  /** For a tool that edits nothing: sets the palette's choices, and gives the tool to go on with. */
  chooseNext?(editor: ToolContext, start: Pointer): Tool;
}

/** A gesture that takes back its last shape and draws a new one each time it enters a cell. */
export function redrawing(editor: ToolContext, draw: (pointer: Pointer) => void): Gesture {
  let last = '';
  return {
    drag(pointer) {
      const now = `${indexOf(editor.level, pointer)} ${pointer.shift}`;
      if (now === last) return;
      last = now;
      editor.document.revert();
      draw(pointer);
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
export function snapped({ x, y, shift }: Pointer): Point {
  const fine = (value: number): number =>
    Math.min(Math.round(value * 8) / 8, Math.floor(value) + 7 / 8);
  return shift ? { x: fine(x), y: fine(y) } : { x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 };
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
  return ((direction * 360) / directions / 180) * Math.PI;
}
