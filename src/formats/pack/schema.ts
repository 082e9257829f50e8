// The definition of pack.json. It validates files, and public/pack.schema.json is made from it.

import * as v from 'valibot';
import { HUD_PARTS, TALLY_PARTS } from '../../game/rules/pack.ts';
import { asCount } from '../../game/rules/schema.ts';
import { TEXTURE } from '../json/schema.ts';
import { color, HUGE, listOf, optional, positive, required, text } from '../json/values.ts';
import { Refusal } from '../shared/reading/refusal.ts';
import { PACK_FORMAT } from './marks.ts';

/** The version that is written, and the newest that is read. */
export const PACK_VERSION = 1;

/** The most that a pack has. The limits of files, images and levels hold in it too. */
export const PACK_LIMITS = {
  levels: 1000,
  textures: 4000,
  sounds: 2000,
  /** In all the tables together. */
  rows: 4000,
  /** In pack.json. */
  values: 500_000,
} as const;

/** Refuses a pack that has too many of something. */
export function checkPackCount(kind: keyof typeof PACK_LIMITS, count: number): void {
  if (count <= PACK_LIMITS[kind]) return;
  throw new Refusal(
    'too-large',
    `The pack has more ${kind} than the limit of ${PACK_LIMITS[kind]}.`,
  );
}

/** Refuses the fields of a pack's file, checked or not, if they are past a limit. */
export function checkPackCounts(file: Readonly<Record<string, unknown>>): void {
  const membersOf = (value: unknown): unknown[] =>
    typeof value === 'object' && value ? Object.values(value) : [];
  for (const kind of ['levels', 'textures', 'sounds'] as const)
    checkPackCount(kind, membersOf(file[kind]).length);
  checkPackCount('rows', membersOf(file.rules).flatMap(membersOf).length);
}

/** Cells a second. Faster than this, a body would cross a cell in one tick. */
const MOST_SPEED = 30;

/** The definition of a pack's file, with one for its `rules`. */
export function createPackSchema<Rows extends v.GenericSchema>(rows: Rows) {
  const fields = v.strictObject({
    $schema: optional(text, 'Where a text editor finds this schema.'),
    format: required(v.literal(PACK_FORMAT), `Marks the file as a pack: "${PACK_FORMAT}".`),
    version: required(v.literal(PACK_VERSION), 'The version of the format.'),
    title: optional(text, "The game's name. Left out, it is the first level's."),
    subtitle: optional(text, 'Shown under the title.'),
    logo: optional(text, "A texture that is shown in place of the title's words."),
    music: optional(text, "The title screen's music: a key of sounds, or a built-in name."),
    levels: required(
      listOf(text, 1, PACK_LIMITS.levels),
      "The paths of the levels' files, in the order of play.",
    ),
    textures: optional(v.record(text, TEXTURE), 'The textures that all levels share, by name.'),
    sounds: optional(
      v.record(text, text),
      'The paths of WAV, Ogg and MP3 files, by name. One with a built-in name replaces that sound.',
    ),
    rules: optional(rows, "Rows to add to the game's tables."),
    player: optional(
      v.strictObject({
        speed: optional(positive(MOST_SPEED), 'Cells a second.'),
        health: optional(asCount(positive(HUGE)), 'At the start, and when full.'),
        weapons: optional(
          v.array(text),
          'The weapons at the start. With none, the player is unarmed.',
        ),
        items: optional(v.array(text), 'The items that are given at the start.'),
      }),
      'The player, where it is not the usual one.',
    ),
    ending: optional(text, 'Shown when the last level is finished.'),
    colors: optional(
      v.strictObject({
        accent: optional(color, 'Of headings and of what is chosen.'),
        text: optional(color, 'Of words.'),
        background: optional(color, 'Behind the menus.'),
      }),
      'The colours of the menus and the HUD.',
    ),
    hud: optional(v.array(v.picklist(HUD_PARTS)), 'What the HUD shows. Left out, all.'),
    tally: optional(
      v.array(v.picklist(TALLY_PARTS)),
      'What the tally after a level shows. Left out, all.',
    ),
  });
  return v.pipe(fields, v.title('Bandcast pack'));
}

/** A whole pack.json. Its rows are checked by the game, which knows what each starts from. */
export const PACK_SCHEMA = createPackSchema(v.record(text, v.record(text, v.unknown())));

/** A pack as its file has it. */
export type PackFile = v.InferInput<typeof PACK_SCHEMA>;
