// A robot's whole game, with no screen.

import { TICKS_PER_SECOND } from '../../engine/index.ts';
import { outcomeOf } from '../rules/run.ts';
import type { Run } from '../rules/state.ts';
import { step } from '../rules/step.ts';
import { createRobot, nextCommand, type RobotOptions } from './robot.ts';

/** What `playRobot` takes. */
export interface PlayOptions extends RobotOptions {
  /** Called after each tick. */
  watch?(run: Run): void;
}

/** Ticks that a robot is given for each level. */
const MOST_TICKS = 15 * 60 * TICKS_PER_SECOND;

/**
 * Lets a robot play a run until it wins, dies, finds no way on, or has spent a quarter of an hour
 * in one level. Returns nothing if it won, and otherwise a sentence on what stopped it and where.
 */
export function playRobot(run: Run, options: PlayOptions = {}): string | undefined {
  const robot = createRobot(options);
  while (outcomeOf(run) === 'unfinished' && !robot.trouble && run.state.tally.ticks < MOST_TICKS) {
    step(run, nextCommand(robot, run));
    options.watch?.(run);
  }
  if (outcomeOf(run) === 'won') return undefined;
  const place = `${Math.floor(run.player.x)},${Math.floor(run.player.y)}`;
  return (
    robot.trouble ?? `It ${outcomeOf(run) === 'died' ? 'died' : 'ran out of time'} at ${place}.`
  );
}
