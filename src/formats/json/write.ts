// Writes a level as the project's own file: one line for each texture, kind of cell, row, thing and
// light, and no field that has its usual value.

import * as v from 'valibot';
import { tilesInUse } from '../../engine/level/cells.ts';
import type { Level, PlacedLight, Thing } from '../../engine/level/level.ts';
import { createLight, createThing, DEFAULT_FOG } from '../../engine/level/level.ts';
import { createTile, FACES, type Tile } from '../../engine/level/tile.ts';
import { toDegrees, toRadians } from '../../engine/math/scalar.ts';
import { commonest } from '../shared/cells/commonest.ts';
import { fileNameFor } from '../shared/files/paths.ts';
import { checkCount, Refusal } from '../shared/reading/refusal.ts';
import { originOf } from '../shared/textures/origins.ts';
import { colorName } from '../shared/textures/textures.ts';
import { declare, differences, type PathOf } from './declarations.ts';
import { chooseKeys } from './keys.ts';
import { FORMAT, LEVEL_SCHEMA, VERSION } from './schema.ts';

type Fields = Record<string, unknown>;

/** The fields whose members get a line each. */
const LISTED = new Set(['textures', 'legend', 'map', 'things', 'lights']);

/**
 * A level as the text of a `.json` file. Images of its own are named by path and are not in the
 * text: `writeZip` keeps them too. It throws if a value is outside the range that files allow.
 */
export function writeLevel(level: Level): string {
  return writeWithPaths(level, (image, name) => {
    const { path, file } = originOf(image);
    const images = level.textures.get(name)?.images ?? [];
    const frame = images.length > 1 ? `-${images.indexOf(image) + 1}` : '';
    return path ?? `${fileNameFor(name)}${frame}${file?.extension ?? '.png'}`;
  });
}

/** Whether a level has images that `writeLevel` only names, so that it takes a zip to keep it whole. */
export function hasOwnImages(level: Level): boolean {
  let found = false;
  declarationsOf(level, (image) => {
    found ||= !originOf(image).missing;
    return '';
  });
  return found;
}

/** As `writeLevel`, with the paths of images chosen by the caller. */
export function writeWithPaths(level: Level, pathOf: PathOf): string {
  const { width, height, cells, start, fog } = level;
  const tiles = tilesInUse(level);
  const keys = chooseKeys(tiles);
  const entries = [...tiles.values()].map(entryOf);
  const plain = entryOf(createTile());
  const defaults = defaultsFor(entries, plain);
  const file: Fields = {
    format: FORMAT,
    version: VERSION,
    name: level.name,
    message: level.message,
    ambient: level.ambient === 0xffffff ? undefined : colorName(level.ambient),
    fog: differences(
      { color: colorName(fog.color), distance: fog.distance, limit: fog.limit },
      { ...DEFAULT_FOG, color: colorName(DEFAULT_FOG.color) },
    ),
    sky: level.sky,
    start: { x: start.x, y: start.y, angle: degreesOf(start.angle) },
    textures: declarationsOf(level, pathOf),
    defaults,
    legend: Object.fromEntries(
      [...tiles.keys()].map((tile, index) => [
        keys[tile],
        differences(entries[index], { ...plain, ...defaults }),
      ]),
    ),
    map: Array.from({ length: height }, (_, y) =>
      Array.from(cells.subarray(y * width, (y + 1) * width), (tile) => keys[tile]).join(''),
    ),
    things: level.things.map(thingEntry),
    lights: level.lights.map(lightEntry),
  };
  const lines = Object.entries(file)
    .filter(([, value]) =>
      typeof value === 'object' ? membersOf(value as object).length : value !== undefined,
    )
    .map(
      ([key, value]) => `"${key}": ${LISTED.has(key) ? listed(value as object) : inline(value)}`,
    );
  const text = `{\n  ${lines.join(',\n  ')}\n}\n`;
  checkReadable(level, text);
  return text;
}

