// Small Tiled maps. Their cells are 16 pixels, and tile n of their tileset is one pixel of red n.

import { tileAt } from '../../../src/engine/level/cells.ts';
import { open, pngOf, redsOf } from '../fixtures.ts';

const attributes = (fields) =>
  Object.entries(fields)
    .map(([name, value]) => ` ${name}="${value}"`)
    .join('');

export const element = (name, fields = {}, ...children) =>
  `<${name}${attributes(fields)}>${children.join('\n')}</${name}>`;

export const properties = (values) =>
  element(
    'properties',
    {},
    ...Object.entries(values).map(([name, value]) => element('property', { name, value })),
  );

/** The tile numbers of rows of digits, where a dot is an empty cell. */
export const gidsOf = (rows) => [...rows.join('')].map((digit) => Number(digit) || 0);

export const layer = (name, rows, ...children) =>
  element('layer', { name }, ...children, element('data', { encoding: 'csv' }, `${gidsOf(rows)}`));

export const tileset = (fields = {}, ...children) =>
  element(
    'tileset',
    { firstgid: 1, name: 'set', tilewidth: 1, tileheight: 1, ...fields },
    element('image', { source: 'set.png' }),
    ...children,
  );

/** An object whose place and size are given in cells. */
export function object({ x = 1.5, y = 1.5, width = 0, height = 0, ...fields }, ...children) {
  const box = { x: x * 16, y: y * 16, ...(width && { width: width * 16, height: height * 16 }) };
  return element('object', { ...box, ...fields }, ...children);
}

export const objects = (...children) => element('objectgroup', {}, ...children);

export const ROOM = ['11111', '1...1', '1...1', '11111'];
export const WALLS = layer('walls', ROOM);
export const START = objects(object({ type: 'start' }));
export const SIZE = { width: 5, height: 4, tilewidth: 16, tileheight: 16 };
export const SHEET = pngOf([1, 2, 3, 4, 5, 6], 3);

/** The files of a map whose children start on its second line, one to a line. */
export const tmx = (children, fields = {}, files = {}) => ({
  'map.tmx': element('map', { orientation: 'orthogonal', ...SIZE, ...fields }, '', ...children),
  'set.png': SHEET,
  ...files,
});

/** The files of the room with a start, and with more on top. */
export const room = (...more) => tmx([tileset(), WALLS, START, ...more]);

/** The room with some objects in it. */
export const openWith = (...children) => open(room(objects(...children)));

/** The files of the room as JSON, with other fields where they are given. */
export function tmj(fields = {}, walls = {}, files = {}) {
  const map = {
    type: 'map',
    orientation: 'orthogonal',
    ...SIZE,
    tilesets: [{ firstgid: 1, name: 'set', tilewidth: 1, tileheight: 1, image: 'set.png' }],
    layers: [
      { type: 'tilelayer', name: 'walls', width: 5, height: 4, data: gidsOf(ROOM), ...walls },
      { type: 'objectgroup', objects: [{ type: 'start', x: 24, y: 24, point: true }] },
    ],
  };
  return { 'map.tmj': JSON.stringify({ ...map, ...fields }, null, 1), 'set.png': SHEET, ...files };
}

/** The reds of a texture's first image. */
export const redsNamed = (level, name) => redsOf(level.textures.get(name).images[0]);

export const wallAt = (level, x, y) => redsNamed(level, tileAt(level, x, y).walls.north);

export const codesOf = ({ warnings }) => warnings.map(({ code }) => code);
