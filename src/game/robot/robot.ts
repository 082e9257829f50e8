// A player made of code. It reads the whole run, as no person could, but acts only by commands.

import {
  type Cell,
  createRandom,
  findUsable,
  floorAt,
  heightsNear,
  indexOf,
  meets,
  middleOf,
  nextRandom,
  openShareAt,
  type Random,
  tileAt,
} from '../../engine/index.ts';
import { isTarget } from '../rules/combat.ts';
import { type Command, createCommand } from '../rules/command.ts';
import type { Actor, Run, State } from '../rules/state.ts';
import { graphOf, obstacleIn, situationOf } from './costs.ts';
import { findErrand, HEALTH, isNeeded } from './errands.ts';
import { chooseTarget, distanceTo, dodge, hasShot, shoot } from './fighting.ts';
import { planExit, type Route, search, type Task } from './search.ts';
import { face, gaze, head, isFooting, waypoint } from './steering.ts';

/** What `createRobot` takes. */
export interface RobotOptions {
  /** Also finds every secret and item that it can come back from. */
  thorough?: boolean;
  /** Varies how it dodges. */
  seed?: number;
}

/** A robot, and what it remembers. */
export interface Robot {
  readonly thorough: boolean;
  readonly random: Random;
  /** Why it cannot go on, if it cannot. */
  trouble?: string;
  memory?: Memory;
}

/** What a robot knows of one attempt at one level. */
interface Memory {
  state: State;
  /** The next thing that must be done to finish, and the route that it is walking now. */
  nextTask?: Task;
  route?: Route;
  /** The index in the route of the cell that it is in, and the ticks that it has been there. */
  at: number;
  delay: number;
  waypoint?: Cell;
  avoided: Set<number>;
  abandoned: Set<Actor>;
  tried: Set<number>;
  freshStarts: number;
  target?: Actor;
  targetHealth: number;
  /** Ticks of fighting since it last wounded a target. */
  wasted: number;
  /** Monsters that it could not hit, and the tick until which it leaves them alone. */
  spared: Map<Actor, number>;
  side: number;
  /** Ticks since the level was finished or the player died. */
  idle: number;
}

/** Ticks before it chooses each of these again. */
const RETHINK = { waypoint: 6, target: 8, errand: 40 };

/** Ticks of getting nowhere after which it tries something else. */
const PATIENCE = { lift: 50, sidestep: 70, barrel: 120, cell: 600, target: 300 };

/** Times that it forgets its failures before it admits that it is stuck. */
const MOST_FRESH_STARTS = 3;

/** Ticks that it takes over each shot: about a person's reaction. */
const REACTION_TICKS = 12;

/** Ticks that it lingers over a tally or its own death. */
const LINGER_TICKS = 90;

/** A robot that has not played yet. */
export function createRobot({ thorough = false, seed = 1 }: RobotOptions = {}): Robot {
  return { thorough, random: createRandom(seed) };
}

/** The command that a robot gives for the next tick of a run. After a death it starts again. */
export function nextCommand(robot: Robot, run: Run): Command {
  if (robot.memory?.state !== run.state) robot.memory = createMemory(run.state);
  const { memory } = robot;
  const { phase, world } = run.state;
  const command = createCommand();
  if (phase !== 'playing') {
    command[phase === 'dead' ? 'restart' : 'proceed'] = ++memory.idle > LINGER_TICKS;
    return command;
  }
  if (world.ticks % RETHINK.target === 0 || (memory.target && !isTarget(memory.target)))
    aim(memory, run);
  const { target } = memory;
  if (target) {
    shoot(run, command, target);
    if (++memory.wasted < REACTION_TICKS) command.fire = false;
  }
  if (target && standsToFight(robot, memory, run)) {
    if (nextRandom(robot.random) < 0.012) memory.side = -memory.side;
    if (target.role === 'monster') memory.side = dodge(run, command, target, memory.side);
  } else if (world.pushWalls.every(({ offset, goal }) => offset === goal)) {
    plan(robot, memory, run);
    if (memory.route) travel(memory, run, command, memory.route);
  }
  return command;
}

