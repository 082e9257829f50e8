import { resolveTexture } from '../../importers/index.ts';
import { el } from '../dom.ts';
import { load } from '../flow/loading.ts';
import { pickAndOpen } from '../flow/opening.ts';
import { CANNOT_START, startLevels } from '../flow/playing.ts';
import { levelNameOf, loadSave } from '../flow/saving.ts';
import type { LevelSource } from '../options.ts';
import type { Shell } from '../shell.ts';
import type { SaveEntry } from '../storage/saves.ts';
import { endMenu } from './end.ts';
import { showSaves } from './saves.ts';
import { settingsMenu } from './settings.ts';
import type { Menu } from './stack.ts';
import { button, choice, panel } from './widgets.ts';

const DIFFICULTIES = [
  ['easy', 'Easy'],
  ['normal', 'Normal'],
  ['hard', 'Hard'],
] as const;

/** The game's own name is painted, and any other is set in type. */
function logoOf(title: string): HTMLElement | string {
  const image = title === 'Bandcast' && resolveTexture('logo')?.images[0];
  if (!image) return title;
  const { width, height, pixels } = image;
  const canvas = el('canvas', { width, height, role: 'img', ariaLabel: title });
  canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(pixels), width), 0, 0);
  return canvas;
}

function openMenu(shell: Shell): Menu {
  const body = [
    el(
      'p',
      {},
      'Bandcast levels and zips, cub3D scenes, text maps, Tiled maps, saves and replays. You can also drop them on the game at any time.',
    ),
    button('Choose files', () => pickAndOpen(shell)),
    button('Choose a folder', () => pickAndOpen(shell, true), 'with its images'),
  ];
  return { element: panel('Open a level', body, [button('Back', shell.menus.pop)]) };
}

/** The title. Its first button is Continue if there is a run or a `latest` save, and else New game. */
export function titleMenu(shell: Shell, latest: SaveEntry | undefined): Menu {
  const { options, menus, play } = shell;
  const { title = '', showcase, links = [], exit } = options;
  const start = (levels: readonly LevelSource[]) => (): Promise<void> =>
    load(shell, CANNOT_START, () => startLevels(shell, levels));
  const resume =
    play &&
    button(
      'Continue',
      () => (play.run.state.phase === 'playing' ? menus.close() : menus.show(endMenu(shell, play))),
      levelNameOf(play.run),
    );
  const difficulty = choice('Difficulty', DIFFICULTIES, shell.difficulty, (value) => {
    shell.difficulty = value;
  });
  const items = el(
    'nav',
    {},
    resume ?? (latest && button('Continue', () => loadSave(shell, latest.slot), latest.levelName)),
    el('div', 'group', button('New game', start(shell.levels)), difficulty),
    showcase && button('Explore the showcase', start([showcase])),
    options.opensLevels && button('Open a level', () => menus.push(openMenu(shell))),
    (latest || !options.opensLevels) && button('Load game', () => showSaves(shell)),
    button('Settings', () => menus.push(settingsMenu(menus, shell.settings, shell.sync))),
    exit && button(exit.label, exit.leave),
  );
  const anchors = links.map(({ label, href }) => el('a', { href }, label));
  return {
    element: el(
      'section',
      'title',
      el('h1', {}, logoOf(title)),
      items,
      el('div', 'links', ...anchors),
    ),
  };
}
