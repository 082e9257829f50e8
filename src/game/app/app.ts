// Makes the parts of a game and connects them. Whenever the screens change, `render` brings the menu,
// the input and the gameplay up to date.

import type { Diagnostic } from '../../engine/index.ts';
import type { Action } from '../input/bindings.ts';
import type { Pack, Run } from '../rules/index.ts';
import { applyColors } from '../ui/colors.ts';
import { afterPaint, holdsFocus } from '../ui/dom.ts';
import { watchDrops } from '../ui/drops.ts';
import { createMenuHost } from '../ui/menus/host.ts';
import { createNotice } from '../ui/notice.ts';
import { createRoot } from '../ui/root.ts';
import type { SettingsChange } from '../ui/settings.ts';
import { createBackdrops } from './backdrop.ts';
import { createControls } from './controls.ts';
import type { Gameplay } from './gameplay.ts';
import { ownGameOf } from './games.ts';
import { createLoader } from './loader.ts';
import { createMenus } from './menus.ts';
import { createNavigation } from './navigation.ts';
import type { Game, GameOptions } from './options.ts';
import { createSaving } from './saving.ts';
import { createScreens, type ScreenName } from './screens.ts';
import type { Session } from './session.ts';
import { loadSettings, storeSettings } from './settings-store.ts';
import { doSaveAction, doViewAction, toggleFullMap } from './shortcuts.ts';

/** The screens in which a run's music goes on. */
const WITH_MUSIC: readonly ScreenName[] = ['story', 'play', 'reading', 'map'];

