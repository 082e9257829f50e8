import { given } from './given.ts';
import type { Prism, Shift, Slope } from './prism.ts';
import { checkShapes } from './shape-faults.ts';

/** The built-in keys. A key can have any name. */
export const KEY_COLORS = ['red', 'blue', 'yellow'] as const;

/** The colour of a key and of its doors. */
export type KeyColor = (typeof KEY_COLORS)[number];

/** The four sides of a cell, by the way that each points. */
export const FACES = ['north', 'south', 'east', 'west'] as const;

/** One side of a cell. */
export type Face = (typeof FACES)[number];

/** The way that a door or pane runs through the middle of its cell: `x` is from west to east. */
export type Axis = 'x' | 'y';

/**
 * A thin, opaque panel across the middle of its cell, from floor to ceiling. It slides east or
 * south: opened by a share `open`, it covers the stretch of its axis from `open` to 1.
 */
export interface Door {
  readonly texture: string;
  /** The texture of the solid walls on either side. Left out, they keep their own. */
  readonly jamb?: string;
  /** Left out, it runs between the walls beside it. */
  readonly axis?: Axis;
  /** The name of the key that unlocks it. */
  readonly key?: string;
  /** Multiplies how fast it slides. */
  readonly speed?: number;
  /** Whether it stands open when the level starts. */
  readonly open?: boolean;
  /** Whether only a switch works it. */
  readonly remote?: boolean;
}

/** A thin see-through wall across the middle of its cell, such as bars or glass. */
export interface Pane {
  readonly texture: string;
  /** Left out, it runs between the walls beside it. */
  readonly axis?: Axis;
}

/** A kind of cell. Texture names are keys of the level's `textures`. */
export interface Tile {
  /** A wall of any height. It has no floor or ceiling of its own. */
  readonly solid: boolean;
  /** The heights at the cell's middle. */
  readonly floor: number;
  readonly ceiling: number;
  readonly floorSlope?: Slope;
  readonly ceilingSlope?: Slope;
  readonly prisms?: readonly Prism[];
  /** Moves the textures of its sides, its floor and its ceiling. */
  readonly shifts?: Readonly<Partial<Record<Face | 'floor' | 'ceiling', Shift>>>;
  readonly floorTexture: string;
  readonly ceilingTexture: string;
  /** Shows the sky in place of a ceiling. Walls round the cell rise to its `ceiling`. */
  readonly sky: boolean;
  /** Its sides as its neighbours see them: all of a solid cell, or the step below its floor. */
  readonly walls: Readonly<Record<Face, string>>;
  /** Its sides above its ceiling, where a neighbour is taller. Left out, they are `walls`. */
  readonly upper?: string;
  readonly door?: Door;
  readonly pane?: Pane;
  /** A block with the textures of `walls` fills this open cell, and slides so many cells if used. */
  readonly push?: { readonly cells: number };
  /** The floor travels between `floor` and `to`, with the like cells that touch it. */
  readonly lift?: { readonly to: number };
  /** Using this cell works all that is tagged `target`. Thrown, its sides show `texture`. */
  readonly switch?: { readonly target: string; readonly texture: string };
  /** The name that switches and triggers know it by. */
  readonly tag?: string;
  /** Health lost each second by standing on its floor. */
  readonly damage?: number;
  /** Ends the level when it is entered or, if solid, used. */
  readonly exit?: boolean;
  /** Shown when it is entered or, if solid or a switch, used. */
  readonly message?: string;
}

/** What `createTile` takes: any of a tile's fields, where one name may stand for all four walls. */
export type TileFields = Partial<Omit<Tile, 'walls'>> & { walls?: string | Tile['walls'] };

/**
 * An open cell, 1 tall, of the built-in `stone`, `flagstones` and `planks`, but for `fields`. It
 * throws a `RangeError` for a bad prism or slope.
 */
export function createTile({ walls = 'stone', ...fields }: TileFields = {}): Tile {
  const tile: Tile = {
    solid: false,
    floor: 0,
    ceiling: 1,
    floorTexture: 'flagstones',
    ceilingTexture: 'planks',
    sky: false,
    // With every field present, all tiles have one layout, and reading a height allocates nothing.
    floorSlope: undefined,
    ceilingSlope: undefined,
    prisms: undefined,
    shifts: undefined,
    upper: undefined,
    door: undefined,
    pane: undefined,
    push: undefined,
    lift: undefined,
    switch: undefined,
    tag: undefined,
    damage: undefined,
    exit: undefined,
    message: undefined,
    ...given(fields),
    walls:
      typeof walls === 'string' ? { north: walls, south: walls, east: walls, west: walls } : walls,
  };
  checkShapes(tile);
  return tile;
}

/** The textures that can be seen on a tile. */
export function texturesOfTile(tile: Tile): string[] {
  const { walls, door, pane } = tile;
  const showsCeiling =
    !tile.sky || tile.prisms?.some((prism) => prism.bottom !== undefined && !prism.bottomTexture);
  const names: (string | undefined)[] = FACES.map((face) => walls[face]);
  if (!tile.solid) names.push(tile.floorTexture, showsCeiling ? tile.ceilingTexture : undefined);
  names.push(tile.upper, door?.texture, door?.jamb, pane?.texture, tile.switch?.texture);
  for (const prism of tile.prisms ?? []) {
    names.push(prism.walls, prism.topTexture, prism.bottomTexture);
  }
  return names.filter((name) => name !== undefined);
}
