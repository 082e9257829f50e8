// Going to the title, and using the time there.

import { createBackdrop } from '../backdrop.ts';
import { titleMenu } from '../menus/title.ts';
import { outcomeOf } from '../rules/index.ts';
import type { Shell } from '../shell.ts';
import { fetchLevel, paintForRun } from './loading.ts';

/** Whether the player has a run under way, which would be lost with the page. */
export function isInProgress({ play }: Shell): boolean {
  return play !== undefined && !play.watching && outcomeOf(play.run) !== 'won';
}

/** Shows the title. A run that is under way waits behind it, for Continue. */
export async function showTitle(shell: Shell): Promise<void> {
  const [latest] = (await shell.saves?.list()) ?? [];
  if (!isInProgress(shell) || shell.play?.run.state.phase === 'dead') shell.play = undefined;
  shell.menus.show(titleMenu(shell, latest));
  void showBackdrop(shell);
}

/** Puts a level behind the title, and then paints what a new game will need. */
export async function showBackdrop(shell: Shell): Promise<void> {
  const { options, levels, chores, theatre } = shell;
  const isWanted = (): boolean => !shell.play && !shell.loading;
  try {
    // The title shows first.
    await chores.add([].values());
    if (!isWanted()) return;
    const level = await fetchLevel(options.showcase ?? levels[0]);
    if (!isWanted()) return;
    const backdrop = createBackdrop(level, shell.motion.reduced);
    await theatre.show(backdrop);
    await backdrop.atRest;
    for (const source of levels) {
      if (isWanted()) await chores.add(paintForRun(await fetchLevel(source), options.rules));
    }
  } catch {
    // The title works without all this, and a level that is broken says so when it is started.
  }
}
