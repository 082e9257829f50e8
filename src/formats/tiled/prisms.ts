// Makes the exact shapes of objects, and the collision shapes of tiles, into prisms.

import {
  type CutCell,
  cutLine,
  cutPolygon,
  type Outline,
  SQUARE,
  thicken,
} from '../../engine/level/geometry/cutting.ts';
import { given } from '../../engine/level/given.ts';
import type { Area } from '../../engine/level/level.ts';
import type { Corner, Prism } from '../../engine/level/prism.ts';
import { hypot } from '../../engine/math/trigonometry.ts';
import type { Spend } from '../shared/reading/refusal.ts';
import type { Context } from './context.ts';
import { figureOf, type MapObject } from './objects.ts';
import type { Entry } from './parse/entry.ts';
import { FLIP, type TileUse } from './parse/tilesets.ts';
import { type CellSettings, type OwnedPrism, pick } from './plan.ts';
import { isNamedIn, type Property, propertiesOf, propertiesOfTile } from './properties.ts';
import { heightAt, type Point, type Shape, shapeOf } from './shapes.ts';
import { CELL, PRISM, type Settings } from './values.ts';

type PrismSettings = Settings<typeof PRISM>;

/** The prisms of a shape in one cell. One with no outline and no radius fills the cell. */
interface Piece extends Point {
  prisms: Prism[];
}

/** About the memory that one cell of a shape takes while the shape is cut. */
const CELL_BYTES = 256;

/** Cells by which a circle may miss the middle of its cell, as one drawn with a mouse does. */
const CIRCLE_SLACK = 0.01;

/** Whether a property is one that only a prism has. */
export function isPrismProperty(property: Property): boolean {
  return isNamedIn(property, PRISM) && !isNamedIn(property, CELL);
}

/**
 * Whether an object keeps its exact shape. A wall does unless it is an upright rectangle, which
 * means whole cells, or has a property that only a whole cell can have, such as `exit`.
 */
export function becomesPrisms({ form, properties }: MapObject, kind: string): boolean {
  if (kind === 'prism') return true;
  if (kind !== 'wall' && (kind !== 'pane' || form !== 'line')) return false;
  if (properties.some(isPrismProperty)) return true;
  const needsCells = properties.some((each) => isNamedIn(each, CELL) && !isNamedIn(each, PRISM));
  return form !== 'box' && !needsCells;
}

/** Adds an object's prisms to the cells that it touches, and says whether there are any. */
export async function layPrisms(
  object: MapObject,
  kind: string,
  context: Context,
): Promise<boolean> {
  const { entry, tile } = object;
  const { plan, reading } = context;
  const { width, height } = context.area;
  const settings = await context.properties.read(object.properties, PRISM);
  if (tile) settings.texture ??= await context.pictures.ofTile(tile, entry);
  if (kind === 'pane') Object.assign(settings, { seeThrough: true, walls: 'bars', ...settings });
  const { top, bottom, topSlope, bottomSlope, seeThrough } = settings;
  const isFull = !seeThrough && (top ?? bottom ?? topSlope ?? bottomSlope) === undefined;
  const fill = plan.brush({ solid: true, ...pick(settings, 'texture', 'walls', 'tag') });
  const brushes = new Map<string, (cell: number) => void>();
  const pieces = cutShape(object, settings, { x: 0, y: 0, width, height }, entry, reading.spend);
  for (const { x, y, prisms } of pieces) {
    if (isFull && !prisms[0].outline && !prisms[0].radius) {
      fill(y * width + x);
      continue;
    }
    const text = JSON.stringify(prisms);
    const added = prisms.map((prism) => ({ prism, owner: entry }));
    const brush = brushes.get(text) ?? plan.brush({ ...pick(settings, 'tag'), prisms: added });
    brushes.set(text, brush);
    brush(y * width + x);
  }
  return pieces.length > 0;
}

