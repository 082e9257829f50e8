// What is wrong with a level that reads well: the editor's list of problems, and `bandcast check`.

import { cos, sin } from '../../math/trigonometry.ts';
import { HEIGHT_SLACK, STEP_HEIGHT } from '../body.ts';
import {
  ceilingOfTile,
  cellAt,
  cellsWhere,
  floorOfTile,
  indexOf,
  isClosed,
  tileAt,
} from '../cells.ts';
import { Geometry } from '../geometry/geometry.ts';
import { rangesAt } from '../geometry/ranges.ts';
import type { Level, Thing } from '../level.ts';
import type { Cell } from '../scene.ts';
import { didYouMean } from '../spelling.ts';
import type { Tile } from '../tile.ts';
import type { Destination } from '../triggers.ts';
import { checkActions } from './actions.ts';
import type { CheckedGame } from './game.ts';
import { checkOrder } from './order.ts';
import type { PackSearch } from './pack.ts';
import type { Problem, Report } from './report.ts';
import { checkRoutes } from './routes.ts';
import { actionsOf, type Script } from './script.ts';
import { checkTriggers, findUnsetVariables } from './triggers.ts';

/** Problems listed of one kind. A fill with the wrong brush would otherwise make millions. */
const MOST_OF_A_KIND = 100;

/** For each level of a game, the faults in its design. */
export function checkLevels(pack: PackSearch): Problem[][] {
  const unset = findUnsetVariables(pack);
  const order = checkOrder(pack);
  return pack.games.map((_, stage) => checkLevel(pack, stage, unset, order[stage]));
}

function checkLevel(
  pack: PackSearch,
  stage: number,
  unset: ReadonlyMap<string, string>,
  inOrder: Pick<Problem, 'severity' | 'code' | 'message'> | undefined,
): Problem[] {
  const game = pack.games[stage];
  const { level } = game;
  const problems: Problem[] = [];
  const counts = new Map<string, number>();
  const report: Report = (severity, code, at, message, { cause, trigger } = {}) => {
    const count = counts.get(code) ?? 0;
    counts.set(code, count + 1);
    const x = Math.min(Math.max(Math.floor(at.x), 0), level.width - 1);
    const y = Math.min(Math.max(Math.floor(at.y), 0), level.height - 1);
    if (count >= MOST_OF_A_KIND) return;
    problems.push({
      severity,
      code,
      message,
      x,
      y,
      ...(cause && { cause }),
      ...(trigger !== undefined && { trigger }),
    });
  };
  if (inOrder) report(inOrder.severity, inOrder.code, level.start, inOrder.message);
  const geometry = new Geometry(level, undefined, game.physics);
  if (checkStart(geometry, game, report)) {
    checkRoutes(pack, stage, report);
    checkTriggers(pack, stage, unset, report);
  }
  checkTiles(pack.scriptOf(stage), report);
  checkActions(pack.scriptOf(stage), report);
  checkPlacing(geometry, report);
  checkDestinations(level, report);
  checkTypes(level, game, report);
  return problems;
}

/** Why nothing can be at a point, if nothing can. */
function badPlace(level: Level, { x, y }: Cell): string | undefined {
  const tile = tileAt(level, x, y);
  if (!tile) return 'outside the map';
  return isClosed(tile) || tile.push ? 'inside a wall' : undefined;
}

/** Whether the feet of something that is put in a level are inside a prism. `z` counts from the cell's floor. */
function isInPrism(geometry: Geometry, { x, y, z = 0 }: Destination): boolean {
  const tile = tileAt(geometry.level, x, y);
  if (!tile?.prisms?.length) return false;
  const feet = floorOfTile(tile, x, y) + z;
  if (feet >= ceilingOfTile(tile, x, y)) return false;
  // What is put a little way into a rug or a table top stands on it, as its maker meant.
  return !rangesAt(geometry, { x, y }).some(
    ({ floor, ceiling }) => floor <= feet + STEP_HEIGHT && feet < ceiling,
  );
}

function checkStart(geometry: Geometry, { player }: CheckedGame, report: Report): boolean {
  const { level } = geometry;
  const { start } = level;
  const where = badPlace(level, start);
  if (where) {
    report('error', 'start-in-wall', start, `The start is ${where}. Move it to an open cell.`);
    return false;
  }
  const tile = level.tiles[level.cells[indexOf(level, start)]];
  const feet = floorOfTile(tile, start.x, start.y) + (start.z ?? 0);
  const ranges = rangesAt(geometry, start);
  // From inside a prism, a player is put on top of it.
  const range = ranges.find(({ ceiling }) => ceiling > feet) ?? ranges.at(-1);
  const lowest = Math.min(range?.floor ?? Infinity, tile.lift?.to ?? Infinity);
  const fits = range !== undefined && range.ceiling - lowest >= player.height - HEIGHT_SLACK;
  if (isInPrism(geometry, start)) {
    const message = fits
      ? 'The start is inside a prism, so the player begins on top of it. Move it, or give it a z.'
      : 'The start is inside a prism. Move it, or give it a z.';
    report(fits ? 'warning' : 'error', 'start-in-prism', start, message);
  } else if (!fits) {
    const message = `The ceiling is too low at the start: a player needs ${player.height}.`;
    report('error', 'start-too-low', start, message);
  }
  return fits;
}

