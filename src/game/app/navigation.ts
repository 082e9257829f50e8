// The steps from screen to screen that take more than entering one: starting, opening, loading,
// ending a level, and going to the title.

import type { Level } from '../../engine/index.ts';
import type { Difficulty } from '../rules/index.ts';
import { createPack, isPack, type Pack } from '../rules/pack.ts';
import { pickFiles } from '../ui/files.ts';
import type { Notice } from '../ui/notice.ts';
import { fetchLevel, type GameSource, openedGameOf } from './games.ts';
import type * as Lazy from './lazy.ts';
import type { Loader } from './loader.ts';
import type { Playable } from './opened-files.ts';
import type { GameOptions, LevelSource, Link, Opening, OpeningDetails } from './options.ts';
import type { LevelRecord } from './records.ts';
import type { SaveEntry } from './save-store.ts';
import type { Saving } from './saving.ts';
import type { Screen, Screens } from './screens.ts';
import type { Session, SessionOptions } from './session.ts';

/** What a player, or the page, can ask a game to do. */
export interface Navigation {
  /** The difficulty of the next new run. */
  difficulty: Difficulty;
  /** The game that the title stands for: the page's own, or the pack that is being played. */
  readonly game: GameSource;
  /** The links of the opening that is being played. */
  readonly links: readonly Link[];
  /** Starts the title's game. With `throws`, an error goes to the caller. */
  newGame(throws?: boolean): Promise<void>;
  /** Lists the levels of the title's game. */
  showLevels(): Promise<void>;
  /** Starts the title's game at a level that has been reached. */
  startAt(record: LevelRecord): Promise<void>;
  explore(showcase: LevelSource): Promise<void>;
  open(opening: Opening, isDemo?: boolean): Promise<void>;
  /** Asks for files or a folder, and opens them. */
  pickAndOpen(folder?: boolean): Promise<void>;
  loadSave(entry: SaveEntry): Promise<void>;
  restart(session: Session): Promise<void>;
  proceed(session: Session): Promise<void>;
  playAgain(session: Session): Promise<void>;
  /** Goes to what follows a tick after which a run cannot go on by itself. */
  stop(session: Session): void;
  showTitle(): Promise<void>;
  /** Leaves a pack that was opened, for the page's own game. */
  showOwnGame(): Promise<void>;
}

interface NavigationSetup {
  options: Pick<GameOptions, 'difficulty' | 'rules' | 'start' | 'stage'>;
  own: GameSource;
  screens: Screens;
  load: Loader;
  saving: Saving | undefined;
  notice: Notice;
}

/** What to say of the warnings of a pack, if it has any. */
function summaryOfWarnings(pack: Pack): string | undefined {
  const warnings = [pack, ...pack.levels].flatMap((part) => part.warnings ?? []);
  if (warnings.length === 0) return undefined;
  const missing = warnings.some(({ code }) => code === 'missing-image');
  const count = warnings.length === 1 ? 'a warning' : `${warnings.length} warnings`;
  const advice = missing ? ' To bring its images too, open its whole folder.' : '';
  return `This ${pack.title ? 'game' : 'level'} has ${count}: see the menu.${advice}`;
}

const packOf = (given: Pack | readonly Level[]): Pack =>
  isPack(given) ? given : createPack({ levels: [...given] });

