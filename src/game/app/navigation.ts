// The steps from screen to screen that take more than entering one: starting, opening, loading,
// ending a level, and going to the title.

import type { Level } from '../../engine/index.ts';
import type { Difficulty } from '../rules/index.ts';
import { pickFiles } from '../ui/files.ts';
import type { Notice } from '../ui/notice.ts';
import type * as Lazy from './lazy.ts';
import type { Loader } from './loader.ts';
import type { Playable } from './opened-files.ts';
import type { GameOptions, LevelSource, Link, Opening, OpeningDetails } from './options.ts';
import type { SaveEntry } from './save-store.ts';
import type { Saving } from './saving.ts';
import type { Screen, Screens } from './screens.ts';
import type { Session } from './session.ts';

/** What a player, or the page, can ask a game to do. */
export interface Navigation {
  /** The difficulty of the next new run. */
  difficulty: Difficulty;
  /** The links of the opening that is being played. */
  readonly links: readonly Link[];
  /** Starts the game's own levels. With `throws`, an error goes to the caller. */
  newGame(throws?: boolean): Promise<void>;
  explore(showcase: LevelSource): Promise<void>;
  open(opening: Opening, isDemo?: boolean): Promise<void>;
  /** Asks for files or a folder, and opens them. */
  pickAndOpen(folder?: boolean): Promise<void>;
  loadSave(entry: SaveEntry): Promise<void>;
  restart(session: Session): Promise<void>;
  proceed(session: Session): Promise<void>;
  playAgain(session: Session): Promise<void>;
  /** Goes to what follows the last tick of a level. */
  endLevel(session: Session): void;
  showTitle(): Promise<void>;
}

interface NavigationSetup {
  options: Pick<GameOptions, 'difficulty' | 'rules' | 'start'>;
  levels: readonly LevelSource[];
  screens: Screens;
  load: Loader;
  saving: Saving | undefined;
  notice: Notice;
}

/** What to say of the warnings of some levels, if they have any. */
function summaryOfWarnings(levels: readonly Level[]): string | undefined {
  const warnings = levels.flatMap((level) => level.warnings);
  if (warnings.length === 0) return undefined;
  const missing = warnings.some(({ code }) => code === 'missing-image');
  const count = warnings.length === 1 ? 'a warning' : `${warnings.length} warnings`;
  const advice = missing ? ' To bring its images too, open its whole folder.' : '';
  return `This level has ${count}: see the menu.${advice}`;
}