function createMemory(state: State): Memory {
  return {
    state,
    at: 0,
    delay: 0,
    avoided: new Set(),
    abandoned: new Set(),
    tried: new Set(),
    freshStarts: 0,
    targetHealth: 0,
    wasted: 0,
    spared: new Map(),
    side: 1,
    idle: 0,
  };
}

function aim(memory: Memory, run: Run): void {
  const { ticks } = run.state.world;
  if (memory.target && memory.target.health < memory.targetHealth) memory.wasted = 0;
  if (memory.target && memory.wasted > PATIENCE.target) {
    memory.spared.set(memory.target, ticks + PATIENCE.target);
    memory.wasted = 0;
  }
  const spared = (actor: Actor): boolean => (memory.spared.get(actor) ?? 0) > ticks;
  const barrel = barrelInTheWay(memory, run);
  memory.target =
    chooseTarget(run, memory.target, spared) ?? (barrel && spared(barrel) ? undefined : barrel);
  memory.targetHealth = memory.target?.health ?? 0;
}

/** A barrel on the route is shot from afar, or from near by if there is no getting past it. */
function barrelInTheWay({ route, at, delay }: Memory, run: Run): Actor | undefined {
  return route?.cells
    .slice(at, at + 7)
    .map((cell) => obstacleIn(run, cell))
    .filter((actor) => actor?.role === 'barrel' && isTarget(actor))
    .find((barrel) => {
      if (!barrel || !hasShot(run, barrel)) return false;
      return delay > PATIENCE.barrel || distanceTo(run, barrel) > 2.5;
    });
}

/** It fights on the move when it is on lava or a lift, or is making for a medikit. */
function standsToFight(robot: Robot, memory: Memory, run: Run): boolean {
  const { player } = run;
  const tile = tileAt(run.level, player.x, player.y);
  if (tile?.damage || tile?.lift) return false;
  if (player.health >= HEALTH.low || memory.target?.role === 'barrel') return true;
  plan(robot, memory, run);
  const item = memory.route?.task.take;
  return !(item && isNeeded(run, item) && distanceTo(run, item) < 8);
}

/** Makes sure of a route that passes through the player's cell: to an errand, or else to its next task. */
function plan(robot: Robot, memory: Memory, run: Run): void {
  const { player, state } = run;
  if (memory.nextTask?.take?.removed) memory.nextTask = undefined;
  if (memory.route?.task.take?.removed) memory.route = undefined;
  const own = indexOf(run.level, player);
  const at = memory.route?.cells.findIndex((cell) => indexOf(run.level, cell) === own) ?? -1;
  if (at > memory.at) memory.delay = 0;
  memory.at = at;
  const due = state.world.ticks % RETHINK.errand === 0;
  if (at >= 0 && !due) return;
  if (at < 0 && robot.trouble && !due) return;

  const before = memory.route?.task;
  const onErrand = before !== undefined && before !== memory.nextTask && memory.route;
  const urgent = player.health < HEALTH.low;
  const { thorough } = robot;
  // An errand is seen through, unless health runs low: or two of them could pull it to and fro.
  const route =
    (onErrand && !urgent ? routeTo(memory, run, before) : undefined) ??
    findErrand(run, { ...memory, thorough }) ??
    (at >= 0 && !onErrand ? memory.route : routeToNextTask(memory, run));
  if (route?.task.take !== before?.take || route?.task.use !== before?.use) memory.delay = 0;
  if (route !== memory.route) {
    memory.at = 0;
    memory.waypoint = undefined;
  }
  memory.route = route;
  const place = `${Math.floor(player.x)},${Math.floor(player.y)}`;
  robot.trouble = route ? undefined : `It finds no way to an exit from ${place}.`;
}

function routeTo({ avoided }: Memory, run: Run, task: Task): Route | undefined {
  const end = indexOf(run.level, task.cell);
  return search(run, {
    avoided,
    goal: ({ cell }) => (indexOf(run.level, cell) === end ? task : undefined),
  });
}

function routeToNextTask(memory: Memory, run: Run): Route | undefined {
  const route = (memory.nextTask && routeTo(memory, run, memory.nextTask)) ?? planExit(run, memory);
  // What failed before may have been a monster in the way.
  if (
    !route &&
    memory.avoided.size + memory.tried.size > 0 &&
    memory.freshStarts++ < MOST_FRESH_STARTS
  ) {
    memory.avoided.clear();
    memory.tried.clear();
    return routeToNextTask(memory, run);
  }
  memory.nextTask = route?.task;
  return route;
}

