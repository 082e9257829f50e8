// Turning and mirroring a rectangle of cells, with its faces, doors, things and lights.

import { type Area, type Tile, toDegrees, toRadians } from '../../engine/index.ts';
import { cellAt, indexOf, middleOf } from '../../engine/level/cells.ts';
import type { Point } from './areas.ts';
import { type Block, mapTiles, shifted } from './blocks.ts';

/** A rotation or a mirroring. */
export interface Turn {
  /** Whether width and height change places. */
  swapsAxes: boolean;
  /** Where a point goes, measured from the rectangle's corner before and after. */
  point(point: Point, area: Area): Point;
  degrees(degrees: number): number;
  walls(walls: Tile['walls']): Tile['walls'];
}

/** A quarter turn clockwise. */
export const QUARTER_TURN: Turn = {
  swapsAxes: true,
  point: ({ x, y }, { height }) => ({ x: height - y, y: x }),
  degrees: (degrees) => degrees + 90,
  walls: ({ north, south, east, west }) => ({ north: west, east: north, south: east, west: south }),
};

/** West becomes east. */
export const MIRROR: Turn = {
  swapsAxes: false,
  point: ({ x, y }, { width }) => ({ x: width - x, y }),
  degrees: (degrees) => 180 - degrees,
  walls: (walls) => ({ ...walls, east: walls.west, west: walls.east }),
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
export function turnMarker<Placed extends Point & { angle?: number }>(
  marker: Placed,
  from: Area,
  to: Area,
  turn: Turn,
): Placed {
  const { x, y } = turn.point({ x: marker.x - from.x, y: marker.y - from.y }, from);
  // A marker on the area's very edge must stay inside the area.
  const inside = { x: Math.min(x, to.width - 0.001), y: Math.min(y, to.height - 0.001) };
  const placed = shifted({ ...marker, ...inside }, to);
  if (marker.angle === undefined) return placed;
  const degrees = Math.round(turn.degrees(toDegrees(marker.angle)) * 1e6) / 1e6;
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

function turnTile(tile: Tile, turn: Turn): Tile {
  const panel = <Panel extends Tile['door' | 'pane']>(one: Panel): Panel =>
    one?.axis && turn.swapsAxes ? { ...one, axis: one.axis === 'x' ? 'y' : 'x' } : one;
  return { ...tile, walls: turn.walls(tile.walls), door: panel(tile.door), pane: panel(tile.pane) };
}
