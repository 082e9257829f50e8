import { builtinTexture } from '../../art/index.ts';
import type { Texture } from '../../engine/index.ts';
import type { LevelSource } from '../app/options.ts';
import type { Chores } from '../chores.ts';
import { el } from '../dom.ts';
import { load } from '../flow/loading.ts';
import { pickAndOpen } from '../flow/picking.ts';
import type { Lobby } from '../lobby.ts';
import { nameOfLevel } from '../names.ts';
import type { SaveEntry } from '../storage/saves.ts';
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
function logoOf(title: string, chores: Chores): HTMLElement | string {
  if (title !== 'Bandcast') return title;
  const canvas = el('canvas', { role: 'img', ariaLabel: title });
  // The menu does not wait for the paint.
  void chores.add().then(() => {
    const [{ width, height, pixels }] = (builtinTexture('logo') as Texture).images;
    const image = new ImageData(new Uint8ClampedArray(pixels), width);
    Object.assign(canvas, { width, height }).getContext('2d')?.putImageData(image, 0, 0);
  });
  return canvas;
}

function openMenu(lobby: Lobby): Menu {
  const body = [
    el(
      'p',
      {},
      'Bandcast levels and zips, cub3D scenes, text maps, Tiled maps, saves and replays. You can also drop them on the game at any time.',
    ),
    button('Choose files', () => pickAndOpen(lobby)),
    button('Choose a folder', () => pickAndOpen(lobby, true), 'with its images'),
  ];
  return { element: panel('Open a level', body, [button('Back', lobby.menus.pop)]) };
}

/** The title. Its first button is Continue if there is a run or a `latest` save, and else New game. */
export function titleMenu(lobby: Lobby, latest: SaveEntry | undefined): Menu {
  const { options, menus, play } = lobby;
  const { title = '', showcase, links = [], exit } = options;
  const start = (levels: readonly LevelSource[]) => (): Promise<void> =>
    load(lobby, 'level', (shell) => shell.startLevels(levels));
  const fromSave =
    latest &&
    button(
      'Continue',
      () => load(lobby, 'save', (shell) => shell.loadSave(latest.slot)),
      latest.levelName,
    );
  const resume = play ? button('Continue', menus.close, nameOfLevel(play.run)) : fromSave;
  const difficulty = choice('Difficulty', DIFFICULTIES, lobby.difficulty, (value) => {
    lobby.difficulty = value;
  });
  const items = el(
    'nav',
    {},
    resume,
    el('div', 'group', button('New game', start(lobby.levels)), difficulty),
    showcase && button('Explore the showcase', start([showcase])),
    options.opensLevels && button('Open a level', () => menus.push(openMenu(lobby))),
    (latest || !options.opensLevels) && button('Load game', () => showSaves(lobby)),
    button('Settings', () => menus.push(settingsMenu(lobby))),
    exit && button(exit.label, exit.leave),
  );
  const anchors = links.map(({ label, href }) => el('a', { href }, label));
  return {
    element: el(
      'section',
      'title',
      el('h1', {}, logoOf(title, lobby.chores)),
      items,
      el('div', 'links', ...anchors),
    ),
  };
}
