// Tiled's objects, each merged with its template and its tile and measured in cells.

import type { Entry } from './entry.ts';
import type { Import } from './import.ts';
import type { Layer } from './map.ts';
import { type Property, propertiesOf, propertiesOfTile } from './properties.ts';
import { type Point, type Shape, shapeOf } from './shapes.ts';
import { classOf, type TileFinder, type TileUse } from './tilesets.ts';

/** An object with all that it inherits. */
export interface MapObject extends Shape {
  entry: Entry;
  name: string;
  className: string;
  /** Degrees clockwise. */
  rotation: number;
  /** The picture of a tile object, and its height in cells. */
  tile?: TileUse & { height: number };
  /** Its tile's, then its template's, then its own. */
  properties: Property[];
}

/** About the memory that a property takes in each object that inherits it. */
const PROPERTY_BYTES = 64;

/** The objects of all layers, in the file's order. */
export async function* objectsOf(job: Import): AsyncGenerator<MapObject> {
  const templates = new Map<Entry, Template>();
  for (const layer of job.map.layers) {
    for (const entry of layer.objects) {
      const file = entry.text('template') ? await job.follow(entry, 'template') : undefined;
      if (file && !templates.has(file)) templates.set(file, await readTemplate(file, job));
      yield merged(entry, file && templates.get(file), layer, job);
    }
  }
}

interface Template {
  object?: Entry;
  findTile: TileFinder;
}

async function readTemplate(file: Entry, { tilesets }: Import): Promise<Template> {
  const tileset = file.child('tileset');
  return {
    object: file.child('object'),
    findTile: await tilesets.finderFor(tileset ? [tileset] : []),
  };
}

function merged(
  entry: Entry,
  template: Template | undefined,
  layer: Layer,
  job: Import,
): MapObject {
  const { area, map } = job;
  const base = template?.object;
  const from = (field: string): Entry => (entry.has(field) ? entry : (base ?? entry));
  const gid = from('gid').whole('gid', 0, 0);
  const findTile = template && !entry.has('gid') ? template.findTile : job.findTile;
  const use = gid ? findTile(gid) : undefined;
  const side = (field: 'width' | 'height', cell: number): number =>
    from(field).number(field) || (use ? use.tileset.entry?.number(`tile${field}`) || cell : 0);
  const figure = {
    x: entry.number('x') + layer.offset.x,
    y: entry.number('y') + layer.offset.y,
    width: side('width', map.grid.x),
    height: side('height', map.grid.y),
    rotation: from('rotation').number('rotation'),
    anchor: use ? anchorOf(use) : { x: 0, y: 0 },
    ellipse: Boolean(from('ellipse').fields.ellipse),
    points: [...from('polygon').list('polygon'), ...from('polyline').list('polyline')],
  };
  const inherited = [...(use ? propertiesOfTile(use) : []), ...propertiesOf(base)];
  job.reading.spend((inherited.length + figure.points.length) * PROPERTY_BYTES);
  return {
    ...shapeOf(figure, ({ x, y }) => ({ x: x / map.grid.x - area.x, y: y / map.grid.y - area.y })),
    entry,
    name: from('name').text('name'),
    className: classOf(entry) || classOf(base) || classOf(use?.tileset.tiles.get(use.id)),
    rotation: figure.rotation % 360,
    tile: use && { ...use, height: Math.abs(figure.height) / map.grid.y },
    properties: [...inherited, ...propertiesOf(entry)],
  };
}

/** A tile object hangs from its bottom left corner, unless its tileset aligns it otherwise. */
function anchorOf({ tileset }: TileUse): Point {
  const alignment = tileset.entry?.text('objectalignment') || 'unspecified';
  if (alignment === 'unspecified') return { x: 0, y: 1 };
  const share = (near: string, far: string): number =>
    alignment.includes(near) ? 0 : alignment.includes(far) ? 1 : 0.5;
  return { x: share('left', 'right'), y: share('top', 'bottom') };
}
