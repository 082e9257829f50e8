// The fixed step: frames come when they come, and the simulation ticks 60 times a second.

import { TICKS_PER_SECOND } from '../level/physics.ts';

/** A longer frame slows the game down, so that catching up never makes the next one longer still. */
const MOST_TICKS_A_FRAME = 8;

/** Turns the lengths of frames into whole ticks. */
export interface Clock {
  /** The part of a tick that has passed since the last whole one: what to interpolate by. */
  share: number;
}

/** A clock at the start of a tick. */
export function createClock(): Clock {
  return { share: 0 };
}

/** Lets a frame of so many seconds pass, and returns the ticks to run for it: 8 at most. */
export function advanceClock(clock: Clock, seconds: number): number {
  const due = clock.share + (seconds > 0 ? seconds * TICKS_PER_SECOND : 0);
  const ticks = Math.min(Math.floor(due), MOST_TICKS_A_FRAME);
  clock.share = due < ticks + 1 ? due - ticks : 0;
  return ticks;
}
