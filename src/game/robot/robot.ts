// A player made of code. It reads the whole run, as no person could, but acts only by commands.

import {
  type Cell,
  createRandom,
  findUsable,
  floorAt,
  nextRandom,
  openingAt,
  type Random,
  tileAt,
} from '../../engine/index.ts';
import { isTarget } from '../rules/combat.ts';
import { type Command, createCommand } from '../rules/command.ts';
import type { Actor, Run, State } from '../rules/state.ts';
import { findErrand, HEALTH, isNeeded } from './errands.ts';
import { chooseTarget, distanceTo, dodge, hasShot, shoot } from './fighting.ts';
import { planExit, type Route, search, type Task } from './search.ts';
import { face, gaze, head, isFooting, waypoint } from './steering.ts';
import { floorNear, indexOf, middleOf, obstacleIn, situationOf } from './terrain.ts';

/** What `createRobot` takes. */
export interface RobotOptions {
  /** Also finds every secret and item that it can come back from. */
  thorough?: boolean;
  /** Varies how it dodges. */
  seed?: number;
}

/** A robot, with what it has in mind. */
export interface Robot {
  readonly thorough: boolean;
  readonly random: Random;
  /** Why it cannot go on, if it cannot. */
  trouble?: string;
  mind?: Mind;
}

/** What a robot knows of one attempt at one level. */
interface Mind {
  state: State;
  /** The next thing that must be done to finish, and the route that it is walking now. */
  duty?: Task;
  route?: Route;
  /** The index in the route of the cell that it is in, and the ticks that it has been there. */
  at: number;
  delay: number;
  waypoint?: Cell;
  shunned: Set<number>;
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

/** Ticks between second thoughts on each of these. */
const RETHINK = { waypoint: 6, target: 8, errand: 40 };

/** Ticks of getting nowhere after which it tries something else. */
const PATIENCE = { lift: 50, sidestep: 70, barrel: 120, cell: 600, target: 300 };

/** Times that it forgets its setbacks before it admits that it is stuck. */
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
  if (robot.mind?.state !== run.state) robot.mind = createMind(run.state);
  const { mind } = robot;
  const { phase, world } = run.state;
  const command = createCommand();
  if (phase !== 'playing') {
    command[phase === 'dead' ? 'restart' : 'proceed'] = ++mind.idle > LINGER_TICKS;
    return command;
  }
  if (world.ticks % RETHINK.target === 0 || (mind.target && !isTarget(mind.target))) aim(mind, run);
  const { target } = mind;
  if (target) {
    shoot(run, command, target);
    if (++mind.wasted < REACTION_TICKS) command.fire = false;
  }
  if (target && standsToFight(robot, mind, run)) {
    if (nextRandom(robot.random) < 0.012) mind.side = -mind.side;
    if (target.role === 'monster') mind.side = dodge(run, command, target, mind.side);
  } else if (world.pushWalls.every(({ stopped }) => stopped)) {
    plan(robot, mind, run);
    if (mind.route) travel(mind, run, command, mind.route);
  }
  return command;
}