/** Makes a game's navigation. */
export function createNavigation(setup: NavigationSetup): Navigation {
  const { options, screens, load, saving, notice } = setup;
  const { rules } = options;
  /** The opening that the present session came from. */
  let opened: OpeningDetails | undefined;

  function setOpened(next: OpeningDetails | undefined): void {
    if (next !== opened) opened?.onLeave?.();
    opened = next;
  }

  function autosave(session: Session): void {
    saving?.inBackground(saving.progress.autosave(session));
  }

  function startLevels(
    sources: readonly LevelSource[],
    origin: 'own' | 'showcase',
    throws = false,
  ): Promise<void> {
    const start = origin === 'own' ? options.start : undefined;
    const { difficulty } = navigation;
    return load({
      kind: 'level',
      throws,
      prepare: ({ Session }, signal) =>
        Session.ofLevels(sources, origin, { difficulty, rules, start }, signal),
      onStart(session: Session): void {
        setOpened(undefined);
        autosave(session);
      },
    });
  }

  /** Makes the session of something that was opened. */
  function sessionOf(
    { Session }: typeof Lazy,
    playable: Playable,
    isDemo: boolean,
    signal: AbortSignal,
  ): Promise<Session> {
    if (playable.kind === 'save') return Session.ofSave(playable.bytes);
    if (playable.kind === 'replay')
      return Session.ofReplay(playable.bytes, isDemo ? 'demo' : 'opened');
    const { difficulty } = navigation;
    return Session.ofLevels(playable.levels, 'opened', { difficulty, rules }, signal);
  }

  /** Plays what an opening gives. If that is several files, the player chooses one: `chosenPath`. */
  function open(opening: OpeningDetails, isDemo: boolean, chosenPath?: string): Promise<void> {
    let playable: Playable;
    return load({
      kind: 'file',
      async prepare(lazy, signal): Promise<Session | Screen<'chooseFile'>> {
        const given = await opening.load(signal);
        if (given instanceof Map) {
          const paths = chosenPath ? [chosenPath] : lazy.playablePaths(given);
          const choose = (path: string): Promise<void> =>
            open({ ...opening, load: async () => given }, false, path);
          if (paths.length > 1) return { name: 'chooseFile', paths, choose };
          playable = await lazy.readPlayable(paths[0], given, !isDemo);
        } else playable = { kind: 'levels', levels: given };
        return sessionOf(lazy, playable, isDemo, signal);
      },
      onStart(session: Session): void {
        setOpened(opening);
        if (playable.kind === 'save')
          saving?.inBackground(saving.progress.keepFile(session, playable));
        if (playable.kind !== 'levels') return;
        autosave(session);
        const summary = summaryOfWarnings(playable.levels);
        if (summary) notice.say(summary);
      },
      onCancel: opening.onLeave,
    });
  }

  const navigation: Navigation = {
    difficulty: options.difficulty ?? 'normal',
    get links(): readonly Link[] {
      return opened?.links ?? [];
    },
    newGame: (throws) => startLevels(setup.levels, 'own', throws),
    explore: (showcase) => startLevels([showcase], 'showcase'),
    open: (opening, isDemo = false) =>
      open(typeof opening === 'function' ? { load: opening } : opening, isDemo),
    async pickAndOpen(folder = false): Promise<void> {
      const picking = pickFiles({ folder });
      const cancelled = await picking.then(
        ({ size }) => size === 0,
        () => false,
      );
      if (!cancelled) await navigation.open(() => picking);
    },
    async loadSave(entry: SaveEntry): Promise<void> {
      if (!saving) return;
      // It is read first, because keeping the present run may replace it.
      const reading = saving.read(entry.slot);
      reading.catch(() => {});
      await load({
        kind: 'save',
        prepare: async ({ Session }) => Session.ofSave(await reading),
        onStart(session: Session): void {
          if (opened && session.gameId !== screens.session?.gameId) setOpened(undefined);
          saving.progress.begin(session, entry);
        },
      });
    },
    restart: (session) =>
      load({
        kind: 'level',
        prepare: () => session.restart(),
        onStart: (restarted) => saving?.progress.begin(restarted),
      }),
    proceed: (session) =>
      load({
        kind: 'level',
        continues: true,
        prepare: (_, signal) => session.proceed(signal),
        onStart: autosave,
      }),
    playAgain: (session) =>
      load({ kind: 'level', prepare: (_, signal) => session.playAgain(signal), onStart: autosave }),
    endLevel(session: Session): void {
      const { outcome, run } = session;
      if (session.replayGoesOn) void navigation.proceed(session);
      else if (session.origin === 'demo') void navigation.restart(session);
      else if (session.isReplay) screens.enter({ name: 'replayEnd', session });
      else if (outcome === 'died') screens.enter({ name: 'died', session });
      else screens.enter({ name: run.levels.length === 1 ? 'victory' : 'tally', session });
    },
    async showTitle(): Promise<void> {
      const newest = await saving?.newest();
      const { session } = screens;
      const resumes = session?.inProgress && session.canSave && session.origin !== 'showcase';
      const entered = screens.enter({
        name: 'title',
        session: resumes ? session : undefined,
        newest,
      });
      if (entered && session?.origin === 'demo') setOpened(undefined);
    },
  };
  return navigation;
}
