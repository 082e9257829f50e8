// Faults in the frame loop. Each pauses the run, so that the player can save it or leave it.

import { pauseMenu } from '../menus/pause.ts';
import { errorMenu } from '../menus/report.ts';
import type { Shell } from '../shell.ts';

/** Makes a function that shows a fault under a heading. */
export function createFaultReporter(shell: () => Shell): (heading: string, error: unknown) => void {
  /** Every change of menu asks for a frame, which fails again. So a pause tells each fault once. */
  const told = new Set<string>();
  return (heading: string, error: unknown): void => {
    const { menus, play } = shell();
    if (!menus.isOpen) {
      told.clear();
      if (play) menus.show(pauseMenu(shell(), play));
    }
    if (told.has(String(error))) return;
    told.add(String(error));
    menus.push(errorMenu(heading, error, menus.pop));
  };
}
