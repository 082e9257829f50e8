// Turning and mirroring an area in place, with its faces, doors, things, lights and the start.

import {
  type Area,
  clamp,
  type Pose,
  type Tile,
  toDegrees,
  toRadians,
} from '../../engine/index.ts';
import { contains, type Point } from './areas.ts';
import { clearBlock, copyBlock, pasteBlock, shifted } from './blocks.ts';
import { type LevelDocument, Refusal } from './document.ts';

/** A way to lay a rectangle down again. */
export interface Turn {
  /** Whether width and height change places. */
  crosses: boolean;
  /** Where a point goes, measured from the rectangle's corner before and after. */
  point(point: Point, area: Area): Point;
  degrees(degrees: number): number;
  walls(walls: Tile['walls']): Tile['walls'];
}

/** A quarter turn clockwise. */
export const QUARTER_TURN: Turn = {
  crosses: true,
  point: ({ x, y }, { height }) => ({ x: height - y, y: x }),
  degrees: (degrees) => degrees + 90,
  walls: ({ north, south, east, west }) => ({ north: west, east: north, south: east, west: south }),
};

/** West becomes east. */
export const MIRROR: Turn = {
  crosses: false,
  point: ({ x, y }, { width }) => ({ x: width - x, y }),
  degrees: (degrees) => 180 - degrees,
  walls: (walls) => ({ ...walls, east: walls.west, west: walls.east }),
};

/** Turns an area about its middle, as nearly as cells and the map's edges allow, and gives where it now lies. */
export function turnArea(document: LevelDocument, from: Area, turn: Turn): Area {
  const { level } = document;
  const [width, height] = turn.crosses ? [from.height, from.width] : [from.width, from.height];
  if (width > level.width || height > level.height) {
    throw new Refusal('Turned, that would not fit on the map. Resize the map first.');
  }
  const x = clamp(from.x + Math.trunc((from.width - width) / 2), 0, level.width - width);
  const y = clamp(from.y + Math.trunc((from.height - height) / 2), 0, level.height - height);
  const area = { x, y, width, height };
  const place = <Placed extends Point>(placed: Placed): Placed => {
    const point = turn.point({ x: placed.x - from.x, y: placed.y - from.y }, from);
    // What stood on the very edge must not land on the far side of it.
    return shifted(
      { ...placed, x: Math.min(point.x, width - 0.001), y: Math.min(point.y, height - 0.001) },
      area,
    );
  };
  const pose = <Posed extends Pose>(posed: Posed): Posed => {
    const degrees = Math.round(turn.degrees(toDegrees(posed.angle)) * 1e6) / 1e6;
    return { ...place(posed), angle: toRadians(((degrees % 360) + 360) % 360) };
  };

  const block = copyBlock(level, from);
  const turned = new Map([...new Set(block.tiles)].map((tile) => [tile, turnTile(tile, turn)]));
  const tiles = [...block.tiles];
  block.tiles.forEach((tile, at) => {
    const to = turn.point(
      { x: (at % from.width) + 0.5, y: Math.floor(at / from.width) + 0.5 },
      from,
    );
    tiles[Math.floor(to.y) * width + Math.floor(to.x)] = turned.get(tile) as Tile;
  });
  clearBlock(document, from);
  const [things, lights] = [block.things.map(pose), block.lights.map(place)];
  pasteBlock(document, { ...block, area, tiles, things, lights }, { x: 0, y: 0 });
  if (contains(from, level.start)) document.set({ start: pose(level.start) });
  return area;
}

function turnTile(tile: Tile, turn: Turn): Tile {
  const panel = <Panel extends Tile['door' | 'pane']>(one: Panel): Panel =>
    one?.axis && turn.crosses ? { ...one, axis: one.axis === 'x' ? 'y' : 'x' } : one;
  return { ...tile, walls: turn.walls(tile.walls), door: panel(tile.door), pane: panel(tile.pane) };
}
