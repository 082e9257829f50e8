// What a tool may read and change. `Editor` provides it.

import type { Signal } from '@preact/signals';
import type { Area, Cell, Level, Pose } from '../../engine/index.ts';
import type { Block } from '../document/blocks.ts';
import type { LevelDocument } from '../document/document.ts';
import type { Paints, Surface } from '../document/tiles.ts';
import type { Eye } from '../preview/eye.ts';
import type { Selection } from '../selection.ts';

/** What the tools put down, as chosen in the palette. */
export interface Choices extends Paints {
  /** Which of the three paints the brush, line, rectangle and fill use. */
  surface: Surface;
  door: string;
  pane: string;
  /** A built-in thing's type, or one of the level's pictures to stand as a decoration. */
  thing: string;
  lightColor: number;
  moves: 'floor' | 'ceiling' | 'both';
  direction: 1 | -1;
}

/** The choices of a page that has just opened. */
export const DEFAULT_CHOICES: Choices = {
  surface: 'wall',
  wall: 'stone',
  floor: 'flagstones',
  ceiling: 'planks',
  door: 'door',
  pane: 'bars',
  thing: 'imp',
  lightColor: 0xffd9a0,
  moves: 'floor',
  direction: 1,
};

/** A message for the user. A warning stays until they dismiss it or give another command. */
export interface Notice {
  text: string;
  warning?: boolean;
  /** Whether it advises reloading the page. */
  needsReload?: boolean;
}

/** The part of the editor's state that tools use. */
export interface ToolContext {
  readonly document: LevelDocument;
  readonly level: Level;
  readonly choices: Signal<Choices>;
  readonly selection: Signal<Selection | undefined>;
  /** The rectangle that a drag spans. */
  readonly outline: Signal<Area | undefined>;
  /** The switch that waits for a click on its target. */
  readonly linking: Signal<Cell | undefined>;
  readonly clipboard: Signal<Block | undefined>;
  readonly eye: Signal<Eye>;
  readonly notice: Signal<Notice | undefined>;
  choose(choices: Partial<Choices>): void;
  /** Moves the eye of the 3D view. */
  lookFrom(pose: Pose): void;
}
