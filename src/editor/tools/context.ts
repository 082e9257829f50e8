// What a tool may read and change. `Editor` provides it.

import type { Signal } from '@preact/signals';
import type { Area, Cell, Level, Point, Pose } from '../../engine/index.ts';
import type { Copy } from '../document/clipboard.ts';
import type { LevelDocument } from '../document/document.ts';
import type { Project } from '../document/project.ts';
import type { Paints, Surface } from '../document/tiles.ts';
import type { Eye } from '../preview/eye.ts';
import type { Selection } from '../selection.ts';
import type { Shape } from '../shapes/outlines.ts';
import type { Roof } from '../shapes/roofs.ts';
import type { Storey } from '../shapes/storeys.ts';

/** How an outline is drawn: as a shape that a drag fills, or corner by corner. */
export type Outlining = Shape | 'corners';

/** The choices that name a texture. */
export const TEXTURE_CHOICES = [
  'wall',
  'floor',
  'ceiling',
  'door',
  'pane',
  'pillar',
  'deck',
  'bridge',
  'roof',
] as const;

/** What the tools put down, as chosen in the palette. */
export interface Choices extends Paints {
  /** Which of the three paints the brush, line, rectangle and fill use. */
  surface: Surface;
  door: string;
  pane: string;
  /** A built-in thing's type, or one of the project's pictures to stand as a decoration. */
  thing: string;
  lightColor: number;
  moves: 'floor' | 'ceiling' | 'both';
  direction: 1 | -1;
  spotlight: boolean;
  roomShape: Outlining;
  /** Left out, the usual one for the room's shape. */
  roomHeight: number | undefined;
  thickness: number;
  /** Left out, a wall or a pillar reaches the ceiling. */
  wallHeight: number | undefined;
  pillarHeight: number | undefined;
  pillar: string;
  pillarWidth: number;
  round: boolean;
  /** The texture of ramps and balconies. A bridge has another, and so is a shape of its own. */
  deck: string;
  bridge: string;
  /** How high a ramp climbs, and how far a balcony or a bridge is above the ground. */
  rise: number;
  width: number;
  spiral: boolean;
  turns: number;
  railings: boolean;
  balconyShape: Outlining;
  roof: string;
  roofShape: Roof['shape'];
  pitch: number;
  stamp: string;
  /** Quarter turns clockwise. */
  stampTurns: number;
  /** Whether a stamp of the maker's own brings its floor, ceiling and solid walls. */
  stampFloor: boolean;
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
  spotlight: false,
  roomShape: 'box',
  roomHeight: undefined,
  thickness: 0.25,
  wallHeight: undefined,
  pillarHeight: undefined,
  pillar: 'fluted',
  pillarWidth: 0.5,
  round: true,
  deck: 'limestone',
  bridge: 'planks',
  rise: 1.25,
  width: 1,
  spiral: false,
  turns: 0.75,
  railings: true,
  balconyShape: 'box',
  roof: 'roof-tiles',
  roofShape: 'gable',
  pitch: 0.75,
  stamp: 'Table',
  stampTurns: 0,
  stampFloor: true,
};

/** A message for the user. A warning stays until they dismiss it or give another command. */
export interface Notice {
  text: string;
  warning?: boolean;
  /** Whether it advises reloading the page. */
  needsReload?: boolean;
  /** Something else that the user may have meant. */
  offer?: { label: string; run(): void };
}

/** The lines that show what a gesture will build, and a few words on its size. */
export interface Sketch {
  lines: Point[][];
  label: string;
}

/** The part of the editor's state that tools use. */
export interface ToolContext {
  readonly project: Project;
  readonly document: LevelDocument;
  readonly level: Level;
  readonly choices: Signal<Choices>;
  readonly selection: Signal<Selection | undefined>;
  /** The rectangle that a drag spans. */
  readonly outline: Signal<Area | undefined>;
  readonly sketch: Signal<Sketch | undefined>;
  readonly storey: Signal<Storey>;
  /** The switch that waits for a click on its target. */
  readonly linking: Signal<Cell | undefined>;
  /** The open trigger, by its place in the level's list. */
  readonly trigger: Signal<{ index: number } | undefined>;
  readonly clipboard: Signal<Copy | undefined>;
  readonly eye: Signal<Eye>;
  readonly notice: Signal<Notice | undefined>;
  choose(choices: Partial<Choices>): void;
  /** Moves the eye of the 3D view. A `z` counts from the floor, and with none it stands on the storey. */
  lookFrom(pose: Pose & { z?: number }): void;
}
