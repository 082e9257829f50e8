// Makes the parts of a game and connects them. Whenever the screens change, `render` brings the menu,
// the input and the gameplay up to date.

import type { Action } from '../input/bindings.ts';
import type { Run } from '../rules/index.ts';
import { afterPaint, holdsFocus } from '../ui/dom.ts';
import { watchDrops } from '../ui/drops.ts';
import { createMenuHost } from '../ui/menus/host.ts';
import { createNotice } from '../ui/notice.ts';
import { createRoot } from '../ui/root.ts';
import type { SettingsChange } from '../ui/settings.ts';
import { createControls } from './controls.ts';
import type { Gameplay } from './gameplay.ts';
import { createLoader } from './loader.ts';
import { createMenus } from './menus.ts';
import { createNavigation } from './navigation.ts';
import type { Game, GameOptions } from './options.ts';
import { createSaving } from './saving.ts';
import { createScreens } from './screens.ts';
import { loadSettings, storeSettings } from './settings-store.ts';
import { doSaveAction, doViewAction } from './shortcuts.ts';

/** Puts a game into `parent`. `start` takes it to its first screen, and rejects if it cannot run. */
export function createApp(
  parent: HTMLElement,
  options: GameOptions,
): { game: Game; start(): Promise<void> } {
  const { level, levels: moreLevels = [], saves = location.pathname } = options;
  const levels = level ? [level, ...moreLevels] : moreLevels;
  const disposal = new AbortController();
  const { signal } = disposal;
  const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const settings = loadSettings();

  const { host, canvas, element } = createRoot(parent);
  const menuHost = createMenuHost(element);
  const notice = createNotice(signal);
  const screens = createScreens(render);
  const saving = saves === false ? undefined : createSaving(saves, screens, notice, signal);
  const load = createLoader({ screens, progress: saving?.progress, ready: startGameplay, signal });
  const navigation = createNavigation({ options, levels, screens, load, saving, notice });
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
    screens,
    navigation,
    saving,
    settings,
    changeSettings,
    host,
    details: () => gameplay?.details,
    focus,
  });

  let starting: Promise<Gameplay> | undefined;
  let gameplay: Gameplay | undefined;
  /** Stops the title's backdrop from loading. */
  let backdrop: AbortController | undefined;
  let wasPlaying = false;
  /** Each change of menu draws a frame, which may fail again. So a pause tells each fault once. */
  const faultsTold = new Set<string>();

  function render(): void {
    if (signal.aborted) return;
    const { top, session } = screens;
    const isPlaying = top.name === 'play';
    const hasKeyboard = holdsFocus(element) && document.hasFocus();
    if (isPlaying && top.session.origin !== 'demo' && !hasKeyboard) {
      screens.enter({ name: 'unfocused', session: top.session });
      return;
    }
    if (wasPlaying && !isPlaying && session) saving?.inBackground(saving.progress.keep(session));
    if (isPlaying) faultsTold.clear();
    wasPlaying = isPlaying;

    const reducedMotion =
      settings.motion === 'system' ? lessMotion.matches : settings.motion === 'reduced';
    element.classList.toggle('still', reducedMotion);
    element.classList.toggle('playing', isPlaying);
    element.classList.toggle('watching', session?.isReplay === true);
    element.dataset.device = controls.device;
    menuHost.show(menuOf(top));
    controls.update();
    gameplay?.update({ isPlaying, device: controls.device, reducedMotion });
    updateBackdrop();
  }

  function updateBackdrop(): void {
    if (screens.main.name !== 'title' || screens.session || screens.find('loading')) {
      backdrop?.abort();
      backdrop = undefined;
    } else if (gameplay && !backdrop) {
      backdrop = new AbortController();
      // The title works without a backdrop, and a faulty level is reported when it is started.
      gameplay.showBackdrop(options.showcase ?? levels[0], levels, backdrop.signal).catch(() => {});
    }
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
        onFinish: (session) => saving?.inBackground(saving.progress.autosave(session)),
        onEnd: navigation.endLevel,
        onFault,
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

  async function start(): Promise<void> {
    const { title, opening, demo } = options;
    if (title !== undefined) await navigation.showTitle();
    if (opening) await navigation.open(opening, demo);
    else if (title === undefined) await navigation.newGame(true);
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
    focus,
    open: (opening) => navigation.open(opening),
    async dispose(): Promise<void> {
      const { session } = screens;
      if (session && !signal.aborted) saving?.inBackground(saving.progress.keep(session));
      disposal.abort();
      backdrop?.abort();
      host.remove();
      await gameplay?.dispose();
    },
  };
  return { game, start };
}