/** Puts a game into `parent`. `start` takes it to its first screen, and rejects if it cannot run. */
export function createApp(
  parent: HTMLElement,
  options: GameOptions,
): { game: Game; start(): Promise<void> } {
  const { saves = location.pathname } = options;
  const own = ownGameOf(options);
  const disposal = new AbortController();
  const { signal } = disposal;
  const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const settings = loadSettings();

  const { host, canvas, element } = createRoot(parent, options.hud);
  const menuHost = createMenuHost(element, signal);
  const notice = createNotice(signal);
  const screens = createScreens(render);
  const saving = saves === false ? undefined : createSaving(saves, screens, notice, signal);
  const load = createLoader({ screens, progress: saving?.progress, ready: startGameplay, signal });
  const navigation = createNavigation({ options, own, screens, load, saving, notice });
  const controls = createControls({
    element,
    screens,
    menus: menuHost,
    settings,
    onAction,
    onLeaveDemo: navigation.showTitle,
    onChange: render,
    signal,
  });
  const menuOf = createMenus({
    options,
    own,
    screens,
    navigation,
    saving,
    settings,
    changeSettings,
    device: () => controls.device,
    host,
    gameplay: () => gameplay,
    soundProblems: ({ run }) => soundProblems.get(run.pack.sounds) ?? [],
    focus,
  });
  const updateBackdrop = createBackdrops(options.pack ? undefined : options.showcase, onPack);

  let starting: Promise<Gameplay> | undefined;
  let gameplay: Gameplay | undefined;
  const soundProblems = new WeakMap<Pack['sounds'], Diagnostic[]>();
  let wasPlaying = false;
  /** Each change of menu draws a frame, which may fail again. So a pause tells each fault once. */
  const faultsTold = new Set<string>();

  function render(): void {
    if (signal.aborted) return;
    const { top, main, session } = screens;
    const isPlaying = top.name === 'play';
    const hasKeyboard = holdsFocus(element) && document.hasFocus();
    if (isPlaying && top.session.origin !== 'demo' && !hasKeyboard) {
      screens.enter({ name: 'unfocused', session: top.session });
      return;
    }
    // A page that is still open after a pause, or in a save, shows before the pointer is locked.
    if (isPlaying && top.session.reading) {
      navigation.stop(top.session);
      return;
    }
    const hasChanged = wasPlaying !== isPlaying;
    if (wasPlaying && !isPlaying && session) saving?.inBackground(saving.progress.keep(session));
    if (isPlaying) faultsTold.clear();
    wasPlaying = isPlaying;

    const reducedMotion =
      settings.motion === 'system' ? lessMotion.matches : settings.motion === 'reduced';
    element.classList.toggle('still', reducedMotion);
    element.classList.toggle('playing', isPlaying);
    element.classList.toggle('held', top.name === 'held');
    element.classList.toggle('watching', session?.isReplay === true);
    element.dataset.device = controls.device;
    menuHost.show(menuOf(top));
    controls.update();
    const title = main.name === 'title' ? main : undefined;
    applyColors(element, presentPack()?.colors);
    const sound = WITH_MUSIC.includes(top.name) ? 'run' : title?.game.pack;
    gameplay?.update({ isPlaying, sound, device: controls.device, reducedMotion });
    updateBackdrop(gameplay, session || screens.find('loading') ? undefined : title?.game);
    if (hasChanged) options.onPause?.(!isPlaying);
  }

  /** The pack that the screen shows. */
  function presentPack(): Pack | undefined {
    const { main, session } = screens;
    return main.name === 'title' ? main.game.pack : (session?.run.pack ?? navigation.game.pack);
  }

  /** A title may show before its pack has been fetched. Its menu is made anew only if that shows. */
  function onPack(): void {
    const title = screens.find('title');
    const pack = title?.game.pack;
    const isNew = pack?.subtitle !== title?.pack?.subtitle || pack?.logo !== title?.pack?.logo;
    if (title && isNew) screens.update({ ...title, pack });
    else render();
  }

  function onSoundProblem(problem: Diagnostic): void {
    const sounds = presentPack()?.sounds;
    if (sounds) soundProblems.set(sounds, [...(soundProblems.get(sounds) ?? []), problem]);
    notice.mention(`The sound “${problem.file}” is left out. ${problem.message}`);
  }

  /** Fetches the rest of the game and starts the renderer, once. */
  function startGameplay(): Promise<Gameplay> {
    starting ??= import('./lazy.ts').then(async ({ createGameplay }) => {
      signal.throwIfAborted();
      gameplay = await createGameplay({
        canvas,
        input: controls.input,
        settings,
        options,
        onFinish(session): void {
          saving?.inBackground(saving.progress.autosave(session));
          saving?.noteLevel(session);
          // A failure is told when the player goes on.
          session.prepareNextLevel().catch(() => {});
        },
        onStop: navigation.stop,
        onFault,
        onSoundProblem,
      });
      menuHost.element.before(...gameplay.elements);
      if (signal.aborted) await gameplay.dispose();
      render();
      return gameplay;
    });
    return starting;
  }

  /** Pauses, so that the player can still save or leave, and shows the fault. */
  function onFault(heading: string, error: unknown): void {
    const { session } = screens;
    if (session) screens.enter({ name: 'pause', session });
    if (faultsTold.has(String(error))) return;
    faultsTold.add(String(error));
    screens.enter({ name: 'error', heading, error });
  }

  function onAction(action: Action): boolean {
    if (action === 'fullMap') return toggleFullMap(screens);
    if (gameplay && screens.top.name === 'play' && doViewAction(action, gameplay)) return true;
    return saving !== undefined && doSaveAction(action, screens, saving, navigation);
  }

  function changeSettings(change: SettingsChange): string | undefined {
    Object.assign(settings, change(settings));
    render();
    return storeSettings(change);
  }

  function focus(): void {
    menuHost.focus();
    const { top } = screens;
    if (top.name === 'unfocused') screens.enter({ name: 'play', session: top.session });
  }

  /** The run that a program may change. A replay holds the changes that were made to it already. */
  function sessionToChange(): Session | undefined {
    const { session } = screens;
    if (!session) throw new Error('The game has no run yet. Wait for its first tick.');
    return session.isReplay ? undefined : session;
  }

  async function start(): Promise<void> {
    const { opening, demo } = options;
    // Only the pack can say whether there is a title.
    if (typeof options.pack === 'function' && options.title === undefined) await own.load(signal);
    if (own.title) await navigation.showTitle();
    if (opening) await navigation.open(opening, demo);
    else if (!own.title) await navigation.newGame(true);
    // The title is painted before the rest of the game is fetched.
    else await afterPaint();
    await startGameplay();
  }

  element.append(menuHost.element, notice.element);
  lessMotion.addEventListener('change', render, { signal });
  for (const type of ['keydown', 'pointerup']) {
    element.addEventListener(type, () => gameplay?.updateSound(), { signal, capture: true });
  }
  if (options.opensLevels) watchDrops(element, (reading) => navigation.open(() => reading));

  const game: Game = {
    get inProgress(): boolean {
      return !signal.aborted && screens.session?.inProgress === true;
    },
    get run(): Run | undefined {
      return screens.session?.run;
    },
    get paused(): boolean {
      return signal.aborted || screens.top.name !== 'play';
    },
    pause({ menu = true } = {}): void {
      const { session } = screens;
      if (session) screens.enter({ name: menu ? 'pause' : 'held', session });
    },
    resume(): void {
      const { main } = screens;
      if (main.name !== 'pause' && main.name !== 'held' && main.name !== 'unfocused') return;
      if (screens.find('loading')) return;
      menuHost.focus();
      screens.enterFrom(main, { name: 'play', session: main.session });
    },
    runActions(actions): void {
      const session = sessionToChange();
      if (session) gameplay?.runActions(session, actions);
    },
    spawn(thing): ReturnType<Game['spawn']> {
      const session = sessionToChange();
      return session && gameplay?.spawn(session, thing);
    },
    focus,
    open: (opening) => navigation.open(opening),
    async dispose(): Promise<void> {
      const { session } = screens;
      if (session && !signal.aborted) saving?.inBackground(saving.progress.keep(session));
      disposal.abort();
      updateBackdrop(undefined, undefined);
      host.remove();
      await gameplay?.dispose();
    },
  };
  return { game, start };
}