/** A level that code has given a value out of range is refused now, and not when it is next opened. */
function checkReadable(level: Level, text: string): void {
  checkCount('things', level.things.length);
  checkCount('lights', level.lights.length);
  const [issue] = v.safeParse(LEVEL_SCHEMA, JSON.parse(text), { abortEarly: true }).issues ?? [];
  if (!issue) return;
  throw new Refusal(
    'bad-value',
    `The level cannot be written, because of ${v.getDotPath(issue)}. ${issue.message}.`,
  );
}

function declarationsOf({ textures }: Level, pathOf: PathOf): Fields {
  const sorted = [...textures].sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(
    sorted.map(([name, texture]) => [name, declare(name, texture, pathOf)]),
  );
}

/** A tile with its fields in one order, however it was made. */
function entryOf(tile: Tile): Fields {
  const { solid, walls, upper, floor, ceiling, floorTexture, ceilingTexture, sky, ...rest } = tile;
  const { door, pane, push, lift, switch: lever, tag, damage, exit, message } = rest;
  const faces = FACES.map((face) => [face, walls[face]]);
  const sorted = (part?: object): Fields | undefined =>
    part && Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)));
  return {
    solid,
    walls: FACES.every((face) => walls[face] === walls.north)
      ? walls.north
      : Object.fromEntries(faces),
    ...{ upper, floor, ceiling, floorTexture, ceilingTexture, sky },
    ...{ door: sorted(door), pane: sorted(pane), push, lift, switch: sorted(lever) },
    ...{ tag, damage, exit, message },
  };
}

/** The heights and textures that most of a legend shares. */
function defaultsFor(entries: Fields[], plain: Fields): Fields {
  const defaults: Fields = {};
  for (const key of ['walls', 'ceiling', 'floorTexture', 'ceilingTexture']) {
    const value = commonest(entries.map((entry) => entry[key]));
    const count = entries.filter((entry) => entry[key] === value).length;
    if (value !== plain[key] && count > Math.max(1, entries.length / 2)) defaults[key] = value;
  }
  return defaults;
}

function thingEntry(thing: Thing): Fields {
  const written = (each: Thing): Fields => {
    const { texture, z, angle, scale, tint, opacity, blend, fullbright, solid } = each;
    const look = { scale, tint: colorName(tint), opacity, blend, fullbright };
    return { texture, z, angle: degreesOf(angle), ...look, solid };
  };
  const { type, x, y } = thing;
  const usual = written(createThing({ type, x, y }));
  return {
    type: type === 'decoration' ? undefined : type,
    x,
    y,
    ...differences(written(thing), usual),
  };
}

function lightEntry(light: PlacedLight): Fields {
  const written = ({ z, color, radius, intensity, on, tag }: PlacedLight): Fields => ({
    z,
    color: colorName(color),
    radius,
    intensity,
    on,
    tag,
  });
  const { x, y } = light;
  return { x, y, ...differences(written(light), written(createLight({ x, y }))) };
}

/** The shortest number of degrees that reads back as the same angle, or else twelve digits. */
function degreesOf(radians: number): number {
  const degrees = toDegrees(radians);
  const short = Number(degrees.toPrecision(12));
  const near = [0, 1, -1, 2, -2, 3, -3].map(
    (steps) => degrees + (degrees * steps * Number.EPSILON) / 2,
  );
  return [short, ...near].find((each) => toRadians(each) === radians) ?? short;
}

function membersOf(holder: object): string[] {
  if (Array.isArray(holder)) return holder.map(inline);
  const given = Object.entries(holder).filter(([, value]) => value !== undefined);
  return given.map(([key, value]) => `${JSON.stringify(key)}: ${inline(value)}`);
}

function inline(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const members = membersOf(value).join(', ');
  if (Array.isArray(value)) return `[${members}]`;
  return members ? `{ ${members} }` : '{}';
}

function listed(holder: object): string {
  const [open, close] = Array.isArray(holder) ? '[]' : '{}';
  return `${open}\n    ${membersOf(holder).join(',\n    ')}\n  ${close}`;
}
