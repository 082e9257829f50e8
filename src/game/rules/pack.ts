// A whole game as data. It runs no code and fetches nothing.

import { type Diagnostic, given, type Level, type Texture } from '../../engine/index.ts';
import type { Rules } from './kinds.ts';

/** A WAV, Ogg or MP3 file, as it is. The browser decodes it. */
export interface SoundFile {
  readonly kind: 'wav' | 'ogg' | 'mp3';
  readonly bytes: Uint8Array;
}

/** A value as a maker writes it: a colour may be `#rrggbb`, and `null` leaves out an optional field. */
type Written<Value> = Value extends object
  ? { [Field in keyof Value]: WrittenField<Field, Value[Field]> }
  : Value;

type WrittenField<Field, Value> =
  | Written<Value>
  | (undefined extends Value ? null : Field extends 'sound' ? null : never)
  | (Field extends 'color' | 'tint' ? string : never);

/** Some of a row's fields. An object among them, but no list, may also have only some of its own. */
type Changes<Row> = {
  [Field in keyof Row]?: Some<WrittenField<Field, Row[Field]>>;
};

type Some<Value> = Value extends readonly unknown[] ? Value : Partial<Value>;

/** Rows as a maker writes them. One with `like` starts from that row, and gives what differs. */
export type RuleRows = {
  [Table in keyof Rules]?: Readonly<
    Record<string, Changes<Rules[Table][string]> & { like?: string }>
  >;
};

/** The player of a pack, where it is not the usual one. */
export interface PackPlayer {
  /** Cells a second. */
  speed?: number;
  /** At the start, and when full. */
  health?: number;
  /** Keys of the rules' `weapons`. With none, the player is unarmed. */
  weapons?: readonly string[];
  /** Keys of the rules' `items`, given at the start: ammo, armour or a torch. */
  items?: readonly string[];
}

/** What the HUD can show. */
export const HUD_PARTS = [
  'health',
  'armour',
  'ammo',
  'keys',
  'inventory',
  'crosshair',
  'map',
] as const;

/** What the tally after a level can show. */
export const TALLY_PARTS = ['kills', 'items', 'secrets', 'time'] as const;

/** A game: its levels, and all that they share. */
export interface Pack {
  title: string;
  subtitle?: string;
  /** A key of `textures`, shown on the title screen in place of the title's words. */
  logo?: string;
  /** The title screen's music: a key of `sounds`, or a built-in name. */
  music?: string;
  /** In the order of play. Each has the shared textures that it needs among its own. */
  levels: Level[];
  /** Shared by all levels. A level's own texture of the same name wins. */
  textures: Map<string, Texture>;
  /** Effects and music. One with a built-in name replaces that. */
  sounds: Map<string, SoundFile>;
  rules: RuleRows;
  player: PackPlayer;
  /** Shown when the last level is finished. */
  ending?: string;
  /** Of the menus and the HUD. */
  colors?: { accent?: number; text?: number; background?: number };
  /** Left out, all. */
  hud?: readonly (typeof HUD_PARTS)[number][];
  /** Left out, all. With none, no tally is shown. */
  tally?: readonly (typeof TALLY_PARTS)[number][];
  /** What was ignored or guessed when `pack.json` was read. Each level has its own. */
  warnings?: Diagnostic[];
}

/** A pack with nothing of its own but its levels and `fields`. */
export function createPack(fields: Pick<Pack, 'levels'> & Partial<Pack>): Pack {
  return {
    title: '',
    textures: new Map(),
    sounds: new Map(),
    rules: {},
    player: {},
    ...given(fields),
  };
}

/** Whether a value that may be a level, a list of levels or a pack is a pack. */
export function isPack(value: Level | readonly Level[] | Pack): value is Pack {
  return 'levels' in value;
}
