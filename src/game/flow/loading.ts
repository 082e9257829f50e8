// Waiting for levels and their pictures, and what happens when that fails.

import type { Level } from '../../engine/index.ts';
import { resolveTexture } from '../../importers/index.ts';
import { el } from '../dom.ts';
import { errorMenu } from '../menus/report.ts';
import type { LevelSource } from '../options.ts';
import { type Rules, texturesOfRun } from '../rules/index.ts';
import type { Shell } from '../shell.ts';

/**
 * Does `work` behind a screen that says so. If it fails, the player is told why under the heading
 * `failure`, and is then back where they were.
 */
export async function load(
  shell: Shell,
  failure: string,
  work: () => Promise<void>,
): Promise<void> {
  const { menus } = shell;
  if (shell.loading) return shell.notice.say('Still loading. Try again in a moment.');
  shell.loading = true;
  const waiting = {
    element: el('p', { className: 'loading', role: 'status' }, 'Loading…'),
    back() {},
  };
  menus.push(waiting);
  try {
    // The screen gets its turn to show before the thread is taken.
    await shell.chores.add([].values());
    await work();
    menus.remove(waiting);
  } catch (error) {
    menus.push(errorMenu(failure, error, menus.pop));
    menus.remove(waiting);
  } finally {
    shell.loading = false;
  }
}

/** A copy of a level that the game may add textures to. */
export async function fetchLevel(source: LevelSource): Promise<Level> {
  const level = typeof source === 'function' ? await source() : source;
  return { ...level, textures: new Map(level.textures) };
}

/**
 * Gives a level the pictures that only a run shows, one a step: so the first sight of a monster
 * stalls nothing.
 */
export function* paintForRun(level: Level, rules?: Partial<Rules>): Generator<void> {
  for (const name of texturesOfRun(level, rules)) {
    const texture = level.textures.get(name) ?? resolveTexture(name);
    if (texture) level.textures.set(name, texture);
    yield;
  }
}
