// The line at the top left. A message shows for two seconds, or for one if another is waiting.

import { TICKS_PER_SECOND } from '../../engine/index.ts';
import type { Run, State } from './state.ts';

/** The message to show now, if any. */
export function messageOf(run: Run): string | undefined {
  return run.state.messages[0];
}

/** The messages of a run so far, oldest first, for a player to look back at. */
export function messageLog(run: Run): readonly string[] {
  return run.log;
}

/** Queues a message, unless it is waiting already. If it is showing, alone, it starts afresh. */
export function say({ state, log }: Run, text: string): void {
  if (log.at(-1) !== text) log.push(text);
  const { messages } = state;
  if (messages.length === 1 && messages[0] === text) state.messageAge = 0;
  else if (!messages.includes(text, 1)) messages.push(text);
}

/** Ages the message that is showing by a tick. */
export function stepMessages(state: State): void {
  const { messages } = state;
  if (messages.length === 0) return;
  if (++state.messageAge < TICKS_PER_SECOND * (messages.length > 1 ? 1 : 2)) return;
  messages.shift();
  state.messageAge = 0;
}
