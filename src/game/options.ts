import type { Level, Pose, RendererOptions } from '../engine/index.ts';

/** A level, or a function that fetches it when its turn comes. */
export type LevelSource = Level | (() => Promise<Level>);

/** What `mountGame` takes. Give it `level` or `levels`. */
export interface GameOptions {
  level?: LevelSource;
  /** Levels to be played one after another. */
  levels?: readonly LevelSource[];
  /** Opens on a title screen with this name. Left out, the game opens in its first level. */
  title?: string;
  /** Where to begin the first level, in place of its own start. */
  start?: Pose;
  /** Adds a way out to the menus, such as back to an editor. `leave` should dispose of the game. */
  exit?: { label: string; leave(): void };
  /** Names the game's saves in the browser's storage. With `false` it stores none. */
  saves?: string | false;
  /** A back end, workers, lighting or mipmaps other than the renderer's own choice. */
  renderer?: Omit<RendererOptions, 'width' | 'height'>;
}

/** A game in a page. */
export interface Game {
  /** Whether a run is under way, paused or not, so that leaving the page would lose progress. */
  readonly inProgress: boolean;
  /** Gives it the keyboard, and lets it go on if it was waiting for that. */
  focus(): void;
  /** Takes it out of the page, and ends its workers, listeners, timers and sound. */
  dispose(): Promise<void>;
}
