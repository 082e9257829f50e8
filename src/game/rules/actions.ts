// What each action of a trigger does.

import {
  type Action,
  type ActionValues,
  cellAt,
  changeCell,
  createTile,
  type Destination,
  floorOfTile,
  freeBody,
  isWallAt,
  type Level,
  middleOf,
  placeBody,
  removeBody,
  setDoors,
  setTile,
  type Tile,
  tileAt,
  workTag,
} from '../../engine/index.ts';
import { actionAt } from './addresses.ts';
import { roundAngle } from './command.ts';
import { addToVariable } from './counts.ts';
import { giveItem } from './items.ts';
import { say } from './messages.ts';
import { spawnActor } from './spawning.ts';
import { type Actor, type Address, emit, finishLevel, type Run } from './state.ts';
import { enterState, forgetRemoved, isHostile, isResting, stateOf } from './states.ts';
import { scriptOf, signalGone } from './triggers.ts';
import { hurtPlayer, wake } from './wounds.ts';

type Performers = {
  [Name in keyof ActionValues]: (run: Run, value: ActionValues[Name], address: Address) => void;
};

const PERFORMERS: Performers = {
  open: ({ world }, tag) => setDoors(world, tag, true),
  close: ({ world }, tag) => setDoors(world, tag, false),
  work: ({ world }, tag) => workTag(world, tag),
  spawn: spawnActor,
  remove,
  wake(run, tag) {
    for (const monster of monstersTagged(run, tag)) wake(run, monster);
  },
  order,
  say,
  sound: (run, name) => emit(run, 'sound', run.player, name),
  music(run, name) {
    scriptOf(run).music = name;
    emit(run, 'music', run.player, name);
  },
  set({ player }, values) {
    for (const [name, value] of Object.entries(values)) addToVariable(player, name, value, 0);
  },
  add({ player }, values) {
    for (const [name, value] of Object.entries(values)) addToVariable(player, name, value);
  },
  give(run, type) {
    if (Object.hasOwn(run.rules.items, type)) giveItem(run, { type }, run.player);
  },
  hurt(run, damage) {
    if (damage > 0) hurtPlayer(run, damage, run.player);
  },
  teleport,
  change,
  light,
  finish: finishLevel,
  goTo(run, name) {
    const stage = run.levels.findIndex((level) => level.name === name);
    if (stage >= 0 && (run.state.phase === 'playing' || run.isAtExit)) scriptOf(run).next = stage;
    run.isAtExit = false;
    finishLevel(run);
  },
  // These only hold up the list that they are in.
  wait() {},
  page() {},
  dialogue() {},
};

/** The name of each action. */
export const ACTION_NAMES = /* @__PURE__ */ Object.keys(PERFORMERS);

/** Does what an action says. One that names nothing in the level does nothing. */
export function perform(run: Run, action: Action, address: Address): void {
  const [[name, value]] = Object.entries(action);
  PERFORMERS[name as keyof Performers](run, value as never, address);
}

/** A copy of a level with the cells that `change` actions have changed, by the address of each. */
export function changedLevel(run: Run, level: Level, changed: Record<number, Address> = {}): Level {
  const copy = { ...level, tiles: [...level.tiles], cells: level.cells.slice() };
  for (const [cell, address] of Object.entries(changed)) {
    const action = actionAt({ level, recording: run.recording }, address);
    if (!action || !('change' in action)) throw new RangeError('Its state has an unknown change.');
    const { x, y } = cellAt(level, Number(cell));
    setTile(copy, x, y, tileOfChange(action.change));
  }
  return copy;
}

/** The tag stays, unless the new kind of cell has its own, so that the cells can be changed again. */
function change(run: Run, { tag, to }: ActionValues['change'], address: Address): void {
  const cells = [...(run.world.index.tagged.get(tag) ?? [])].sort((a, b) => a - b);
  if (cells.length === 0) return;
  const script = scriptOf(run);
  script.changed ??= {};
  const tile = tileOfChange({ tag, to });
  for (const index of cells) {
    const cell = cellAt(run.level, index);
    changeCell(run.world, cell.x, cell.y, tile);
    script.changed[index] = [...address];
    const middle = middleOf(cell);
    run.cues.marks = run.cues.marks.filter(
      ({ x, y }) => Math.max(Math.abs(x - middle.x), Math.abs(y - middle.y)) > 0.9,
    );
    emit(run, 'change', middle);
  }
}

function tileOfChange({ tag, to }: ActionValues['change']): Tile {
  return createTile({ ...to, tag: to.tag ?? tag });
}

/** Lights with one tag go on and off together, so the first of them tells how they start. */
function light({ level, world }: Run, { tag, on }: ActionValues['light']): void {
  const first = level.lights.find((each) => each.tag === tag);
  if (!first) return;
  const others = world.state.flipped.filter((each) => each !== tag);
  world.state.flipped = first.on === on ? others : [...others, tag];
}

function teleport(run: Run, { x, y, z = 0, angle }: Destination): void {
  const { world, player } = run;
  const tile = tileAt(run.level, x, y);
  if (!tile || isWallAt(world, x, y)) return;
  placeBody(world, player, x, y, floorOfTile(tile, x, y) + z);
  freeBody(world, player);
  if (angle !== undefined) player.angle = roundAngle(angle);
  player.lastAngle = player.angle;
  emit(run, 'teleport', player);
}

/** A living monster that is removed is no longer one to kill, nor an item one to find. */
function remove(run: Run, tag: string): void {
  const { state, world } = run;
  const actors = world.state.bodies.filter((actor) => actor.tag === tag && !actor.removed);
  const living = actors.filter((actor) => isHostile(run, actor) || actor.role === 'barrel');
  for (const actor of actors) {
    if (isHostile(run, actor) && actor.summoner === undefined) state.tally.kills.total--;
    if (actor.role === 'item' && actor.thing >= 0) state.tally.items.total--;
    removeBody(world, actor);
  }
  forgetRemoved(run);
  signalGone(run, living);
}

function order(run: Run, { tag, state: name }: ActionValues['order']): void {
  const { state } = run;
  for (const monster of monstersTagged(run, tag)) {
    if (stateOf(run, monster, name)) enterState(run, monster, name);
  }
  state.active = state.active.filter((id) => !isResting(run, state.world.bodies[id]));
}

function monstersTagged({ world }: Run, tag: string): Actor[] {
  return world.state.bodies.filter(
    (actor) => actor.tag === tag && actor.role === 'monster' && actor.health > 0 && !actor.removed,
  );
}
