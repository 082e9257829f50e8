// The site's front page: the campaign, or whatever its address asks for.
//
//   ?demo        the recorded run, in a loop
//   ?level=PATH  a level, pack.json, zip, save or replay on this site
//   #level=…     a level that is carried in the link

import type { Level } from '../engine/index.ts';
import { isFallbackPage } from '../formats/shared/files/fallback-page.ts';
import { mountGame } from '../game/app/mount.ts';
import type { Game, Opening } from '../game/app/options.ts';
import type { Pack } from '../game/rules/index.ts';
import type { Files } from '../game/ui/files.ts';
import { isolateSite, storeSite } from './offline/page.ts';

const CAMPAIGN = 'levels/pack.json';
const CELLAR = 'packs/cellar/pack.json';
/** Links name the file, because some hosts, such as itch.io, do not serve a folder's index. */
const EDITOR = 'editor/index.html';

/** Fetches an address on this site. Its errors are for a player. */
async function request(url: URL, signal: AbortSignal): Promise<Response> {
  if (url.origin !== location.origin) throw new Error(`${url} is not on this site.`);
  const response = await fetch(url, { mode: 'same-origin', signal }).catch(() => {
    throw new Error(`${nameOf(url)} cannot be fetched. Are you offline?`);
  });
  // These carry a message for the player: a level's errors from `bandcast play`, or news of a newer
  // release from the service worker.
  if ([409, 422].includes(response.status)) throw new Error(await response.text());
  return response;
}

function nameOf({ pathname }: URL): string {
  return pathname.split('/').pop() as string;
}

async function fetchFile(path: string, signal: AbortSignal): Promise<Files> {
  const url = new URL(path, location.href);
  const response = await request(url, signal);
  if (!response.ok)
    throw new Error(`${path} cannot be fetched: the server says ${response.status}.`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (isFallbackPage(url.pathname, bytes))
    throw new Error(`${path} cannot be fetched: the server has no such file.`);
  return new Map([[nameOf(url), bytes]]);
}

/** The pack whose `pack.json` is at `path`, with the files that it names. */
async function fetchPack(path: string, signal: AbortSignal): Promise<Pack> {
  const url = new URL(path, location.href);
  const { addressSource, loadPack } = await import('../formats/index.ts');
  const files = addressSource(new URL('.', url), (address) => request(address, signal));
  // The site's own levels are known to be sound. Any other's faults are told before play.
  const options = { paintsBuiltins: false, defersLevels: path === CAMPAIGN };
  return loadPack(nameOf(url), files, options);
}

async function fetchShowcase(signal: AbortSignal): Promise<Level> {
  const [{ loadLevel }, files] = await Promise.all([
    import('../formats/index.ts'),
    fetchFile('levels/showcase.json', signal),
  ]);
  return loadLevel('showcase.json', files);
}

/** Keeps what `fetcher` gives, once it has succeeded. */
function kept<Value>(fetcher: (signal: AbortSignal) => Promise<Value>): typeof fetcher {
  let value: Value | undefined;
  return async (signal) => {
    value ??= await fetcher(signal);
    return value;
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
    load: (signal) => (/(^|\/)pack\.json$/i.test(path) ? fetchPack : fetchFile)(path, signal),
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
  if (query.has('demo')) return fileOpening('demo', 'replays/village.replay');
  const path = query.get('level');
  return path ? fileOpening('level', path) : linkOpening();
}

async function start(): Promise<Game> {
  const query = new URLSearchParams(location.search);
  const game = await mountGame(document.body, {
    title: 'Bandcast',
    pack: kept((signal) => fetchPack(CAMPAIGN, signal)),
    showcase: kept(fetchShowcase),
    otherGames: [
      {
        label: 'The cellar',
        note: 'A short ghost story',
        opening: kept((signal) => fetchPack(CELLAR, signal)),
      },
    ],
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
