// What is wrong with a level that reads well: the editor's list of problems, and `bandcast check`.

import { explainBarrier, spread } from './barrier.ts';
import { BODY_HEIGHT, hasRoom } from './body.ts';
import { cellAt, cellsWhere, indexOf, isClosed, tileAt, tilesInUse } from './cells.ts';
import type { Level } from './level.ts';
import { beside, keyBit, type Passages, passagesOf, tileOf, WAYS } from './passages.ts';
import { explore, isMarked, keyColorOf, placesThatFinish, type Reach } from './reach.ts';
import type { Cell } from './scene.ts';
import type { Tile } from './tile.ts';

/** A fault in a level's design, and the cell where it shows. */
export interface Problem extends Cell {
  /** An error means that the level cannot be played, or cannot be finished. */
  severity: 'error' | 'warning';
  /** A name for this kind of fault that programs can rely on, such as `unreachable-exit`. */
  code: string;
  message: string;
  /** The cell of the obstacle that the message names, if it names one. */
  cause?: Cell;
}

/** Problems listed of one kind. A fill with the wrong brush would otherwise make millions. */
const MOST_OF_A_KIND = 100;

/** Rounds of setting aside switches that lie beyond a point of no return. */
const MOST_ROUNDS = 8;

type Report = (severity: Problem['severity'], code: string, at: Cell, message: string) => void;

/**
 * The faults in a level's design, errors first. Among them is whether it can be finished, which
 * follows keys, doors, switches, lifts, push walls, steps and drops. A level needs no exit. The
 * time taken is in proportion to the map.
 */
export function findProblems(level: Level): Problem[] {
  const problems: Problem[] = [];
  const counts = new Map<string, number>();
  const report: Report = (severity, code, at, message) => {
    const count = counts.get(code) ?? 0;
    counts.set(code, count + 1);
    const x = Math.min(Math.max(Math.floor(at.x), 0), level.width - 1);
    const y = Math.min(Math.max(Math.floor(at.y), 0), level.height - 1);
    if (count < MOST_OF_A_KIND) problems.push({ severity, code, message, x, y });
  };
  const used = [...tilesInUse(level).values()];
  if (checkStart(level, report)) checkRoutes(level, used, report);
  checkTiles(level, used, report);
  checkPlacing(level, report);
  return problems.sort((a, b) => a.severity.localeCompare(b.severity));
}

/** How a point is buried, if it is. */
function burial(level: Level, { x, y }: Cell): string | undefined {
  const tile = tileAt(level, x, y);
  if (!tile) return 'outside the map';
  return isClosed(tile) || tile.push ? 'inside a wall' : undefined;
}

function checkStart(level: Level, report: Report): boolean {
  const { start } = level;
  const buried = burial(level, start);
  if (buried) {
    report('error', 'start-in-wall', start, `The start is ${buried}. Move it to an open cell.`);
  } else if (!hasRoom(level.tiles[level.cells[indexOf(level, start)]])) {
    const message = `The ceiling is too low at the start: a player needs ${BODY_HEIGHT}.`;
    report('error', 'start-too-low', start, message);
  } else return true;
  return false;
}

function checkPlacing(level: Level, report: Report): void {
  for (const thing of level.things) {
    const buried = burial(level, thing);
    if (buried) report('warning', 'thing-in-wall', thing, `The ${thing.type} is ${buried}.`);
  }
  for (const light of level.lights) {
    if (!isClosed(tileAt(level, light.x, light.y))) continue;
    const message = `The light is ${burial(level, light)}, where it lights nothing.`;
    report('warning', 'light-in-wall', light, message);
  }
}