function travel(memory: Memory, run: Run, command: Command, { cells, task }: Route): void {
  const { player, world } = run;
  const next = cells.at(memory.at + 1);
  if (++memory.delay > PATIENCE.cell) {
    giveUp(memory, run, task, next);
    return;
  }
  if (!next && task.use) {
    work(memory, run, command, task.cell, task.use);
    return;
  }
  if (!memory.waypoint || memory.delay % RETHINK.waypoint === 1)
    memory.waypoint = waypoint(run, cells, memory.at);
  const to = next ? memory.waypoint : (task.take ?? middleOf(task.cell));
  const error = memory.target ? 0 : face(run, command, to);
  const ahead = cells[Math.min(memory.at + 3, cells.length - 1)];
  if (!memory.target) gaze(run, command, floorAt(world, ahead.x, ahead.y), 5);
  const here = cells[memory.at];
  const onLift = tileAt(run.level, here.x, here.y)?.lift;
  if (next && mustWait(run, here, next)) head(run, command, middleOf(here), 0.6);
  else if (!onLift && memory.delay > PATIENCE.sidestep && memory.delay % 60 < 20)
    sidestep(memory, run, command, to);
  else
    head(run, command, to, error > 1.1 && isFooting(run, player.x, player.y, player.z) ? 0.3 : 1);

  const usable = player.using ? undefined : findUsable(world, player);
  if (!usable || usable.tile.switch) return;
  const onRoute = cells
    .slice(memory.at, memory.at + 3)
    .some(({ x, y }) => x === usable.x && y === usable.y);
  if (usable.tile.door) command.use = onRoute && openShareAt(world, usable.x, usable.y) === 0;
  else if (usable.tile.lift) command.use = memory.delay % PATIENCE.lift === 0;
}

/** Whether a lift has still to come, or to arrive, before the next step. */
function mustWait(run: Run, here: Cell, next: Cell): boolean {
  const situation = situationOf(run);
  return [here, next].some((cell) => {
    const tile = tileAt(run.level, cell.x, cell.y);
    if (!tile?.lift || (cell === here && tile.tag === undefined)) return false;
    const stands = graphOf(run).places.standsIn(indexOf(run.level, cell));
    const stand = stands.find(({ needs }) => needs.every((need) => meets(situation, need)));
    const wanted = stand ? heightsNear(stand, run.player.z).floor : Infinity;
    return Math.abs(floorAt(run.world, cell.x, cell.y) - wanted) > 0.05;
  });
}

function sidestep(memory: Memory, run: Run, command: Command, to: Cell): void {
  const { x, y, z } = run.player;
  const reach = (0.4 * memory.side) / Math.max(distanceTo(run, to), 0.01);
  const aside = { x: x - (to.y - y) * reach, y: y + (to.x - x) * reach };
  head(run, command, isFooting(run, aside.x, aside.y, z) ? aside : to);
  if (memory.delay % 120 === 19) memory.side = -memory.side;
}

/** Stands in a cell, turns to the one beside it, and uses that. */
function work(memory: Memory, run: Run, command: Command, cell: Cell, use: Cell): void {
  const { player, world } = run;
  const error = memory.target ? Math.PI : face(run, command, middleOf(use));
  head(run, command, middleOf(cell));
  if (error > 0.15 || distanceTo(run, middleOf(cell)) > 0.2 || player.using) return;
  const usable = findUsable(world, player);
  if (usable?.x !== use.x || usable.y !== use.y) return;
  Object.assign(command, createCommand({ use: true }));
  // If the wall will not move, this keeps the robot from trying it for ever.
  if (usable.tile.push) memory.tried.add(indexOf(run.level, use));
  memory.route = undefined;
  memory.nextTask = undefined;
}

function giveUp(memory: Memory, run: Run, task: Task, next: Cell | undefined): void {
  if (task.take && task !== memory.nextTask) memory.abandoned.add(task.take);
  else memory.avoided.add(indexOf(run.level, next ?? task.cell));
  memory.route = undefined;
  memory.nextTask = undefined;
  memory.delay = 0;
}
