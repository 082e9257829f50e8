// Turning and mirroring a rectangle of cells, with its faces, prisms, slopes, doors, things and lights.

import {
  type Area,
  type Corner,
  type Face,
  type Prism,
  type Slope,
  type Tile,
  toDegrees,
  toRadians,
} from '../../engine/index.ts';
import { cellAt, indexOf, middleOf } from '../../engine/level/cells.ts';
import { tidy } from '../shapes/planes.ts';
import type { Point } from './areas.ts';
import { type Block, mapTiles, shifted } from './blocks.ts';

/** A rotation or a mirroring. */
export interface Turn {
  /** Whether width and height change places. */
  swapsAxes: boolean;
  /** Where a point goes, measured from the rectangle's corner before and after. */
  point(point: Point, area: Area): Point;
  degrees(degrees: number): number;
  /** Moves what each side of a cell has to the side that it becomes. */
  faces<Value>(faces: Readonly<Record<Face, Value>>): Record<Face, Value>;
}

/** A quarter turn clockwise. */
export const QUARTER_TURN: Turn = {
  swapsAxes: true,
  point: ({ x, y }, { height }) => ({ x: height - y, y: x }),
  degrees: (degrees) => degrees + 90,
  faces: ({ north, south, east, west }) => ({ north: west, east: north, south: east, west: south }),
};

/** West becomes east. */
export const MIRROR: Turn = {
  swapsAxes: false,
  point: ({ x, y }, { width }) => ({ x: width - x, y }),
  degrees: (degrees) => 180 - degrees,
  faces: ({ north, south, east, west }) => ({ north, south, east: west, west: east }),
};

/** The rectangle that an area covers after a turn about its middle, as nearly as whole cells allow. */
export function turnArea(area: Area, { swapsAxes }: Turn): Area {
  if (!swapsAxes) return area;
  const shift = Math.trunc((area.width - area.height) / 2);
  return { x: area.x + shift, y: area.y - shift, width: area.height, height: area.width };
}

/** The tiles of a rectangle after a turn, row by row. */
export function turnTiles(tiles: readonly Tile[], from: Area, turn: Turn): Tile[] {
  const { width } = turnArea(from, turn);
  const turned = [...tiles];
  mapTiles(tiles, (tile) => turnTile(tile, turn)).forEach((tile, at) => {
    const to = turn.point(middleOf(cellAt(from, at)), from);
    turned[indexOf({ width }, to)] = tile;
  });
  return turned;
}

/** A thing, a light or the start in the area `from`, after that area is turned and put on `to`. */
export function turnMarker<Placed extends Point & { angle?: number; cone?: number }>(
  marker: Placed,
  from: Area,
  to: Area,
  turn: Turn,
): Placed {
  const { x, y } = turn.point({ x: marker.x - from.x, y: marker.y - from.y }, from);
  // A marker on the area's very edge must stay inside the area.
  const inside = { x: Math.min(x, to.width - 0.001), y: Math.min(y, to.height - 0.001) };
  const placed = shifted({ ...marker, ...inside }, to);
  if (marker.angle === undefined && marker.cone === undefined) return placed;
  const degrees = tidy(turn.degrees(toDegrees(marker.angle ?? 0)));
  return { ...placed, angle: toRadians(((degrees % 360) + 360) % 360) };
}

/** A block after a turn. */
export function turnBlock(block: Block, turn: Turn): Block {
  const area = turnArea(block.area, turn);
  return {
    ...block,
    area,
    tiles: turnTiles(block.tiles, block.area, turn),
    things: block.things.map((thing) => turnMarker(thing, block.area, area, turn)),
    lights: block.lights.map((light) => turnMarker(light, block.area, area, turn)),
  };
}

/** A tile after a turn. */
export function turnTile(tile: Tile, turn: Turn): Tile {
  const panel = <Panel extends Tile['door' | 'pane']>(one: Panel): Panel =>
    one?.axis && turn.swapsAxes ? { ...one, axis: one.axis === 'x' ? 'y' : 'x' } : one;
  const corner = ([x, y]: Corner, side = 1): Corner => {
    const turned = turn.point({ x, y }, { x: 0, y: 0, width: side, height: side });
    // 1 - 0.7 is not 0.3 until it is rounded.
    return [Number(turned.x.toFixed(12)) + 0, Number(turned.y.toFixed(12)) + 0];
  };
  const slope = (rise: Slope | undefined): Slope | undefined => rise && corner(rise, 0);
  const prism = (one: Prism): Prism => ({
    ...one,
    outline: one.outline?.map((point) => corner(point)),
    bottomSlope: slope(one.bottomSlope),
    topSlope: slope(one.topSlope),
  });
  const { shifts } = tile;
  return {
    ...tile,
    walls: turn.faces(tile.walls),
    shifts: shifts && { ...shifts, ...turn.faces(shifts as Required<typeof shifts>) },
    floorSlope: slope(tile.floorSlope),
    ceilingSlope: slope(tile.ceilingSlope),
    prisms: tile.prisms?.map(prism),
    door: panel(tile.door),
    pane: panel(tile.pane),
  };
}
