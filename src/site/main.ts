// The site's front page: the campaign, or whatever its address asks for.
//
//   ?demo        the recorded run, in a loop
//   ?level=PATH  a level, zip, save or replay on this site
//   #level=…     a level that is carried in the link

import type { Level } from '../engine/index.ts';
import { mountGame } from '../game/app/mount.ts';
import type { Game, LevelSource, Opening } from '../game/app/options.ts';
import type { Files } from '../game/ui/files.ts';
import { isolateSite, storeSite } from './offline/page.ts';

const CAMPAIGN = ['keep', 'foundry', 'abyss'];
/** Links name the file, because some hosts, such as itch.io, do not serve a folder's index. */
const EDITOR = 'editor/index.html';

async function fetchFile(path: string, signal: AbortSignal): Promise<Files> {
  const url = new URL(path, location.href);
  if (url.origin !== location.origin) throw new Error(`${path} is not on this site.`);
  const response = await fetch(url, { mode: 'same-origin', signal }).catch(() => {
    throw new Error(`${path} cannot be fetched. Are you offline?`);
  });
  // These carry a message for the player: a level's errors from `bandcast play`, or news of a newer
  // release from the service worker.
  if ([409, 422].includes(response.status)) throw new Error(await response.text());
  if (!response.ok)
    throw new Error(`${path} cannot be fetched: the server says ${response.status}.`);
  return new Map([
    [url.pathname.split('/').pop() as string, new Uint8Array(await response.arrayBuffer())],
  ]);
}

/** One of the site's levels. It is kept once it has been fetched. */
function siteLevel(name: string): LevelSource {
  let level: Level | undefined;
  return async (signal) => {
    if (level) return level;
    const [{ loadLevel }, files] = await Promise.all([
      import('../formats/index.ts'),
      fetchFile(`levels/${name}.json`, signal),
    ]);
    level = await loadLevel(`${name}.json`, files);
    return level;
  };
}

/** Changes the address without loading a page or adding to the history. */
function editAddress(edit: (address: URL) => void): void {
  const address = new URL(location.href);
  edit(address);
  history.replaceState(history.state, '', address);
}

/** The file that a parameter of the address asks for. Leaving it removes the parameter. */
function fileOpening(parameter: 'demo' | 'level', path: string): Opening {
  return {
    load: (signal) => fetchFile(path, signal),
    onLeave: () => editAddress(({ searchParams }) => searchParams.delete(parameter)),
  };
}

/** The levels in the address's fragment, if it holds any. Leaving them removes the fragment. */
function linkOpening(): Opening | undefined {
  const { hash } = location;
  if (!hash.startsWith('#level=')) return undefined;
  return {
    load: async () => (await import('../formats/link/link.ts')).levelsOfLink(hash),
    links: [{ label: 'Edit a copy', href: `${EDITOR}${hash}` }],
    onLeave: () =>
      editAddress((address) => {
        // Another link may have replaced this one.
        if (address.hash === hash) address.hash = '';
      }),
  };
}

function openingOf(query: URLSearchParams): Opening | undefined {
  if (query.has('demo')) return fileOpening('demo', 'replays/keep.replay');
  const path = query.get('level');
  return path ? fileOpening('level', path) : linkOpening();
}

async function start(): Promise<Game> {
  const query = new URLSearchParams(location.search);
  const game = await mountGame(document.body, {
    title: 'Bandcast',
    levels: CAMPAIGN.map(siteLevel),
    showcase: siteLevel('showcase'),
    links: [
      { label: 'Level editor', href: EDITOR },
      { label: 'Benchmark', href: 'bench/index.html' },
      { label: 'Demo', href: '?demo' },
    ],
    saves: 'site',
    opensLevels: true,
    opening: openingOf(query),
    demo: query.has('demo'),
  });
  game.focus();
  window.addEventListener('focus', game.focus);
  window.addEventListener('hashchange', () => {
    const opening = linkOpening();
    if (opening) void game.open(opening);
  });
  return game;
}

let started: Game | undefined;
void isolateSite(() => started?.inProgress === true);
start().then(
  (game) => {
    started = game;
    // For the console.
    Object.assign(window, { game });
    void storeSite();
  },
  (error: Error) => document.body.append(`Bandcast cannot start. ${error.message}`),
);
