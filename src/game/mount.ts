// Builds a game's parts, joins them, and takes them apart again.

import type { Device } from './bindings.ts';
import { createChores } from './chores.ts';
import { createControls } from './controls.ts';
import { Display } from './display.ts';
import { holdsFocus } from './dom.ts';
import { open, watchDrops } from './flow/opening.ts';
import { startLevels } from './flow/playing.ts';
import { isInProgress, showBackdrop, showTitle } from './flow/title.ts';
import { createHud } from './hud/hud.ts';
import { createMinimap } from './hud/minimap.ts';
import { createNotice } from './hud/notice.ts';
import { createOverlay } from './hud/overlay.ts';
import { createTouchControls } from './hud/touch.ts';
import { waitingMenu } from './menus/pause.ts';
import { errorMenu } from './menus/report.ts';
import { createMenuStack } from './menus/stack.ts';
import type { Game, GameOptions } from './options.ts';
import { createRules } from './rules/index.ts';
import type { Shell } from './shell.ts';
import { createSoundtrack } from './sound/soundtrack.ts';
import { createStage, type Stage } from './stage.ts';
import { openSaves } from './storage/saves.ts';
import { loadSettings } from './storage/settings.ts';
import { createTheatre } from './theatre.ts';

/**
 * Puts a playable game into `element`, which it fills. It takes the keyboard only if nothing else
 * on the page has it. If it rejects, it has left nothing behind.
 */
export async function mountGame(element: HTMLElement, options: GameOptions): Promise<Game> {
  if (!(element instanceof HTMLElement)) throw new TypeError('mountGame needs an element to fill.');
  if (!options?.level && !options?.levels?.length) {
    throw new TypeError('mountGame needs a level: give it { level } or { levels }.');
  }
  // Unusable rules are the developer's to hear of, now, and not the player's later.
  createRules(options.rules);
  const stage = createStage(element);
  const life = new AbortController();
  const endings: (() => unknown)[] = [() => life.abort(), () => stage.host.remove()];
  const dispose = async (): Promise<void> =>
    void (await Promise.all(endings.splice(0).map((end) => end())));
  try {
    const { shell, focus } = await assemble(stage, options, life.signal, endings);
    if (document.hasFocus() && document.activeElement === document.body) focus();
    await begin(shell);
    return {
      get inProgress(): boolean {
        return !life.signal.aborted && isInProgress(shell);
      },
      get run() {
        return shell.play?.run;
      },
      focus,
      open: (opening) => open(shell, opening),
      dispose,
    };
  } catch (error) {
    await dispose();
    throw error;
  }
}

async function begin(shell: Shell): Promise<void> {
  const { title, opening, demo, opensLevels } = shell.options;
  if (opensLevels) watchDrops(shell);
  if (title !== undefined) await showTitle(shell);
  else if (!opening) await startLevels(shell, shell.levels);
  if (!opening) return;
  await open(shell, opening, demo);
  if (!shell.play) void showBackdrop(shell);
}

/** Makes the parts, and adds to `endings` what ends each. */
async function assemble(
  { canvas, element: stage }: Stage,
  options: GameOptions,
  signal: AbortSignal,
  endings: (() => unknown)[],
): Promise<{ shell: Shell; focus(): void }> {
  const settings = loadSettings();
  let shell: Shell | undefined;
  const display = await Display.create(canvas, settings, options.renderer, {
    redraw: () => shell?.theatre.wake(),
    fail: (error) => menus.show(errorMenu('The picture cannot be drawn', error, menus.pop)),
  });
  const theatre = createTheatre(display, settings);
  const chores = createChores();
  const soundtrack = createSoundtrack(settings, chores);
  const notice = createNotice();
  endings.push(theatre.dispose, chores.dispose, soundtrack.dispose, notice.dispose, () =>
    display.dispose(),
  );

  const menus = createMenuStack(stage, sync);
  const controls = createControls(stage, signal, () => parts);
  const { input } = controls;
  const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const { level, levels = [], saves = location.pathname } = options;
  const parts: Shell = {
    options,
    levels: level ? [level, ...levels] : levels,
    settings,
    motion: { reduced: false },
    saves: saves === false ? undefined : openSaves(saves),
    signal,
    stage,
    input,
    chores,
    theatre,
    soundtrack,
    menus,
    hud: createHud(settings, input),
    minimap: createMinimap(),
    touch: createTouchControls(input),
    overlay: createOverlay(display, canvas),
    notice,
    difficulty: options.difficulty ?? 'normal',
    usesMouse: false,
    loading: false,
    sync,
  };
  shell = parts;
  const waiting = waitingMenu(parts);

  function sync(): void {
    if (signal.aborted) return;
    const { play, motion, hud } = parts;
    const playing = play !== undefined && !menus.isOpen;
    const attended = holdsFocus(stage) && document.hasFocus();
    if (playing && !attended && !play.watching?.isDemo) {
      menus.show(waiting);
      return;
    }
    motion.reduced =
      settings.motion === 'system' ? lessMotion.matches : settings.motion === 'reduced';
    stage.classList.toggle('still', motion.reduced);
    stage.classList.toggle('playing', playing);
    stage.classList.toggle('watching', play?.watching !== undefined);
    hud.setDevice(stage.dataset.device as Device);
    if (play && play.moving !== playing) {
      play.moving = playing;
      input.reset();
    }
    if (playing && !document.hidden) soundtrack.resume(play.run);
    else soundtrack.pause();
    if (!playing) input.unlockPointer();
    else if (parts.usesMouse && !play.watching && !input.hasPointer) input.lockPointer();
    controls.sync();
    theatre.wake();
  }

  stage.dataset.device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard';
  lessMotion.addEventListener('change', sync, { signal });
  const { hud, minimap, touch, overlay } = parts;
  hud.element.append(minimap.element);
  stage.append(hud.element, touch.element, menus.element, overlay.element, notice.element);
  const focus = (): void => {
    menus.focus();
    menus.remove(waiting);
  };
  return { shell: parts, focus };
}
