import type { Level, Pose, RendererOptions } from '../../engine/index.ts';
import type { Difficulty, Rules, Run } from '../rules/index.ts';
import type { Files } from '../ui/files.ts';

/** A level, or a function that fetches it. `signal` aborts if the level is no longer wanted. */
export type LevelSource = Level | ((signal: AbortSignal) => Promise<Level>);

/** A link to another page. */
export interface Link {
  label: string;
  href: string;
}

/** Gives levels, or files that include a level, a save or a replay. `signal` aborts on Cancel. */
export type OpeningSource = (signal: AbortSignal) => Promise<Files | readonly Level[]>;

/** Something to play other than a game's own levels, and what belongs to it. */
export interface OpeningDetails {
  load: OpeningSource;
  /** The menus offer these while it is played. */
  links?: readonly Link[];
  /** Called when the player cancels its loading, leaves its demo, or starts something else. */
  onLeave?(): void;
}

/** Something to play other than a game's own levels. */
export type Opening = OpeningSource | OpeningDetails;

/** What `mountGame` takes. Give it `level` or `levels`. */
export interface GameOptions {
  level?: LevelSource;
  /** Levels to be played one after another. */
  levels?: readonly LevelSource[];
  /** Opens on a title screen with this name. Left out, the game opens in its first level. */
  title?: string;
  /** Left out, `normal`. A title screen lets the player choose. */
  difficulty?: Difficulty;
  /** Monsters, weapons and items to add to the built-in tables, or to replace their rows. */
  rules?: Partial<Rules>;
  /** Where to begin the first level, in place of its own start. */
  start?: Pose;
  /** Adds a way out to the menus, such as back to an editor. `leave` should dispose of the game. */
  exit?: { label: string; leave(): void };
  /** The name of the game's saves in the browser's storage. With `false` it stores none. */
  saves?: string | false;
  /** A level that is shown behind the title, and can be explored. Left out, the first is shown. */
  showcase?: LevelSource;
  /** Other pages, for the title to link to. */
  links?: readonly Link[];
  /** Whether files can be dropped on the game, and its title offers to open a level. */
  opensLevels?: boolean;
  /** What to open at once, in place of the title or the first level. */
  opening?: Opening;
  /** If the `opening` is a replay, plays it in a loop, with or without the focus. */
  demo?: boolean;
  /** A back end, workers, lighting or mipmaps other than the renderer's own choice. */
  renderer?: Omit<RendererOptions, 'width' | 'height'>;
}

/** A game in a page. */
export interface Game {
  /** Whether the player has a run that is not yet won, paused or not. */
  readonly inProgress: boolean;
  /** The run on the screen, played or watched. It is only for reading, such as a score. */
  readonly run: Run | undefined;
  /** Gives it the keyboard, and starts it if it was waiting for that. */
  focus(): void;
  /** Plays what `opening` gives. If that fails, the player is told why and the game is as it was. */
  open(opening: Opening): Promise<void>;
  /** Takes it out of the page, and ends its workers, listeners, timers and sound. */
  dispose(): Promise<void>;
}
