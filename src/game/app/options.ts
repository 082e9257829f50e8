import type { Level, Pose, RendererOptions } from '../../engine/index.ts';
import type { Difficulty, Rules, Run } from '../rules/index.ts';
import type { Files } from '../ui/files.ts';

/** A level, or a function that fetches it when its turn comes. */
export type LevelSource = Level | (() => Promise<Level>);

/** Something other than a game's own levels: a level, a save or a replay among files, or levels. */
export type Opening = () => Promise<Files | readonly Level[]>;

/** What `mountGame` takes. Give it `level` or `levels`. */
export interface GameOptions {
  level?: LevelSource;
  /** Levels to be played one after another. */
  levels?: readonly LevelSource[];
  /** Opens on a title screen with this name. Left out, the game opens in its first level. */
  title?: string;
  /** Left out, `normal`. A title screen lets the player choose. */
  difficulty?: Difficulty;
  /** Monsters, weapons and items to add to the built-in tables, or to put in place of their rows. */
  rules?: Partial<Rules>;
  /** Where to begin the first level, in place of its own start. */
  start?: Pose;
  /** Adds a way out to the menus, such as back to an editor. `leave` should dispose of the game. */
  exit?: { label: string; leave(): void };
  /** Names the game's saves in the browser's storage. With `false` it stores none. */
  saves?: string | false;
  /** A level to stand behind the title, and to be explored from it. Left out, the first one stands there. */
  showcase?: LevelSource;
  /** Other pages, for the title to link to. */
  links?: readonly { label: string; href: string }[];
  /** Whether files can be dropped on the game, and its title offers to open a level. */
  opensLevels?: boolean;
  /** What to open at once, in place of the title or the first level. */
  opening?: Opening;
  /** Plays a replay that is the `opening` over and over, with or without the focus. */
  demo?: boolean;
  /** A back end, workers, lighting or mipmaps other than the renderer's own choice. */
  renderer?: Omit<RendererOptions, 'width' | 'height'>;
}

/** A game in a page. */
export interface Game {
  /** Whether a run is under way, paused or not, so that leaving the page would lose progress. */
  readonly inProgress: boolean;
  /** The run on the screen, played or watched. It is there to be read, as for a score. */
  readonly run: Run | undefined;
  /** Gives it the keyboard, and lets it go on if it was waiting for that. */
  focus(): void;
  /** Plays what `opening` gives. If that fails, the player is told why and the game is as it was. */
  open(opening: Opening): Promise<void>;
  /** Takes it out of the page, and ends its workers, listeners, timers and sound. */
  dispose(): Promise<void>;
}