function createMind(state: State): Mind {
  return {
    state,
    at: 0,
    delay: 0,
    shunned: new Set(),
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

function aim(mind: Mind, run: Run): void {
  const { ticks } = run.state.world;
  if (mind.target && mind.target.health < mind.targetHealth) mind.wasted = 0;
  if (mind.target && mind.wasted > PATIENCE.target) {
    mind.spared.set(mind.target, ticks + PATIENCE.target);
    mind.wasted = 0;
  }
  const spared = (actor: Actor): boolean => (mind.spared.get(actor) ?? 0) > ticks;
  const barrel = barrelInTheWay(mind, run);
  mind.target =
    chooseTarget(run, mind.target, spared) ?? (barrel && spared(barrel) ? undefined : barrel);
  mind.targetHealth = mind.target?.health ?? 0;
}

/** A barrel on the route is shot from afar, or from near by if there is no getting past it. */
function barrelInTheWay({ route, at, delay }: Mind, run: Run): Actor | undefined {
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
function standsToFight(robot: Robot, mind: Mind, run: Run): boolean {
  const { player } = run;
  const tile = tileAt(run.level, player.x, player.y);
  if (tile?.damage || tile?.lift) return false;
  if (player.health >= HEALTH.low || mind.target?.role === 'barrel') return true;
  plan(robot, mind, run);
  const item = mind.route?.task.take;
  return !(item && isNeeded(run, item) && distanceTo(run, item) < 8);
}

/** Makes sure of a route that passes through the player's cell: to an errand, or else to its duty. */
function plan(robot: Robot, mind: Mind, run: Run): void {
  const { player, state } = run;
  if (mind.duty?.take?.removed) mind.duty = undefined;
  if (mind.route?.task.take?.removed) mind.route = undefined;
  const own = indexOf(run, player);
  const at = mind.route?.cells.findIndex((cell) => indexOf(run, cell) === own) ?? -1;
  if (at > mind.at) mind.delay = 0;
  mind.at = at;
  const due = state.world.ticks % RETHINK.errand === 0;
  if (at >= 0 && !due) return;
  if (at < 0 && robot.trouble && !due) return;

  const before = mind.route?.task;
  const onErrand = before !== undefined && before !== mind.duty && mind.route;
  const urgent = player.health < HEALTH.low;
  const { thorough } = robot;
  // An errand is seen through, unless health runs low: or two of them could pull it to and fro.
  const route =
    (onErrand && !urgent ? routeTo(mind, run, before) : undefined) ??
    findErrand(run, { ...mind, thorough }) ??
    (at >= 0 && !onErrand ? mind.route : routeToDuty(mind, run));
  if (route?.task.take !== before?.take || route?.task.use !== before?.use) mind.delay = 0;
  if (route !== mind.route) {
    mind.at = 0;
    mind.waypoint = undefined;
  }
  mind.route = route;
  const place = `${Math.floor(player.x)},${Math.floor(player.y)}`;
  robot.trouble = route ? undefined : `It finds no way to an exit from ${place}.`;
}

function routeTo({ shunned }: Mind, run: Run, task: Task): Route | undefined {
  const end = indexOf(run, task.cell);
  return search(run, { shunned, goal: (cell) => (indexOf(run, cell) === end ? task : undefined) });
}

function routeToDuty(mind: Mind, run: Run): Route | undefined {
  const route = (mind.duty && routeTo(mind, run, mind.duty)) ?? planExit(run, mind);
  // What failed before may have been a monster in the way.
  if (!route && mind.shunned.size + mind.tried.size > 0 && mind.freshStarts++ < MOST_FRESH_STARTS) {
    mind.shunned.clear();
    mind.tried.clear();
    return routeToDuty(mind, run);
  }
  mind.duty = route?.task;
  return route;
}

function travel(mind: Mind, run: Run, command: Command, { cells, task }: Route): void {
  const { player, world } = run;
  const next = cells.at(mind.at + 1);
  if (++mind.delay > PATIENCE.cell) {
    giveUp(mind, run, task, next);
    return;
  }
  if (!next && task.use) {
    work(mind, run, command, task.cell, task.use);
    return;
  }
  if (!mind.waypoint || mind.delay % RETHINK.waypoint === 1)
    mind.waypoint = waypoint(run, cells, mind.at);
  const to = next ? mind.waypoint : (task.take ?? middleOf(task.cell));
  const error = mind.target ? 0 : face(run, command, to);
  const ahead = cells[Math.min(mind.at + 3, cells.length - 1)];
  if (!mind.target) gaze(run, command, floorAt(world, ahead.x, ahead.y), 5);
  const here = cells[mind.at];
  const onLift = tileAt(run.level, here.x, here.y)?.lift;
  if (next && mustWait(run, here, next)) head(run, command, middleOf(here), 0.6);
  else if (!onLift && mind.delay > PATIENCE.sidestep && mind.delay % 60 < 20)
    sidestep(mind, run, command, to);
  else
    head(run, command, to, error > 1.1 && isFooting(run, player.x, player.y, player.z) ? 0.3 : 1);

  const usable = player.using ? undefined : findUsable(world, player);
  if (!usable || usable.tile.switch) return;
  const onRoute = cells
    .slice(mind.at, mind.at + 3)
    .some(({ x, y }) => x === usable.x && y === usable.y);
  if (usable.tile.door) command.use = onRoute && openingAt(world, usable.x, usable.y) === 0;
  else if (usable.tile.lift) command.use = mind.delay % PATIENCE.lift === 0;
}

/** Whether a lift has still to come, or to arrive, before the next step. */
function mustWait(run: Run, here: Cell, next: Cell): boolean {
  const situation = situationOf(run);
  return [here, next].some((cell) => {
    const tile = tileAt(run.level, cell.x, cell.y);
    if (!tile?.lift || (cell === here && tile.tag === undefined)) return false;
    const wanted = floorNear(tile, situation, run.player.z);
    return Math.abs(floorAt(run.world, cell.x, cell.y) - wanted) > 0.05;
  });
}

function sidestep(mind: Mind, run: Run, command: Command, to: Cell): void {
  const { x, y, z } = run.player;
  const reach = (0.4 * mind.side) / Math.max(distanceTo(run, to), 0.01);
  const aside = { x: x - (to.y - y) * reach, y: y + (to.x - x) * reach };
  head(run, command, isFooting(run, aside.x, aside.y, z) ? aside : to);
  if (mind.delay % 120 === 19) mind.side = -mind.side;
}

/** Stands in a cell, turns to the one beside it, and uses that. */
function work(mind: Mind, run: Run, command: Command, cell: Cell, use: Cell): void {
  const { player, world } = run;
  const error = mind.target ? Math.PI : face(run, command, middleOf(use));
  head(run, command, middleOf(cell));
  if (error > 0.15 || distanceTo(run, middleOf(cell)) > 0.2 || player.using) return;
  const usable = findUsable(world, player);
  if (usable?.x !== use.x || usable.y !== use.y) return;
  Object.assign(command, createCommand({ use: true }));
  // If the wall will not move, this keeps the robot from trying it for ever.
  if (usable.tile.push) mind.tried.add(indexOf(run, use));
  mind.route = undefined;
  mind.duty = undefined;
}

function giveUp(mind: Mind, run: Run, task: Task, next: Cell | undefined): void {
  if (task.take && task !== mind.duty) mind.abandoned.add(task.take);
  else mind.shunned.add(indexOf(run, next ?? task.cell));
  mind.route = undefined;
  mind.duty = undefined;
  mind.delay = 0;
}
