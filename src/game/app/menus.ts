// The menu of each screen: which data it is given, and where its buttons lead.

import type { Diagnostic } from '../../engine/index.ts';
import type { Device } from '../input/bindings.ts';
import { TALLY_PARTS } from '../rules/pack.ts';
import { hasPart } from '../ui/hud/parts.ts';
import { bindingsMenu } from '../ui/menus/bindings.ts';
import { deathMenu, replayEndMenu, tallyMenu, victoryMenu } from '../ui/menus/end.ts';
import type { Menu } from '../ui/menus/host.ts';
import { levelsMenu } from '../ui/menus/levels.ts';
import { messageLogMenu, pauseMenu } from '../ui/menus/pause.ts';
import { readingMenu } from '../ui/menus/reading.ts';
import { errorMenu, warningsMenu } from '../ui/menus/report.ts';
import { detailsOfSave, savesMenu, titleOfSave } from '../ui/menus/saves.ts';
import { settingsMenu } from '../ui/menus/settings.ts';
import { listMenu, loadingMenu, questionMenu, unfocusedMenu } from '../ui/menus/simple.ts';
import { titleMenu } from '../ui/menus/title.ts';
import type { Item, Items } from '../ui/menus/widgets.ts';
import type { Settings, SettingsChange } from '../ui/settings.ts';
import type { Gameplay } from './gameplay.ts';
import type { GameSource } from './games.ts';
import type { Navigation } from './navigation.ts';
import type { GameOptions } from './options.ts';
import { type Saving, saveToFile } from './saving.ts';
import type { Screen, ScreenName, Screens } from './screens.ts';
import type { Session } from './session.ts';
import { settingsConflict } from './settings-store.ts';

interface MenusSetup {
  options: Pick<GameOptions, 'showcase' | 'links' | 'opensLevels' | 'otherGames' | 'exit'>;
  own: GameSource;
  screens: Screens;
  navigation: Navigation;
  saving: Saving | undefined;
  settings: Readonly<Settings>;
  changeSettings(change: SettingsChange): string | undefined;
  /** The device that the player used last. */
  device(): Device;
  /** The element to show in full screen. */
  host: HTMLElement;
  /** There is one from the first session on. */
  gameplay(): Gameplay | undefined;
  /** The sounds of a session's pack that have turned out not to play. */
  soundProblems(session: Session): readonly Diagnostic[];
  /** Gives the game the keyboard. */
  focus(): void;
}

/** For each screen, the function that makes its menu. `back` closes the screen, if it is a dialog. */
type MenuTable = {
  [Name in ScreenName]: (screen: Screen<Name>, back: () => void) => Menu | undefined;
};

const item = (label: string, choose: () => unknown, note?: string): Item => ({
  label,
  choose,
  note,
});

const talliesOf = ({ run: { state, pack } }: Session) => ({
  tallies: [...state.tallies, state.tally],
  parts: pack.tally ?? TALLY_PARTS,
});

