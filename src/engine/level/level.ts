// The level model, and the conventions that all of Bandcast shares.
//
// One cell is one unit. x runs east, y south (the map's row), z up. A plain wall is 1 tall and the
// eye is 0.5 above the floor. Angle 0 looks east and grows clockwise on the map, so π/2 looks
// south. Angles are radians in code, and degrees in files, on the command line and on screen.
// Colours are 0xRRGGBB. Everything beyond the map's edge is solid.

import type { Diagnostic } from './diagnostics.ts';
import { given } from './given.ts';
import { LIMITS } from './limits.ts';
import type { Texture } from './texture.ts';
import type { Tile } from './tile.ts';
import type { Trigger } from './triggers.ts';

/** A place on the map and a direction. */
export interface Pose {
  x: number;
  y: number;
  angle: number;
}

/** How a sprite is mixed with what lies behind it: over it by its alpha, or added to it. */
export type Blend = 'normal' | 'additive';

/**
 * How a picture stands: facing the camera plane, `upright` and facing along its angle as a sign
 * does, or `flat` as a rug does, with its upper edge toward its angle.
 */
export const PICTURE_PLANES = ['camera', 'upright', 'flat'] as const;

/** One of `PICTURE_PLANES`. */
export type PicturePlane = (typeof PICTURE_PLANES)[number];

/** What a level can allow a player besides walking. */
export const MOVES = ['run', 'jump', 'crouch'] as const;

/** One of `MOVES`. */
export type Move = (typeof MOVES)[number];

/** Something placed in a level: a decoration, an item or a monster. */
export interface Thing extends Pose {
  /** What a game makes of it, such as `imp` or `medikit`. A `decoration` is only a picture. */
  type: string;
  /** Cells between the floor and its lower edge. */
  z: number;
  /** A key of the level's `textures`. */
  texture: string;
  /** Multiplies the height that its texture gives. */
  scale: number;
  tint: number;
  opacity: number;
  blend: Blend;
  fullbright: boolean;
  /** Whether a decoration stands in the way of bodies. */
  solid: boolean;
  /** Left out, `camera`. */
  plane?: PicturePlane;
  /** The name that triggers know it by. */
  tag?: string;
  /** A sound that loops where it stands. */
  sound?: string;
  /** The difficulties on which it is there. Left out, all. */
  difficulties?: readonly ('easy' | 'normal' | 'hard')[];
}

/** A point of light that fades to nothing at `radius` cells, and that walls and doors stop. */
export interface Light {
  x: number;
  y: number;
  /** The height that it shines from, on the scale of floors and ceilings. */
  z: number;
  color: number;
  radius: number;
  /** At 1, a white light shows the texels under it as they are. Light adds up to 2 at most. */
  intensity: number;
  /** The direction of a spotlight. Left out, 0. */
  angle?: number;
  /** The whole width of a spotlight, on the map. Left out, the light shines all round. */
  cone?: number;
}

/** A light that is part of a level. */
export interface PlacedLight extends Light {
  /** Whether it is lit when the level starts. */
  on: boolean;
  /** The name that switches and triggers know it by. */
  tag?: string;
}

/** Surfaces blend toward `color` by their depth divided by `distance`, up to `limit`. */
export interface Fog {
  color: number;
  distance: number;
  limit: number;
}

/** A map of cells with all that stands and shines on it, and the pictures that they need. */
export interface Level {
  name: string;
  /** Shown to the player when the level starts. */
  message?: string;
  /** Shown on a screen of its own before the level. */
  story?: string;
  /** The name of a pack's sound or of built-in music, or '' for silence. */
  music?: string;
  moves: readonly Move[];
  triggers: readonly Trigger[];
  width: number;
  height: number;
  /** The kinds of cell. Add to the list, but never change a tile that is in it. */
  tiles: Tile[];
  /** An index into `tiles` for each cell, row by row. */
  cells: Uint32Array;
  /** Its `z` counts from the cell's floor. */
  start: Pose & { z?: number };
  things: Thing[];
  lights: PlacedLight[];
  /** The light that reaches everywhere. White shows texels as they are. */
  ambient: number;
  fog: Fog;
  /** The texture seen above cells that are open to the sky. A narrow one repeats round the horizon. */
  sky?: string;
  /** Every texture that the level names. */
  textures: Map<string, Texture>;
  /** What was ignored or guessed when the level was read. */
  warnings: Diagnostic[];
}

/** A rectangle of cells. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** With no fog of its own, a level dims with distance, down to a quarter. */
export const DEFAULT_FOG: Readonly<Fog> = { color: 0x000000, distance: 20, limit: 0.75 };

/** A level of the given size whose cells are all `tiles[0]`, unless `cells` says otherwise. */
export function createLevel(
  fields: Pick<Level, 'width' | 'height' | 'tiles'> & Partial<Level>,
): Level {
  const { width, height } = fields;
  const fits = (side: number): boolean =>
    Number.isInteger(side) && side >= 1 && side <= LIMITS.mapSide;
  if (!fits(width) || !fits(height)) {
    throw new RangeError(
      `A map's sides are whole numbers from 1 to ${LIMITS.mapSide}, not ${width}×${height}.`,
    );
  }
  if (!fields.tiles?.length) {
    throw new RangeError('A level needs `tiles`: a list of one or more, from createTile.');
  }
  if (fields.cells && fields.cells.length !== width * height) {
    throw new RangeError(
      `A ${width}×${height} map has ${width * height} cells, not ${fields.cells.length}.`,
    );
  }
  return {
    name: '',
    start: { x: width / 2, y: height / 2, angle: 0 },
    moves: [],
    triggers: [],
    things: [],
    lights: [],
    ambient: 0xffffff,
    fog: { ...DEFAULT_FOG },
    sky: undefined,
    textures: new Map(),
    warnings: [],
    ...given(fields),
    cells: fields.cells ?? new Uint32Array(width * height),
  };
}

/** A thing with the usual values where `fields` gives none. Its texture is named as its type. */
export function createThing(fields: Pick<Thing, 'x' | 'y'> & Partial<Thing>): Thing {
  const type = fields.type ?? 'decoration';
  return {
    type,
    texture: type,
    z: 0,
    angle: 0,
    scale: 1,
    tint: 0xffffff,
    opacity: 1,
    blend: 'normal',
    fullbright: false,
    solid: false,
    ...given(fields),
  };
}

/** A lit, white light half a cell up, with other values where `fields` gives them. */
export function createLight(fields: Pick<Light, 'x' | 'y'> & Partial<PlacedLight>): PlacedLight {
  return { z: 0.5, color: 0xffffff, radius: 5, intensity: 1, on: true, ...given(fields) };
}
