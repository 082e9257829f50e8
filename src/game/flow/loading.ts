// Waiting for something, and what happens when it fails.

import { el } from '../dom.ts';
import type { Lobby } from '../lobby.ts';
import { errorMenu } from '../menus/report.ts';
import type { Shell } from '../shell.ts';

/** The heading of the report for each kind of work that fails. */
const FAILURES = {
  level: 'The level cannot start',
  save: 'The save cannot be loaded',
  file: 'That cannot be opened',
} as const;

/**
 * Does `work` with the whole game, behind a screen that says so. If it fails, the player is told
 * why, and is then back where they were.
 */
export async function load(
  lobby: Lobby,
  kind: keyof typeof FAILURES,
  work: (shell: Shell) => Promise<void>,
): Promise<void> {
  const { menus } = lobby;
  if (lobby.loading) return lobby.notice.say('Still loading. Try again in a moment.');
  lobby.loading = true;
  const element = el('p', { className: 'loading', role: 'status' }, 'Loading…');
  const waiting = { element, back(): void {} };
  menus.push(waiting);
  try {
    await lobby.chores.add();
    if (!lobby.signal.aborted) await work(await lobby.complete());
  } catch (error) {
    menus.push(errorMenu(FAILURES[kind], error, menus.pop));
  }
  lobby.loading = false;
  menus.remove(waiting);
}
