// What is wrong with a level that reads well: the editor's list of problems, and `bandcast check`.

import { hasRoom } from '../body.ts';
import { cellAt, cellsWhere, indexOf, isClosed, tileAt, tilesInUse } from '../cells.ts';
import type { Level } from '../level.ts';
import type { Cell } from '../scene.ts';
import { didYouMean } from '../spelling.ts';
import type { Tile } from '../tile.ts';
import type { CheckedGame } from './game.ts';
import type { Problem, Report } from './report.ts';
import { checkRoutes } from './routes.ts';

/** Problems listed of one kind. A fill with the wrong brush would otherwise make millions. */
const MOST_OF_A_KIND = 100;

/** The faults in the design of a level for a game, errors first. */
export function checkLevel(level: Level, game: CheckedGame): Problem[] {
  const problems: Problem[] = [];
  const counts = new Map<string, number>();
  const report: Report = (severity, code, at, message, cause) => {
    const count = counts.get(code) ?? 0;
    counts.set(code, count + 1);
    const x = Math.min(Math.max(Math.floor(at.x), 0), level.width - 1);
    const y = Math.min(Math.max(Math.floor(at.y), 0), level.height - 1);
    if (count >= MOST_OF_A_KIND) return;
    problems.push({ severity, code, message, x, y, ...(cause && { cause }) });
  };
  if (checkStart(level, game, report)) checkRoutes(level, game, report);
  checkTiles(level, game, report);
  checkPlacing(level, report);
  checkTypes(level, game, report);
  return problems.sort((a, b) => a.severity.localeCompare(b.severity));
}

/** Why nothing can be at a point, if nothing can. */
function badPlace(level: Level, { x, y }: Cell): string | undefined {
  const tile = tileAt(level, x, y);
  if (!tile) return 'outside the map';
  return isClosed(tile) || tile.push ? 'inside a wall' : undefined;
}

function checkStart(level: Level, { player }: CheckedGame, report: Report): boolean {
  const { start } = level;
  const where = badPlace(level, start);
  if (where) {
    report('error', 'start-in-wall', start, `The start is ${where}. Move it to an open cell.`);
  } else if (!hasRoom(level.tiles[level.cells[indexOf(level, start)]])) {
    const message = `The ceiling is too low at the start: a player needs ${player.height}.`;
    report('error', 'start-too-low', start, message);
  } else return true;
  return false;
}

function checkPlacing(level: Level, report: Report): void {
  for (const thing of level.things) {
    const where = badPlace(level, thing);
    if (where) report('warning', 'thing-in-wall', thing, `The ${thing.type} is ${where}.`);
  }
  for (const light of level.lights) {
    if (!isClosed(tileAt(level, light.x, light.y))) continue;
    const message = `The light is ${badPlace(level, light)}, where it lights nothing.`;
    report('warning', 'light-in-wall', light, message);
  }
}

/** Reports the doors, switches and lifts that can never do their job. */
function checkTiles(level: Level, game: CheckedGame, report: Report): void {
  const used = [...tilesInUse(level).values()];
  const keys = new Set(game.things.map(({ key }) => key));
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
