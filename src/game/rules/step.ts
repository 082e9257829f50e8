// One tick of the game. It reads no clock and no device, and uses no arithmetic that differs between
// JavaScript engines: the same commands give the same run anywhere.

import { stepWorld } from '../../engine/index.ts';
import { stepBarrel, stepEffects, stepShots } from './combat.ts';
import { type Command, commandAt, createCommand, recordCommand } from './command.ts';
import { clearLanes } from './lanes.ts';
import { stepMessages } from './messages.ts';
import { stepMonster } from './monsters.ts';
import { guideMonsters } from './pathfinding.ts';
import { stepPlayer } from './player.ts';
import { nextLevel, outcomeOf, restartLevel } from './run.ts';
import { answer, isAnswer, stepScript } from './script.ts';
import { lookForPlayer } from './senses.ts';
import { emitWorldEvents, type Run } from './state.ts';
import { forgetRemoved, isResting } from './states.ts';

const played = /* @__PURE__ */ createCommand();

/**
 * Advances a run by a sixtieth of a second, records the command, and leaves what happened in
 * `run.events`. A finished level stands still until a command has `proceed` or `restart`, and so
 * does one with an open page or dialogue until a command has a `choice`.
 */
export function step(run: Run, command: Command): void {
  const { state, events, recording } = run;
  events.length = 0;
  if (run.cues.events.length > 0) for (const event of run.cues.events.splice(0)) events.push(event);
  const finished = state.phase === 'finished';
  const reads = !finished && state.script?.open !== undefined;
  if (finished && !command.restart && (!command.proceed || outcomeOf(run) === 'won')) return;
  if (reads && !command.restart && !isAnswer(run, command.choice)) return;
  recordCommand(recording, command);
  commandAt(recording, recording.ticks - 1, played);
  if (played.restart) restartLevel(run);
  else if (finished) nextLevel(run);
  else if (reads) goOnFromAnswer(run, played.choice);
  else play(run, played);
}

/** No time passes in this tick. */
function goOnFromAnswer(run: Run, choice: number): void {
  const announced = run.world.events.length;
  forgetRemoved(run);
  answer(run, choice);
  emitWorldEvents(run, announced);
}

function play(run: Run, command: Command): void {
  const { state, world } = run;
  if (state.phase === 'playing') state.tally.ticks++;
  forgetRemoved(run);
  stepWorld(world);
  stepMessages(run);
  stepEffects(run);
  stepPlayer(run, command);
  run.isAtExit = state.phase === 'finished' && run.mechanics.player.exitsFollowGoTo;
  if (state.phase !== 'finished') {
    lookForPlayer(run);
    guideMonsters(run);
    clearLanes(run);
    stepActors(run);
    stepShots(run);
  }
  stepScript(run);
  run.isAtExit = false;
  emitWorldEvents(run);
}

/** An actor that is woken on the way is added to the end of the list, and acts in this tick. */
function stepActors(run: Run): void {
  if (run.mechanics.monsters.actsOnce && run.cues.mayListTwice) {
    run.state.active = [...new Set(run.state.active)];
    run.cues.mayListTwice = false;
  }
  const { active, world } = run.state;
  let kept = 0;
  for (let at = 0; at < active.length; at++) {
    const actor = world.bodies[active[at]];
    actor.age++;
    if (actor.role === 'barrel') stepBarrel(run, actor);
    else stepMonster(run, actor);
    if (!isResting(run, actor)) active[kept++] = actor.id;
  }
  active.length = kept;
}