/** Reports the doors, switches and lifts that can never do their job. */
function checkTiles(level: Level, used: Tile[], report: Report): void {
  const keys = new Set(level.things.map(keyColorOf));
  const targets = new Set(used.flatMap((tile) => tile.switch?.target ?? []));
  const moving = used.filter(({ door, lift, solid }) => !solid && (door || lift));
  const tags = new Set([...moving, ...level.lights].map(({ tag }) => tag));
  const faultOf = (tile: Tile): [code: string, message: string] | undefined => {
    const { door, lift, tag } = tile;
    const target = tile.switch?.target;
    if (target !== undefined && !tags.has(target)) {
      return [
        'switch-without-target',
        `No door, lift or light has this switch's tag, "${target}".`,
      ];
    }
    if (tile.solid || door?.open || (tag !== undefined && targets.has(tag))) return undefined;
    if (door?.remote || (lift && tag !== undefined)) {
      const cause = tag === undefined ? 'it has no tag' : `none has the target "${tag}"`;
      return ['no-switch', `Only a switch works this ${door ? 'door' : 'lift'}, and ${cause}.`];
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

function checkRoutes(level: Level, used: Tile[], report: Report): void {
  const hasExit = used.some(({ exit }) => exit);
  const pushWalls = cellsWhere(level, ({ push, solid }) => push && !solid);
  if (!hasExit && pushWalls.length === 0 && !level.things.some(keyColorOf)) return;
  const map = passagesOf(level);
  const reach = explore(map);
  for (const thing of level.things) {
    const color = keyColorOf(thing);
    if (!color || reach.keys & keyBit(color) || burial(level, thing)) continue;
    report('warning', 'unreachable-key', thing, `The ${color} key cannot be reached.`);
  }
  for (const cell of pushWalls) {
    const faced = WAYS.some((way) => isMarked(reach.places, beside(level, cell, way)));
    if (!faced || reach.pushed.has(cell)) continue;
    const message =
      'This push wall cannot slide: it needs empty floor behind it, level with its own.';
    report('warning', 'stuck-push-wall', cellAt(level, cell), message);
  }
  if (hasExit) checkExits(map, reach, report);
}

function checkExits(map: Passages, anywhere: Reach, report: Report): void {
  const { level } = map;
  const exits = cellsWhere(level, ({ exit }) => exit);
  const finishing = placesThatFinish(map, anywhere);
  const doomed = doomedPlaces(anywhere, finishing);
  const reach = doomed.length > 0 ? withoutFatalSwitches(map, anywhere, finishing) : anywhere;
  if (reach.ends.length === 0) {
    const message = `The exit cannot be reached. ${explainBarrier(map, reach, exits[0])}`;
    report('error', 'unreachable-exit', cellAt(level, exits[0]), message);
    return;
  }

  // Exit cells that touch are one exit.
  const settled = new Uint8Array(level.cells.length);
  const settle = (cell: number): void =>
    spread(level, cell, settled, (next) => tileOf(level, next)?.exit === true);
  for (const { exit } of anywhere.ends) settle(exit);
  for (const cell of exits) {
    if (settled[cell]) continue;
    settle(cell);
    const message = 'This exit cannot be reached, though another can.';
    report('warning', 'unused-exit', cellAt(level, cell), message);
  }

  // A pit of lava is meant to end the run; one that does not even hurt is a mistake.
  const trap = doomed.find((place) => !tileOf(level, place >> 2)?.damage);
  const message = 'A player who gets here can no longer reach the exit. Add a way back.';
  if (trap !== undefined) report('warning', 'trap', cellAt(level, trap >> 2), message);
}

/** The places that a player can get to and cannot finish from. */
function doomedPlaces({ places, ends }: Reach, finishing: Uint8Array): number[] {
  const doomed: number[] = [];
  for (let place = 0; place < places.length && ends.length > 0; place++) {
    if (places[place] && !finishing[place]) doomed.push(place);
  }
  return doomed;
}

/** What is reached without the switches that only a player who can no longer finish can use. */
function withoutFatalSwitches(map: Passages, anywhere: Reach, finishing: Uint8Array): Reach {
  let reach = anywhere;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    if (reach.ends.length === 0 || reach.worked.size === 0) break;
    const fewer = explore(map, round === 0 ? finishing : placesThatFinish(map, reach));
    if (fewer.worked.size === reach.worked.size) break;
    reach = fewer;
  }
  return reach;
}