/** The settings of a cell with a tile of the class `prism`: its collision shapes, or else all of it. */
export async function settingsOfPrismTile(
  use: TileUse,
  picture: string,
  context: Context,
): Promise<CellSettings> {
  const tile = use.tileset.tiles.get(use.id) as Entry;
  const all = { ...CELL, ...PRISM };
  const ofTile = {
    texture: picture,
    ...(await context.properties.read(propertiesOfTile(use), all)),
  };
  const side = (name: string): number =>
    tile.number(name) ||
    tile.number(`image${name}`) ||
    use.tileset.entry?.number(`tile${name}`) ||
    1;
  const toCells = ({ x, y }: Point): Point =>
    flipped({ x: x / side('width'), y: y / side('height') }, use.flips);
  const shapes = [tile.child('objectgroup') ?? [], tile.list('layers')]
    .flat()
    .flatMap((group) => group.list('objects'));
  const prisms: OwnedPrism[] = [];
  for (const owner of shapes) {
    const own = await context.properties.read(propertiesOf(owner), PRISM);
    const shape = {
      ...shapeOf(
        figureOf(() => owner),
        toCells,
      ),
      middle: { x: 0.5, y: 0.5 },
    };
    const settings = turned({ ...ofTile, ...own }, use.flips);
    const [piece] = cutShape(
      shape,
      settings,
      { x: 0, y: 0, width: 1, height: 1 },
      owner,
      context.reading.spend,
      true,
    );
    prisms.push(...(piece?.prisms ?? []).map((prism) => ({ prism, owner })));
  }
  if (shapes.length === 0) prisms.push({ prism: lookOf(turned(ofTile, use.flips)), owner: tile });
  const { texture, walls, shift, ...ofCell } = ofTile;
  return { ...ofCell, solid: false, prisms };
}

/** A point of a tile, from 0 to 1, where its flips take it. */
function flipped({ x, y }: Point, flips: number): Point {
  const [across, down] = flips & FLIP.diagonal ? [y, x] : [x, y];
  return {
    x: flips & FLIP.horizontal ? 1 - across : across,
    y: flips & FLIP.vertical ? 1 - down : down,
  };
}

/** A ramp turns with its tile. */
function turned(settings: PrismSettings, flips: number): PrismSettings {
  const origin = flipped({ x: 0, y: 0 }, flips);
  const turn = (slope?: Corner): Corner | undefined => {
    const end = slope && flipped({ x: slope[0], y: slope[1] }, flips);
    return end && [Number((end.x - origin.x).toFixed(6)), Number((end.y - origin.y).toFixed(6))];
  };
  return {
    ...settings,
    topSlope: turn(settings.topSlope),
    bottomSlope: turn(settings.bottomSlope),
  };
}

function lookOf(settings: PrismSettings): Prism {
  return given({
    ...pick(settings, 'bottom', 'top', 'bottomSlope', 'topSlope', 'topTexture', 'bottomTexture'),
    ...pick(settings, 'shift', 'seeThrough'),
    walls: settings.texture ?? settings.walls,
  });
}

/** A shape's prisms, cell by cell. Its heights are those at its middle, and its slopes run on unbroken. */
function cutShape(
  shape: Shape,
  settings: PrismSettings,
  within: Area,
  owner: Entry,
  spend: Spend,
  keepsEdges = false,
): Piece[] {
  const look = lookOf(settings);
  const placed = (cell: Point, form: Prism): Prism => ({
    ...form,
    ...look,
    ...(look.top !== undefined && { top: heightAt(cell, shape.middle, look.top, look.topSlope) }),
    ...(look.bottom !== undefined && {
      bottom: heightAt(cell, shape.middle, look.bottom, look.bottomSlope),
    }),
  });
  const circle = circleOf(shape, within);
  if (circle) return [{ ...circle.cell, prisms: [placed(circle.cell, { radius: circle.radius })] }];
  const corners = cornersOf(shape);
  const { thickness } = settings;
  const isThin = shape.form === 'line' && !thickness;
  const ring = shape.form === 'line' && thickness ? thicken(corners, thickness) : corners;
  spend(cellsTouchedBy(ring, !isThin, within) * CELL_BYTES);
  const cells = isThin ? thinWallsOf(ring, within, keepsEdges) : insideOf(ring, within, owner);
  return cells.map(({ x, y, inside, outside }) => ({
    x,
    y,
    prisms:
      outside.length === 0
        ? [placed({ x, y }, {})]
        : inside.map((outline) => placed({ x, y }, { outline })),
  }));
}

