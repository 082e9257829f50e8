// Reads the project's own level file.

import { BUILTIN_TEXTURES } from '../../art/index.ts';
import { cellAt, middleOf } from '../../engine/level/cells.ts';
import type { Level, PlacedLight, Thing } from '../../engine/level/level.ts';
import { createLevel, createLight, createThing, DEFAULT_FOG } from '../../engine/level/level.ts';
import { didYouMean } from '../../engine/level/spelling.ts';
import { toRadians } from '../../engine/math/scalar.ts';
import { stemOf } from '../shared/files/paths.ts';
import type { Reading } from '../shared/reading/reading.ts';
import { checkCount } from '../shared/reading/refusal.ts';
import { quote } from '../shared/reading/source-file.ts';
import { colorOf, completeTextures } from '../shared/textures/textures.ts';
import { readTextures } from './declarations.ts';
import { type JsonDocument, type JsonPath, parseJson } from './document.ts';
import { readLegend, readMap } from './legend.ts';
import type { LegendEntry, LevelFile } from './schema.ts';
import { validate } from './validate.ts';

type ThingEntry = NonNullable<LevelFile['things']>[number];
type LightEntry = NonNullable<LevelFile['lights']>[number];

/** The fields whose value names a texture. A thing's `type` does if it has no `texture`. */
const NAMES_TEXTURE = /^(sky|walls|north|south|east|west|upper|jamb|thing|type|.*[tT]exture)$/;

/** The reader of `.json` levels. */
export async function readJsonLevel(reading: Reading): Promise<Level | undefined> {
  if (reading.file.text.trim() === '') {
    reading.file.error('syntax', 'The file is empty. Save the level again.', 0);
    return undefined;
  }
  const document = parseJson(reading.file);
  const data = document && validate(document, reading.file);
  if (!data) return undefined;
  const tiles = readLegend(data, document, reading);
  const map = data.legend && data.map && readMap(data.legend, data.map, document, reading);
  const textures = await readTextures(data, document, reading);
  if (!map || !data.start || reading.failed) return undefined;
  const { start, fog, ambient, message, sky } = data;
  const level = createLevel({
    ...map,
    name: data.name ?? stemOf(reading.file.path),
    tiles,
    textures,
    start: { ...start, angle: toRadians(start.angle ?? 0) },
    things: data.things?.map(readThing) ?? [],
    lights: data.lights?.map(readLight) ?? [],
    fog: { ...DEFAULT_FOG, ...fog, color: fog?.color ? colorOf(fog.color) : DEFAULT_FOG.color },
    ...(ambient !== undefined && { ambient: colorOf(ambient) }),
    ...(message !== undefined && { message }),
    ...(sky !== undefined && { sky }),
  });
  placeFromLegend(level, Object.values(data.legend ?? {}));
  reportUnknown(completeTextures(level), data, document, reading);
  return level;
}

function readThing({ angle = 0, tint = '#ffffff', ...fields }: ThingEntry): Thing {
  return createThing({ ...fields, angle: toRadians(angle), tint: colorOf(tint) });
}

function readLight({ color = '#ffffff', ...fields }: LightEntry): PlacedLight {
  return createLight({ ...fields, color: colorOf(color) });
}

/** Adds the things and lights that the legend puts in cells. */
function placeFromLegend({ cells, width, things, lights }: Level, entries: LegendEntry[]): void {
  if (!entries.some(({ thing, light }) => thing !== undefined || light)) return;
  for (let cell = 0; cell < cells.length; cell++) {
    const { thing, light } = entries[cells[cell]];
    if (thing === undefined && !light) continue;
    const middle = middleOf(cellAt({ width }, cell));
    if (thing !== undefined) {
      const fields = typeof thing === 'string' ? { type: thing } : thing;
      checkCount('things', things.push(readThing({ ...fields, ...middle })));
    }
    if (light) checkCount('lights', lights.push(readLight({ ...light, ...middle })));
  }
}

/** Warns of each name that means no texture, where it is first used. */
function reportUnknown(
  names: string[],
  data: Partial<LevelFile>,
  document: JsonDocument,
  { file }: Reading,
): void {
  if (names.length === 0) return;
  const unseen = new Set(names);
  const known = [...Object.keys(data.textures ?? {}), ...BUILTIN_TEXTURES.map(({ name }) => name)];
  let listing = true;
  const report = (name: string, path: JsonPath): void => {
    if (!listing) return;
    const fix = didYouMean(name, known) || ' Declare it under "textures", or use a built-in name.';
    const message = `No texture is named ${quote(name)}, so it shows as a checkerboard.${fix}`;
    listing = file.warn('missing-image', message, document.offsetOf(path));
  };
  const walk = (holder: object, path: JsonPath): void => {
    for (const [key, value] of Array.isArray(holder) ? holder.entries() : Object.entries(holder)) {
      if (typeof value === 'object') walk(value, [...path, key]);
      else if (NAMES_TEXTURE.test(`${key}`) && unseen.delete(value)) report(value, [...path, key]);
    }
  };
  walk(data, []);
  for (const name of unseen) report(name, ['things']);
}