/** Makes a game's navigation. */
export function createNavigation(setup: NavigationSetup): Navigation {
  const { options, own, screens, load, saving, notice } = setup;
  const { rules } = options;
  let game = own;
  /** The opening that the present session, or the title's game, came from. */
  let opened: OpeningDetails | undefined;
  /** Openings that have failed. They are left only when something starts, so a reload tries again. */
  const failed = new Set<OpeningDetails>();

  function setOpened(next: OpeningDetails | undefined): void {
    for (const left of new Set([opened, ...failed])) if (left !== next) left?.onLeave?.();
    failed.clear();
    opened = next;
  }

  /** A save or a replay brings its pack, whose title is then the one to go back to. */
  function followPack({ run: { pack }, origin }: Session): void {
    const ownTitle = own.pack?.title ?? own.title;
    if (!pack.title || pack.title === ownTitle || origin === 'demo') game = own;
    else if (pack.title !== game.title) game = openedGameOf(pack);
  }

  function beginLevel(session: Session): void {
    saving?.inBackground(saving.progress.autosave(session));
    saving?.noteLevel(session);
  }

  function startGame(at: SessionOptions, throws = false): Promise<void> {
    const started = game;
    const { difficulty } = navigation;
    return load({
      kind: 'level',
      throws,
      async prepare({ Session }, signal): Promise<Session> {
        const pack = await started.load(signal);
        const start = (more: SessionOptions): Promise<Session> =>
          Session.ofPack(pack, started.isOwn ? 'own' : 'opened', { difficulty, rules, ...more });
        // The pack may have changed since, and no longer have what the player carried.
        return at.loadout ? start(at).catch(() => start({ stage: at.stage })) : start(at);
      },
      onStart(session: Session): void {
        if (started.isOwn) setOpened(undefined);
        else tellOfWarnings(session.run.pack);
        beginLevel(session);
      },
    });
  }

  function tellOfWarnings(pack: Pack): void {
    const summary = summaryOfWarnings(pack);
    if (summary) notice.say(summary);
  }

  async function titleOf(shown: GameSource): Promise<Screen<'title'>> {
    const newest = await saving?.newest(shown);
    const { session } = screens;
    const resumes =
      shown === game && session?.inProgress && session.canSave && session.origin !== 'showcase';
    return {
      name: 'title',
      game: shown,
      pack: shown.pack,
      session: resumes ? session : undefined,
      newest,
    };
  }

  /** Makes the session of something that was opened or, for a pack with a title, its title screen. */
  function prepareOpened(
    { Session }: typeof Lazy,
    playable: Playable,
    isDemo: boolean,
  ): Promise<Session | Screen<'title'>> {
    if (playable.kind === 'save') return Session.ofSave(playable.bytes);
    if (playable.kind === 'replay')
      return Session.ofReplay(playable.bytes, isDemo ? 'demo' : 'opened');
    const pack = packOf(playable.game);
    if (pack.title) return titleOf(openedGameOf(pack));
    return Session.ofPack(pack, 'opened', { difficulty: navigation.difficulty, rules });
  }

  /** Plays what an opening gives. If that is several files, the player chooses one: `chosenPath`. */
  function open(opening: OpeningDetails, isDemo: boolean, chosenPath?: string): Promise<void> {
    let playable: Playable;
    return load({
      kind: 'file',
      async prepare(lazy, signal, report): Promise<Session | Screen<'chooseFile' | 'title'>> {
        const given = await opening.load(signal);
        if (given instanceof Map) {
          const paths = chosenPath ? [chosenPath] : lazy.playablePaths(given);
          const choose = (path: string): Promise<void> =>
            open({ ...opening, load: async () => given }, false, path);
          if (paths.length > 1) return { name: 'chooseFile', paths, choose };
          playable = await lazy.readPlayable(paths[0], given, isDemo ? undefined : report);
        } else playable = { kind: 'game', game: given };
        return prepareOpened(lazy, playable, isDemo);
      },
      onTitle(title: Screen<'title'>): void {
        setOpened(opening);
        game = title.game;
      },
      onStart(session: Session): void {
        setOpened(opening);
        followPack(session);
        if (playable.kind === 'save') {
          saving?.inBackground(saving.progress.keepFile(session, playable));
          saving?.noteLevel(session);
        } else if (playable.kind === 'game') {
          beginLevel(session);
          tellOfWarnings(session.run.pack);
        }
      },
      onCancel: opening.onLeave,
      onFail: () => failed.add(opening),
    });
  }

  function endLevel(session: Session): void {
    const { outcome, run } = session;
    const hasTally = run.levels.length > 1 && run.pack.tally?.length !== 0;
    if (session.replayGoesOn) void navigation.proceed(session);
    else if (session.origin === 'demo') void navigation.restart(session);
    else if (session.isReplay) screens.enter({ name: 'replayEnd', session });
    else if (outcome === 'died') screens.enter({ name: 'died', session });
    else if (hasTally) screens.enter({ name: 'tally', session });
    else if (outcome === 'won') screens.enter({ name: 'victory', session });
    else {
      // If the next level fails to load, or the player cancels, this is what they come back to.
      screens.enter({ name: 'tally', session });
      void navigation.proceed(session);
    }
  }

  const navigation: Navigation = {
    difficulty: options.difficulty ?? 'normal',
    get game(): GameSource {
      return game;
    },
    get links(): readonly Link[] {
      return opened?.links ?? [];
    },
    newGame: (throws) =>
      startGame(game.isOwn ? { stage: options.stage, start: options.start } : {}, throws),
    showLevels: () =>
      load({
        kind: 'level',
        continues: true,
        prepare: async (_, signal) => ({ name: 'levels', pack: await game.load(signal) }),
      }),
    startAt: ({ stage, loadout }) => startGame({ stage, loadout }),
    explore: (showcase) =>
      load({
        kind: 'level',
        async prepare({ Session }, signal): Promise<Session> {
          const pack = packOf([await fetchLevel(showcase, signal)]);
          return Session.ofPack(pack, 'showcase', { difficulty: navigation.difficulty, rules });
        },
        onStart: () => setOpened(undefined),
      }),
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
        prepare: async ({ Session }) => Session.ofSave(await reading, screens.session),
        onStart(session: Session): void {
          const before = game;
          followPack(session);
          const isSameGame = game.isOwn
            ? session.gameId === screens.session?.gameId
            : game === before;
          if (!isSameGame) setOpened(undefined);
          saving.progress.begin(session, entry);
          saving.noteLevel(session);
        },
      });
    },
    restart: (session) =>
      load({
        kind: 'level',
        skipsStory: !session.isReplay,
        prepare: () => session.restart(),
        onStart: (restarted) => saving?.progress.begin(restarted),
      }),
    proceed: (session) =>
      load({
        kind: 'level',
        continues: true,
        prepare: (_, signal) => session.proceed(signal),
        onStart: beginLevel,
      }),
    playAgain: (session) =>
      load({ kind: 'level', prepare: () => session.playAgain(), onStart: beginLevel }),
    stop(session: Session): void {
      const { reading } = session;
      const waits = reading && (!session.isReplay || session.replayGoesOn);
      if (waits) screens.enter({ name: 'reading', session, reading });
      else endLevel(session);
    },
    async showTitle(): Promise<void> {
      const title = await titleOf(game);
      const wasDemo = screens.session?.origin === 'demo';
      if (screens.enter(title) && wasDemo) setOpened(undefined);
    },
    async showOwnGame(): Promise<void> {
      const title = await titleOf(own);
      game = own;
      setOpened(undefined);
      if (own.title) screens.enter(title);
      else await navigation.newGame();
    },
  };
  return navigation;
}
