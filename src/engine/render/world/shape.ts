// A cell as rays and light meet it: its compiled shape, with its textures looked up and its moving
// parts placed. All is in plain fields, since the cast reads them for every span.

import type { CellShape, Segment } from '../../level/geometry/shape.ts';
import { FACES, type Tile } from '../../level/tile.ts';
import type { Atlas, Material } from './atlas.ts';

/** Faces, by their place in FACES. */
export const NORTH = 0;
export const SOUTH = 1;
export const EAST = 2;
export const WEST = 3;

/** What stands inside an open cell: nothing, a door, a pane, or part of a sliding push wall. */
export const EMPTY = 0;
export const DOOR = 1;
const PANE = 2;
export const BLOCK = 3;

/** A floor or ceiling. Cells that share one are drawn as one surface. */
export class Plane {
  height = 0;
  material: Material;
  /** Its place among the planes of the last frame that showed it. */
  index = 0;

  constructor(height: number, material: Material) {
    this.height = height;
    this.material = material;
  }
}

export class Shape {
  /** What it was made from. The map's border has none. */
  tile: Tile | null = null;
  solid = true;
  /** Whether a scene may change its shadow. */
  moves = false;
  floor = 0;
  ceiling = 0;
  floorPlane: Plane | null = null;
  /** Missing under the sky. */
  ceilingPlane: Plane | null = null;
  /** By face. Missing beyond the map's edge, where a cell is closed by its own walls. */
  walls: readonly Material[] | null = null;
  uppers: readonly Material[] | null = null;
  /** The height at which its walls' textures start. On a lift, they move with the floor. */
  anchor = 0;
  inside = EMPTY;
  /** The door's or pane's material on every face, or the block's. */
  panel: readonly Material[] | null = null;
  jamb: Material | null = null;
  /** Where the door or pane stands, and whether it runs from west to east. */
  segment: Segment | null = null;
  alongX = true;
  open = 0;
  /** The block's north-west corner. */
  blockX = 0;
  blockY = 0;

  /** The height up to which there is room. */
  get roof(): number {
    return this.ceilingPlane ? this.ceiling : Infinity;
  }

  copy(from: Shape): void {
    this.tile = from.tile;
    this.solid = from.solid;
    this.moves = from.moves;
    this.floor = from.floor;
    this.ceiling = from.ceiling;
    this.floorPlane = from.floorPlane;
    this.ceilingPlane = from.ceilingPlane;
    this.walls = from.walls;
    this.uppers = from.uppers;
    this.anchor = from.anchor;
    this.inside = from.inside;
    this.panel = from.panel;
    this.jamb = from.jamb;
    this.segment = from.segment;
    this.alongX = from.alongX;
    this.open = from.open;
  }
}

/** Finds the one plane of a height and a texture. */
export type PlaneOf = (height: number, texture: string) => Plane;

/** A compiled tile as the level starts. */
export function createShape(
  { openings, segments }: CellShape,
  tile: Tile,
  atlas: Atlas,
  planeOf: PlaneOf,
): Shape {
  const { door, pane } = tile;
  const shape = new Shape();
  shape.tile = tile;
  shape.moves = Boolean(door ?? tile.lift ?? tile.push);
  shape.solid = Boolean(tile.solid) || tile.push !== undefined;
  shape.walls = FACES.map((face) => atlas.material(tile.walls[face]));
  shape.uppers = tile.upper ? allFaces(atlas.material(tile.upper)) : shape.walls;
  if (tile.solid) return shape;

  // A floor that reaches its ceiling leaves no opening. It still shows as a step, with any sky above.
  const { floor, ceiling, sky } = openings[0] ?? tile;
  shape.floor = floor;
  shape.ceiling = ceiling;
  shape.anchor = tile.lift ? floor : 0;
  shape.floorPlane = planeOf(floor, tile.floorTexture);
  shape.ceilingPlane = sky ? null : planeOf(ceiling, tile.ceilingTexture);
  shape.segment = segments[0] ?? null;
  if (!shape.segment) return shape;

  shape.alongX = shape.segment.dy === 0;
  if (door) {
    shape.inside = DOOR;
    shape.open = door.open ? 1 : 0;
    shape.panel = allFaces(atlas.material(door.texture));
    shape.jamb = door.jamb ? atlas.material(door.jamb) : null;
  } else if (pane) {
    shape.inside = PANE;
    shape.panel = allFaces(atlas.material(pane.texture, true));
  }
  return shape;
}

export function allFaces(material: Material): Material[] {
  return FACES.map(() => material);
}