function createTable(setup: MenusSetup): MenuTable {
  const { options, own, screens, navigation, saving, settings, changeSettings: change } = setup;
  const { exit, showcase } = options;
  const link = (label: string, screen: Screen, note?: string): Item =>
    item(label, () => screens.enter({ ...screen }), note);

  const warningsOf = (session: Session): Diagnostic[] => [
    ...[session.run.pack, ...session.run.levels].flatMap((part) => part.warnings ?? []),
    ...setup.soundProblems(session),
  ];
  /** It is offered once there is more to choose than New game gives. */
  const chooseLevel = (title: string): Item | false =>
    !!saving?.records.list(title).some(({ stage, best }) => stage > 0 || best) &&
    item('Choose a level', navigation.showLevels);
  const ownTitleItems = (hasSaves: boolean): Items => [
    showcase && item('Explore the showcase', () => navigation.explore(showcase)),
    ...(options.otherGames ?? []).map(({ label, note, opening }) =>
      item(label, () => navigation.open(opening), note),
    ),
    options.opensLevels && link('Open a level', { name: 'openLevel' }),
    (hasSaves || !options.opensLevels) && loadGame,
  ];

  const exitItem = exit && item(exit.label, exit.leave);
  const loadGame = saving && item('Load game', saving.showList);
  const toTitle = (): Item | false =>
    !!navigation.game.title && item('Title screen', navigation.showTitle);
  const exits = (): Items => [toTitle(), exitItem, ...navigation.links];
  const restart = (session: Session): Item =>
    item(session.isReplay ? 'Watch again' : 'Restart level', () => navigation.restart(session));
  const saveReplay = (session: Session, label = 'Save replay', note?: string): Item =>
    item(label, () => saveToFile(screens, session, 'replay'), note);
  /** `then` is called when the file has been written. */
  const saveFile = (session: Session, label: string, then?: () => void, note?: string): Item => {
    const choose = async (): Promise<void> => {
      if (!(await saveToFile(screens, session, 'save'))) return;
      saving?.progress.excuse(session);
      then?.();
    };
    return item(label, choose, note);
  };

  return {
    // A game with a title is here only while it reads its saves.
    empty: () =>
      !own.title
        ? listMenu({
            heading: 'Nothing is loaded',
            items: [item('New game', () => navigation.newGame()), exitItem],
          })
        : undefined,

    title: ({ game, pack, session, newest }) =>
      titleMenu({
        title: game.title,
        subtitle: pack?.subtitle,
        logo: pack?.textures.get(pack.logo ?? '') ?? pack?.logo,
        resume: session
          ? link('Continue', { name: 'play', session }, session.levelName)
          : newest && item('Continue', () => navigation.loadSave(newest), titleOfSave(newest)),
        difficulty: navigation.difficulty,
        setDifficulty(difficulty): void {
          navigation.difficulty = difficulty;
        },
        newGame: () => navigation.newGame(),
        items: [
          chooseLevel(game.title),
          ...(game.isOwn ? ownTitleItems(newest !== undefined) : [newest && loadGame]),
          link('Settings', { name: 'settings' }),
          ...(game.isOwn ? [] : navigation.links),
          !game.isOwn && item(own.title ? `Back to ${own.title}` : 'Back', navigation.showOwnGame),
          exitItem,
        ],
        links: (game.isOwn && options.links) || [],
      }),

    levels({ pack }, back): Menu {
      const records = saving?.records.list(pack.title) ?? [];
      const levels = pack.levels.map(({ name }, stage) => {
        const record = records.find((one) => one.stage === stage && one.name === name);
        const reached = record ?? (stage === 0 ? { title: pack.title, stage, name } : undefined);
        const choose = reached && ((): Promise<void> => navigation.startAt(reached));
        return { name: name.trim() || `Level ${stage + 1}`, best: record?.best, choose };
      });
      return levelsMenu(levels, pack.tally ?? TALLY_PARTS, back);
    },

    story: ({ session }) =>
      readingMenu({
        look: 'story',
        heading: session.run.level.name.trim(),
        text: session.story ?? '',
        choices: [],
        recorded: session.isReplay ? 1 : undefined,
        answer: () => screens.enter({ name: 'play', session }),
        pause: () => screens.enter({ name: 'pause', session }),
      }),

    play: () => undefined,

    reading: ({ session, reading }) =>
      readingMenu({
        look: reading.speaker !== undefined || reading.choices.length > 0 ? 'dialogue' : 'page',
        heading: reading.speaker ?? reading.title,
        text: reading.text,
        choices: reading.choices,
        recorded: session.recordedChoice,
        answer(choice: number): void {
          setup.gameplay()?.answer(choice);
          if (screens.top.name !== 'reading') return;
          if (session.reading && !(session.isReplay && !session.replayGoesOn))
            navigation.stop(session);
          else screens.enter({ name: 'play', session });
        },
        pause: () => screens.enter({ name: 'pause', session }),
      }),

    held: () => undefined,

    map: ({ session }, back) =>
      setup.gameplay()?.fullMapMenu(session.run, session.levelName, setup.device(), back),

    unfocused: () => unfocusedMenu(setup.focus),

    pause({ session }): Menu {
      const resume = (): boolean => screens.enter({ name: 'play', session });
      const warnings = warningsOf(session).length;
      return pauseMenu({
        items: [
          item('Resume', resume),
          session.canSave && saving && item('Save game', () => saving.save(session, 'Save')),
          loadGame,
          !session.isReplay && link('Save to a file', { name: 'saveToFile', session }),
          restart(session),
          hasPart(session.run.pack, 'map') && link('Map', { name: 'map', session }),
          link('Messages', { name: 'messages', session }),
          warnings > 0 && link('Warnings', { name: 'warnings', session }, `${warnings}`),
          link('Settings', { name: 'settings' }),
        ],
        showsDetails: setup.gameplay()?.details.isShown ?? false,
        toggleDetails: () => setup.gameplay()?.details.toggle(),
        exits: exits(),
        back: exit?.leave ?? resume,
      });
    },

    tally({ session }): Menu {
      const { levels, state } = session.run;
      const onward =
        session.outcome === 'won'
          ? link('Continue', { name: 'victory', session })
          : item('Next level', () => navigation.proceed(session));
      return tallyMenu({
        levelName: session.levelName,
        number: state.stage + 1,
        levelCount: levels.length,
        ...talliesOf(session),
        tallies: [state.tally],
        items: [onward, saveReplay(session), toTitle()],
        back: exit?.leave,
      });
    },

    victory: ({ session }) =>
      victoryMenu({
        levelNames: session.run.levels.map(({ name }) => name),
        ending: session.run.pack.ending,
        ...talliesOf(session),
        items: [
          ...exits(),
          item('Play again', () => navigation.playAgain(session)),
          saveReplay(session),
        ],
        back: exit?.leave,
      }),

    died: ({ session }) =>
      deathMenu({
        items: [restart(session), loadGame, saveReplay(session), ...exits()],
        back: exit?.leave,
      }),

    replayEnd: ({ session }) =>
      replayEndMenu({
        ending: session.outcome === 'won' ? session.run.pack.ending : undefined,
        ...talliesOf(session),
        items: [restart(session), ...exits()],
        back: exit?.leave,
      }),

    settings: (_, back) =>
      settingsMenu({
        settings,
        problem: settingsConflict(),
        change,
        host: setup.host,
        openControls: () => screens.enter({ name: 'controls' }),
        back,
      }),

    controls: (_, back) => bindingsMenu({ settings, change, device: setup.device, back }),

    saves: ({ entries, problem }, back) =>
      savesMenu({
        saves: entries,
        problem,
        load: navigation.loadSave,
        download: (entry) => saving?.download(entry),
        remove: (entry) => screens.enter({ name: 'deleteSave', entry }),
        openFile: () => navigation.pickAndOpen(),
        back,
      }),

    deleteSave({ entry }, back): Menu {
      const remove = (): void => {
        back();
        void saving?.remove(entry);
      };
      return questionMenu({
        heading: 'Delete this save?',
        text: `${titleOfSave(entry)}\n${detailsOfSave(entry)}`,
        answers: [item('Delete', remove)],
        decline: { label: 'Keep', choose: back },
      });
    },

    saveToFile: ({ session }, back) =>
      listMenu({
        heading: 'Save to a file',
        items: [
          session.canSave && saveFile(session, 'Saved game', undefined, 'to go on from'),
          saveReplay(session, 'Replay', 'to watch'),
        ],
        back,
      }),

    saveFailed: ({ session, reason }, back) =>
      questionMenu({
        heading: 'The game was not saved',
        text: `${reason} Your earlier saves are as they were.`,
        answers: [saveFile(session, 'Save to a file', back)],
        decline: { label: 'Back', choose: back },
      }),

    messages: ({ session }, back) => messageLogMenu(session.messages, back),

    warnings: ({ session }, back) => warningsMenu(warningsOf(session), back),

    openLevel: (_, back) =>
      listMenu({
        heading: 'Open a level',
        text: 'Bandcast packs, levels and zips, cub3D scenes, text maps, Tiled maps, saves and replays. You can also drop them on the game at any time.',
        items: [
          item('Choose files', () => navigation.pickAndOpen()),
          item('Choose a folder', () => navigation.pickAndOpen(true), 'with its images'),
        ],
        back,
      }),

    chooseFile: ({ paths, choose }, back) =>
      listMenu({
        heading: 'Which one?',
        items: paths.map((path) => item(path, () => choose(path))),
        back,
      }),

    loading: ({ cancel, ended, listeners }) => loadingMenu(cancel, ended, listeners),

    discardRun: ({ session, reason, discard, cancel }) =>
      questionMenu({
        heading: 'Lose this run?',
        text: `Your progress in ${session.levelName} is not saved. ${reason}`,
        answers: [item('Lose it', discard), saveFile(session, 'Save to a file', discard)],
        decline: { label: 'Back', choose: cancel },
      }),

    error: ({ heading, error }, back) => errorMenu(heading, error, back),
  };
}

/** Returns a function that gives the menu of a screen. It makes each screen's menu only once. */
export function createMenus(setup: MenusSetup): (screen: Screen) => Menu | undefined {
  const table = createTable(setup);
  const menus = new WeakMap<Screen, Menu | undefined>();
  const make = <Name extends ScreenName>(name: Name, screen: Screen<Name>): Menu | undefined =>
    table[name](screen, () => setup.screens.close(screen as Screen));
  return (screen) => {
    if (!menus.has(screen)) menus.set(screen, make(screen.name, screen));
    return menus.get(screen);
  };
}
