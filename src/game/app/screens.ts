// The state machine of a game's screens. Its state is a stack: one main screen, and the dialogs that
// are open over it. Only the top one shows. A screen is plain data, and menus.ts makes its menu.
//
// To add a screen, give it a row in `ScreenData`, in `TRANSITIONS` and in the table of menus.ts.

import type { Pack } from '../rules/index.ts';
import type { LoadListener } from '../ui/menus/simple.ts';
import type { GameSource } from './games.ts';
import type { SaveEntry, SaveList } from './save-store.ts';
import type { Session } from './session.ts';

/** The screens, and the data of each. */
interface ScreenData {
  /** Nothing has been loaded, and the game has no title. */
  empty: unknown;
  /** `session` is a paused run that Continue resumes. Without one, Continue loads `newest`. */
  title: { game: GameSource; pack?: Pack; session?: Session; newest?: SaveEntry };
  /** The words before a level. */
  story: { session: Session };
  /** The only screen in which a run advances. */
  play: { session: Session };
  /** The run would play, but the game does not have the keyboard. */
  unfocused: { session: Session };
  /** The run waits for an answer to a page or a dialogue. */
  reading: { session: Session; reading: NonNullable<Session['reading']> };
  pause: { session: Session };
  /** The page has paused the run, and shows what it likes over it. */
  held: { session: Session };
  tally: { session: Session };
  victory: { session: Session };
  died: { session: Session };
  replayEnd: { session: Session };

  map: { session: Session };
  levels: { pack: Pack };
  settings: unknown;
  controls: unknown;
  saves: SaveList;
  deleteSave: { entry: SaveEntry };
  saveToFile: { session: Session };
  saveFailed: { session: Session; reason: string };
  messages: { session: Session };
  warnings: { session: Session };
  openLevel: unknown;
  chooseFile: { paths: readonly string[]; choose(path: string): void };
  loading: { cancel(): void; ended: AbortSignal; listeners: Set<LoadListener> };
  /** Asks before a run that could not be stored is replaced. */
  discardRun: { session: Session; reason: string; discard(): void; cancel(): void };
  error: { heading: string; error: unknown };
}

export type ScreenName = keyof ScreenData;

/** A screen with its data. */
export type Screen<Name extends ScreenName = ScreenName> = {
  [One in Name]: Readonly<{ name: One } & ScreenData[One]>;
}[Name];

interface Transition {
  /** A main screen replaces the whole stack. A dialog opens over the top screen. */
  kind: 'main' | 'dialog';
  /** The top screens from which it can be entered. From any other, the request is ignored. */
  from: readonly ScreenName[] | 'any';
}

const TRANSITIONS: Record<ScreenName, Transition> = {
  empty: { kind: 'main', from: [] },
  title: {
    kind: 'main',
    from: [
      'empty',
      'loading',
      'title',
      'play',
      'reading',
      'pause',
      'tally',
      'victory',
      'died',
      'replayEnd',
    ],
  },
  story: { kind: 'main', from: ['loading'] },
  play: {
    kind: 'main',
    from: ['loading', 'title', 'story', 'unfocused', 'reading', 'pause', 'held'],
  },
  unfocused: { kind: 'main', from: ['play'] },
  reading: { kind: 'main', from: ['play', 'reading'] },
  pause: { kind: 'main', from: ['story', 'play', 'reading'] },
  held: { kind: 'main', from: ['play', 'unfocused', 'reading', 'pause'] },
  tally: { kind: 'main', from: ['play'] },
  victory: { kind: 'main', from: ['play', 'tally'] },
  died: { kind: 'main', from: ['play'] },
  replayEnd: { kind: 'main', from: ['play'] },

  map: { kind: 'dialog', from: ['play', 'pause'] },
  levels: { kind: 'dialog', from: ['title'] },
  settings: { kind: 'dialog', from: ['title', 'pause'] },
  controls: { kind: 'dialog', from: ['settings'] },
  saves: { kind: 'dialog', from: ['title', 'pause', 'died'] },
  deleteSave: { kind: 'dialog', from: ['saves'] },
  saveToFile: { kind: 'dialog', from: ['pause'] },
  saveFailed: { kind: 'dialog', from: 'any' },
  messages: { kind: 'dialog', from: ['pause'] },
  warnings: { kind: 'dialog', from: ['pause'] },
  openLevel: { kind: 'dialog', from: ['title'] },
  chooseFile: { kind: 'dialog', from: 'any' },
  loading: { kind: 'dialog', from: 'any' },
  discardRun: { kind: 'dialog', from: ['loading'] },
  error: { kind: 'dialog', from: 'any' },
};

/** The screens that are open. Each change calls the machine's listener. */
export interface Screens {
  readonly main: Screen;
  readonly top: Screen;
  /** The run of the main screen, if it has one. */
  readonly session: Session | undefined;
  /** The open screen of this name, if any. */
  find<Name extends ScreenName>(name: Name): Screen<Name> | undefined;
  /** Enters a screen if the top screen allows it, and returns whether it did. */
  enter(screen: Screen): boolean;
  /** Enters a screen from the open screen `below`, and first closes the dialogs over that. */
  enterFrom(below: Screen, screen: Screen): boolean;
  /** Gives new data to the open screen of the same name, if there is one. */
  update(screen: Screen): void;
  /** Closes a dialog, if it is open, with the dialogs over it. */
  close(dialog: Screen): void;
}

/** Makes a machine in the screen `empty`. */
export function createScreens(onChange: () => void): Screens {
  let stack: readonly Screen[] = [{ name: 'empty' }];
  const top = (): Screen => stack[stack.length - 1];

  function change(next: readonly Screen[]): void {
    stack = next;
    onChange();
  }

  function enterFrom(below: Screen, screen: Screen): boolean {
    const { kind, from } = TRANSITIONS[screen.name];
    const at = stack.indexOf(below);
    if (at < 0 || (from !== 'any' && !from.includes(below.name))) return false;
    change(kind === 'main' ? [screen] : [...stack.slice(0, at + 1), screen]);
    return true;
  }

  return {
    get main(): Screen {
      return stack[0];
    },
    get top(): Screen {
      return top();
    },
    get session(): Session | undefined {
      return 'session' in stack[0] ? stack[0].session : undefined;
    },
    find: <Name extends ScreenName>(name: Name) =>
      stack.find((screen) => screen.name === name) as Screen<Name> | undefined,
    enter: (screen) => enterFrom(top(), screen),
    enterFrom,
    update(screen: Screen): void {
      const at = stack.findIndex(({ name }) => name === screen.name);
      if (at >= 0) change(stack.with(at, screen));
    },
    close(dialog: Screen): void {
      const at = stack.indexOf(dialog);
      if (at > 0) change(stack.slice(0, at));
    },
  };
}