/** A circle about the middle of one cell is a round prism, which is smooth from any distance. */
function circleOf(
  { form, bounds, outline }: Shape,
  within: Area,
): { cell: Point; radius: number } | undefined {
  const [x, y] = [bounds.x + bounds.width / 2, bounds.y + bounds.height / 2];
  const cell = { x: Math.floor(x), y: Math.floor(y) };
  const radius = Math.round(bounds.width * 5000) / 10_000;
  const misses = [
    x - cell.x - 0.5,
    y - cell.y - 0.5,
    ...outline.map((point) => hypot(point.x - x, point.y - y) - radius),
  ];
  const isCircle = form === 'round' && misses.every((miss) => Math.abs(miss) <= CIRCLE_SLACK);
  const isOnMap = cell.x >= 0 && cell.y >= 0 && cell.x < within.width && cell.y < within.height;
  return isCircle && isOnMap && radius > 0 && radius <= 0.5 ? { cell, radius } : undefined;
}

/** A small ellipse takes fewer corners. Each quarter of an outline has both of its ends. */
function cornersOf({ form, outline, bounds }: Shape): Corner[] {
  const size = Math.max(bounds.width, bounds.height);
  const step = form !== 'round' || size > 6 ? 1 : size > 1 ? 2 : 4;
  const quarter = outline.length / 4;
  return outline
    .filter((_, index) => step === 1 || (index % quarter) % step === 0)
    .map(({ x, y }) => [x, y]);
}

/** At least as many cells as some corners' edges cross and, if `isFilled`, enclose. */
function cellsTouchedBy(ring: Corner[], isFilled: boolean, { width, height }: Area): number {
  const [[firstX, firstY] = [0, 0]] = ring;
  let [crossed, enclosed] = [0, 0];
  for (const [index, [x, y]] of ring.entries()) {
    const [nextX, nextY] = ring[(index + 1) % ring.length];
    crossed += Math.min(Math.abs(nextX - x), width) + Math.min(Math.abs(nextY - y), height);
    enclosed += Math.abs((x - firstX) * (nextY - firstY) - (y - firstY) * (nextX - firstX)) / 2;
  }
  return crossed + (isFilled ? Math.min(enclosed, width * height) : 0);
}

/** A line on a cell's east or south edge belongs to the next cell, unless a tile `keepsEdges`. */
function thinWallsOf(line: Corner[], within: Area, keepsEdges: boolean): CutCell[] {
  const inward = (value: number): number => (Math.abs(value - 1) < 1e-6 ? 1 - 1e-6 : value);
  const points = keepsEdges ? line.map(([x, y]): Corner => [inward(x), inward(y)]) : line;
  const cells = new Map<number, CutCell>();
  for (const { x, y, outline } of cutLine(points, within)) {
    const cell = cells.get(y * within.width + x) ?? {
      x,
      y,
      inside: [] as Outline[],
      outside: [SQUARE],
    };
    cell.inside.push(outline);
    cells.set(y * within.width + x, cell);
  }
  return [...cells.values()];
}

function insideOf(ring: Corner[], within: Area, owner: Entry): CutCell[] {
  try {
    return cutPolygon([ring], within);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    owner.error('too-large', `${error.message} Draw it with fewer.`);
    return [];
  }
}
