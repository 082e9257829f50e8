// The parts of one mounted game. The functions in flow/ lead a player from screen to screen with them.

import type { Input } from '../engine/index.ts';
import type { Chores } from './chores.ts';
import type { Hud } from './hud/hud.ts';
import type { Minimap } from './hud/minimap.ts';
import type { Notice } from './hud/notice.ts';
import type { Overlay } from './hud/overlay.ts';
import type { TouchControls } from './hud/touch.ts';
import type { MenuStack } from './menus/stack.ts';
import type { GameOptions, LevelSource } from './options.ts';
import type { Play } from './play.ts';
import type { Difficulty } from './rules/index.ts';
import type { Soundtrack } from './sound/soundtrack.ts';
import type { Saves } from './storage/saves.ts';
import type { Settings } from './storage/settings.ts';
import type { Theatre } from './theatre.ts';

/** All that one mounted game is made of. */
export interface Shell {
  readonly options: GameOptions;
  /** The game's own levels, which New game starts. */
  readonly levels: readonly LevelSource[];
  readonly settings: Settings;
  readonly motion: { reduced: boolean };
  readonly saves?: Saves;
  /** Aborted when the game is disposed. */
  readonly signal: AbortSignal;
  readonly stage: HTMLElement;
  readonly input: Input;
  readonly chores: Chores;
  readonly theatre: Theatre;
  readonly soundtrack: Soundtrack;
  readonly menus: MenuStack;
  readonly hud: Hud;
  readonly minimap: Minimap;
  readonly touch: TouchControls;
  readonly overlay: Overlay;
  readonly notice: Notice;
  /** The run that is on the screen, if one is. */
  play?: Play;
  difficulty: Difficulty;
  /** Whether the player last pointed with a mouse, and so wants it locked in play. */
  usesMouse: boolean;
  /** Whether something is being loaded. */
  loading: boolean;
  /** Brings the stage, the pointer, the sound and the frame loop in line with the state. */
  sync(): void;
}
