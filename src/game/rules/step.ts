// One tick of the game. It reads no clock and no device, and uses no arithmetic that differs between
// JavaScript engines: the same commands give the same run anywhere.

import { stepWorld } from '../../engine/index.ts';
import { stepBarrel, stepEffects, stepShots } from './combat.ts';
import { type Command, commandAt, createCommand, recordCommand } from './command.ts';
import { clearLanes } from './lanes.ts';
import { stepMessages } from './messages.ts';
import { lookForPlayer, stepMonster } from './monsters.ts';
import { guideMonsters } from './pathfinding.ts';
import { stepPlayer } from './player.ts';
import { nextLevel, outcomeOf, restartLevel } from './run.ts';
import { emit, type Run } from './state.ts';

const played = /* @__PURE__ */ createCommand();

/**
 * Advances a run by a sixtieth of a second, records the command, and leaves what happened in
 * `run.events`. A finished level stands still until a command has `proceed` or `restart`.
 */
export function step(run: Run, command: Command): void {
  run.events.length = 0;
  const finished = run.state.phase === 'finished';
  const proceeds = finished && command.proceed && outcomeOf(run) !== 'won';
  if (finished && !proceeds && !command.restart) return;
  recordCommand(run.recording, command);
  if (command.restart) restartLevel(run);
  else if (proceeds) nextLevel(run);
  else play(run, commandAt(run.recording, run.recording.ticks - 1, played));
}

function play(run: Run, command: Command): void {
  const { state, world } = run;
  if (state.phase === 'playing') state.tally.ticks++;
  forgetRemoved(run);
  stepWorld(world);
  stepMessages(run);
  stepEffects(run);
  stepPlayer(run, command);
  if (state.phase !== 'finished') {
    lookForPlayer(run);
    guideMonsters(run);
    clearLanes(run);
    stepActors(run);
    stepShots(run);
  }
  for (const event of world.events) emit(run, event.type, event);
}

/** A program may have taken a monster out of the world between two ticks, and its id may be reused. */
function forgetRemoved({ state }: Run): void {
  const isPresent = (id: number): boolean => {
    const body = state.world.bodies.at(id);
    return body?.removed === false && (body.role === 'monster' || body.role === 'barrel');
  };
  if (!state.active.every(isPresent)) state.active = state.active.filter(isPresent);
}

/** An actor that is woken on the way is added to the end of the list, and acts in this tick. */
function stepActors(run: Run): void {
  const { active, world } = run.state;
  let kept = 0;
  for (let at = 0; at < active.length; at++) {
    const actor = world.bodies[active[at]];
    actor.age++;
    if (actor.role === 'barrel') stepBarrel(run, actor);
    else stepMonster(run, actor);
    if (actor.mode !== 'idle' && actor.mode !== 'dead') active[kept++] = actor.id;
  }
  active.length = kept;
}