function checkPlacing(geometry: Geometry, report: Report): void {
  const { level } = geometry;
  for (const thing of level.things) {
    const where = badPlace(level, thing);
    if (where) report('warning', 'thing-in-wall', thing, `The ${thing.type} is ${where}.`);
    else if (isBuried(geometry, thing)) {
      const message = `The ${thing.type} is inside a prism. Move it, or give it a z.`;
      report('warning', 'thing-in-prism', thing, message);
    }
  }
  for (const light of level.lights) {
    if (!isClosed(tileAt(level, light.x, light.y))) continue;
    const message = `The light is ${badPlace(level, light)}, where it lights nothing.`;
    report('warning', 'light-in-wall', light, message);
  }
}

/** A `spawn` or a `teleport` into a wall does nothing, unless that wall can be gone by then. */
function checkDestinations(level: Level, report: Report): void {
  const actions = level.triggers.map(actionsOf);
  const changed = new Set(
    actions.flat().flatMap((each) => ('change' in each ? each.change.tag : [])),
  );
  for (const [trigger, list] of actions.entries()) {
    for (const action of list) {
      const to = 'spawn' in action ? action.spawn : 'teleport' in action && action.teleport;
      const where = to && badPlace(level, to);
      if (!where) continue;
      const { push, lift, tag } = tileAt(level, to.x, to.y) ?? {};
      if (push || lift || (tag !== undefined && changed.has(tag))) continue;
      const deed = 'spawn' in action ? `spawns the ${action.spawn.type}` : 'sends the player';
      const message = `Trigger ${trigger + 1} ${deed} ${where}, so that does nothing.`;
      report('warning', 'thing-in-wall', to, message, { trigger });
    }
  }
}

/** A fixed picture may lie on the side of a prism, which is not inside it. */
function isBuried(geometry: Geometry, thing: Thing): boolean {
  if (!isInPrism(geometry, thing)) return false;
  const [x, y] = [thing.x + cos(thing.angle) / 50, thing.y + sin(thing.angle) / 50];
  return thing.plane !== 'upright' || isInPrism(geometry, { x, y, z: thing.z });
}

/** Reports the doors, switches and lifts that can never do their job. */
function checkTiles(script: Script, report: Report): void {
  const { game, tiles: used } = script;
  const { level } = game;
  const actions = level.triggers.flatMap(actionsOf);
  const given = actions.map((action) => ('give' in action ? game.itemOf(action.give) : undefined));
  const items = [...given, ...script.things.map(({ item }) => item)];
  const keys = new Set([...game.keys, ...items.map((item) => item?.key)]);
  const targets = new Set([
    ...used.flatMap((tile) => tile.switch?.target ?? []),
    ...actions.flatMap((each) => ('open' in each ? each.open : 'work' in each ? each.work : [])),
    ...actions.flatMap((each) => ('change' in each ? each.change.tag : [])),
  ]);
  const moving = used.filter(({ door, lift, solid }) => !solid && (door || lift));
  const tags = new Set([...moving, ...level.lights].map(({ tag }) => tag));
  const faultOf = (tile: Tile): [code: string, message: string] | undefined => {
    const { door, lift, tag } = tile;
    const target = tile.switch?.target;
    const isHeard = tag !== undefined && script.triggersFor('use', { tag }).length > 0;
    if (target !== undefined && !tags.has(target) && !isHeard) {
      return [
        'switch-without-target',
        `No door, lift or light has this switch's tag, "${target}".`,
      ];
    }
    if (tile.solid || door?.open || (tag !== undefined && targets.has(tag))) return undefined;
    if (door?.remote || (lift && tag !== undefined)) {
      const cause = tag === undefined ? 'it has no tag' : `none has the target "${tag}"`;
      return [
        'no-switch',
        `Only a switch or a trigger works this ${door ? 'door' : 'lift'}, and ${cause}.`,
      ];
    }
    if (door?.key && !keys.has(door.key)) {
      return ['missing-key', `This door wants the ${door.key} key, and the level has none.`];
    }
    return undefined;
  };
  const faults = level.tiles.map(faultOf);
  for (const cell of cellsWhere(level, faultOf)) {
    const [code, message] = faults[level.cells[cell]] as [string, string];
    report('warning', code, cellAt(level, cell), message);
  }
}

/** A type that the game does not know makes a decoration. One that is nearly a known name is a slip. */
function checkTypes(level: Level, { types }: CheckedGame, report: Report): void {
  const known = new Set([...types, 'decoration']);
  const hints = new Map<string, string>();
  for (const thing of level.things) {
    const { type } = thing;
    if (known.has(type)) continue;
    const hint = hints.get(type) ?? didYouMean(type, known);
    hints.set(type, hint);
    const message = `The game has no ${JSON.stringify(type)}, so this is only a picture.${hint}`;
    if (hint) report('warning', 'unknown-type', thing, message);
  }
}
