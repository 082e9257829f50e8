// The site's front page: the campaign, or whatever its address asks for.
//
//   ?demo        the recorded run, over and over
//   ?level=PATH  a level, zip, save or replay on this site
//   #level=…     a level that is carried in the link

import { BUILTIN_TEXTURES, builtinTexture } from '../art/index.ts';
import type { Level } from '../engine/index.ts';
import { mountGame } from '../game/app/mount.ts';
import type { Game, LevelSource, Opening } from '../game/app/options.ts';
import type { Files } from '../game/ui/files.ts';
import { isolateSite, storeSite } from './offline/page.ts';

const CAMPAIGN = ['keep', 'foundry', 'abyss'];

async function fetchFile(path: string): Promise<Files> {
  const url = new URL(path, location.href);
  if (url.origin !== location.origin) throw new Error(`${path} is not on this site.`);
  const response = await fetch(url, { mode: 'same-origin' }).catch(() => {
    throw new Error(`${path} cannot be fetched. Are you offline?`);
  });
  // `bandcast play` tells so of a level's errors, and the service worker of a newer release.
  if ([409, 422].includes(response.status)) throw new Error(await response.text());
  if (!response.ok)
    throw new Error(`${path} cannot be fetched: the server says ${response.status}.`);
  return new Map([
    [url.pathname.split('/').pop() as string, new Uint8Array(await response.arrayBuffer())],
  ]);
}

/** Loading a level paints all its pictures at once. Painted one by one first, they leave the title alive. */
async function paintNamedIn(files: Files): Promise<void> {
  const text = new TextDecoder().decode([...files.values()][0]);
  for (const { name } of BUILTIN_TEXTURES) {
    if (!text.includes(`"${name}"`)) continue;
    builtinTexture(name);
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** One of the site's levels. It is fetched once, or until that has worked. */
function siteLevel(name: string): LevelSource {
  let level: Level | undefined;
  return async () => {
    if (level) return level;
    const [{ loadLevel }, files] = await Promise.all([
      import('../formats/index.ts'),
      fetchFile(`levels/${name}.json`),
    ]);
    await paintNamedIn(files);
    level = await loadLevel(`${name}.json`, files);
    return level;
  };
}

function linkedLevels(): Opening | undefined {
  const { hash } = location;
  return hash.startsWith('#level=')
    ? async () => (await import('../formats/link/link.ts')).levelsOfLink(hash)
    : undefined;
}

async function start(): Promise<Game> {
  const query = new URLSearchParams(location.search);
  const demo = query.has('demo');
  const path = demo ? 'replays/keep.replay' : query.get('level');
  const game = await mountGame(document.body, {
    title: 'Bandcast',
    levels: CAMPAIGN.map(siteLevel),
    showcase: siteLevel('showcase'),
    links: [
      { label: 'Level editor', href: 'editor/' },
      { label: 'Benchmark', href: 'bench/' },
      { label: 'Demo', href: '?demo' },
    ],
    saves: 'site',
    opensLevels: true,
    opening: path ? () => fetchFile(path) : linkedLevels(),
    demo,
  });
  game.focus();
  window.addEventListener('focus', game.focus);
  window.addEventListener('hashchange', () => {
    const opening = linkedLevels();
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
