// The definition of the level file. It validates files, and public/level.schema.json is made from it.

import * as v from 'valibot';
import { LIMITS } from '../../engine/level/limits.ts';
import { KEY_COLORS } from '../../engine/level/tile.ts';
import { COLOR } from '../shared/textures/textures.ts';

/** What a level file calls its `format`. */
export const FORMAT = 'bandcast-level';

/** The version that is written, and the newest that is read. */
export const VERSION = 1;

/** A field that must be given. */
const required = <Schema extends v.GenericSchema>(schema: Schema, description: string) =>
  v.pipe(schema, v.description(description));

/** A field that may be left out. */
const optional = <Schema extends v.GenericSchema>(schema: Schema, description: string) =>
  v.exactOptional(required(schema, description));

const between = (least: number, most: number) =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const whole = (least: number, most: number) => v.pipe(between(least, most), v.integer());
const positive = (most: number) => v.pipe(v.number(), v.gtValue(0), v.maxValue(most));

/** Bounds the numbers that have no limit of their own, so that sums of them stay finite. */
const HUGE = 1_000_000;

const text = v.string();
const flag = v.boolean();
const number = between(-HUGE, HUGE);
const height = between(-LIMITS.height, LIMITS.height);
const color = v.pipe(text, v.regex(COLOR));
const axis = optional(
  v.picklist(['x', 'y']),
  'The way that it runs: x is west to east. Left out, it runs between the walls beside it.',
);

const position = {
  x: required(number, 'Cells east of the west edge. The middle of the first column is 0.5.'),
  y: required(number, 'Cells south of the north edge. The middle of the first row is 0.5.'),
};
const angle = optional(number, 'Degrees clockwise from east: 90 is south.');

const thing = {
  type: optional(
    text,
    'What the game makes of it, such as imp or medikit. Left out, it is a decoration.',
  ),
  texture: optional(text, 'Its texture. Left out, it is the one named as its type.'),
  z: optional(number, 'Cells between the floor and its lower edge.'),
  angle,
  scale: optional(between(0, HUGE), 'Multiplies its size.'),
  tint: optional(color, 'Multiplies its colours.'),
  opacity: optional(between(0, 1), 'From 0, unseen, to 1.'),
  blend: optional(v.picklist(['normal', 'additive']), 'Additive adds it to what lies behind it.'),
  fullbright: optional(flag, 'Draws it unshaded.'),
  solid: optional(flag, 'Makes a decoration stand in the way.'),
};

const light = {
  z: optional(number, 'The height that it shines from, on the scale of floors and ceilings.'),
  color: optional(color, 'Its colour.'),
  radius: optional(between(0, LIMITS.lightRadius), 'Cells at which it has faded to nothing.'),
  intensity: optional(between(0, HUGE), 'At 1, a white light shows textures as they are.'),
  on: optional(flag, 'Whether it is lit when the level starts.'),
  tag: optional(text, 'The name that switches know it by.'),
};

const surfaces = {
  solid: optional(flag, 'Makes the cell a wall.'),
  floor: optional(height, 'The height of the floor.'),
  ceiling: optional(height, 'The height of the ceiling.'),
  floorTexture: optional(text, 'The texture of the floor.'),
  ceilingTexture: optional(text, 'The texture of the ceiling.'),
  sky: optional(flag, 'Shows the sky in place of the ceiling.'),
  walls: optional(
    v.union([text, v.strictObject({ north: text, south: text, east: text, west: text })]),
    'The texture of its sides, or one for the face that points each way.',
  ),
};

const tile = v.strictObject({
  like: optional(text, 'Another key of the legend, whose fields this one starts from.'),
  ...surfaces,
  upper: optional(
    text,
    'The texture of its sides above its ceiling. Left out, it is that of walls.',
  ),
  door: optional(
    v.strictObject({
      texture: optional(text, 'Left out, it is the built-in door of its key.'),
      jamb: optional(text, 'The texture of the walls on either side.'),
      axis,
      key: optional(v.picklist(KEY_COLORS), 'The key that it wants.'),
      open: optional(flag, 'Whether it stands open when the level starts.'),
      remote: optional(flag, 'Whether only a switch works it.'),
    }),
    'A sliding door across the middle of the cell.',
  ),
  pane: optional(
    v.strictObject({ texture: required(text, 'A texture with transparent parts.'), axis }),
    'A see-through wall across the middle of the cell.',
  ),
  push: optional(
    v.strictObject({ cells: required(whole(1, LIMITS.mapSide), 'How far it slides.') }),
    'A secret block, with the textures of walls, that slides when it is used.',
  ),
  lift: optional(
    v.strictObject({ to: required(height, 'The other height of the floor.') }),
    'A floor that travels, with the like cells that touch it.',
  ),
  switch: optional(
    v.strictObject({
      target: required(text, 'The tag of the doors, lifts and lights that it works.'),
      texture: optional(text, 'The texture of its sides once thrown. Left out, it is switch-on.'),
    }),
    'Makes the cell a switch.',
  ),
  tag: optional(text, 'The name that switches know its door or lift by.'),
  damage: optional(between(0, HUGE), 'Health lost each second on its floor.'),
  exit: optional(flag, 'Ends the level when it is entered or, if solid, used.'),
  message: optional(text, 'Shown when it is entered or, if solid or a switch, used.'),
  thing: optional(
    v.union([text, v.strictObject(thing)]),
    'A thing, or its type, for the middle of each such cell.',
  ),
  light: optional(v.strictObject(light), 'A light for the middle of each such cell.'),
});

const picture = 'A path from this file, a built-in name or a colour.';

const texture = v.union([
  required(text, picture),
  v.strictObject({
    image: required(
      v.union([text, v.pipe(v.array(text), v.minLength(1))]),
      `${picture} A list goes frame by frame, and within a frame facing by facing.`,
    ),
    frames: optional(
      whole(1, LIMITS.imageSide),
      'Cuts one image into so many frames, left to right.',
    ),
    facings: optional(v.picklist([1, 8]), 'With 8, one image is cut into a row for each facing.'),
    fps: optional(between(0, HUGE), 'Frames a second.'),
    width: optional(positive(HUGE), 'Cells across one repeat on a surface.'),
    height: optional(
      positive(HUGE),
      'Cells down one repeat on a surface, and the height of a sprite.',
    ),
    fullbright: optional(flag, 'Draws it unshaded.'),
  }),
]);

/** A whole level file. */
export const LEVEL_SCHEMA = v.pipe(
  v.strictObject({
    $schema: optional(text, 'Where a text editor finds this schema.'),
    format: required(v.literal(FORMAT), 'Marks the file as a Bandcast level.'),
    version: required(v.literal(VERSION), 'The version of the format.'),
    name: optional(text, "The level's name. Left out, it is the file's."),
    message: optional(text, 'Shown when the level starts.'),
    ambient: optional(
      color,
      'The light that reaches everywhere. White shows textures as they are.',
    ),
    fog: optional(
      v.strictObject({
        color: optional(color, 'The colour that far surfaces blend toward.'),
        distance: optional(positive(HUGE), 'Cells at which the blend would be whole.'),
        limit: optional(between(0, 1), 'The most that surfaces blend.'),
      }),
      'How surfaces fade with distance.',
    ),
    sky: optional(text, 'The texture above cells that are open to the sky.'),
    start: required(v.strictObject({ ...position, angle }), 'Where the player starts.'),
    textures: optional(v.record(text, texture), "The level's own textures, by name."),
    defaults: optional(v.strictObject(surfaces), 'What each entry of the legend starts from.'),
    legend: required(v.record(text, tile), 'The kinds of cell. All keys have the same length.'),
    map: required(
      v.pipe(v.array(text), v.minLength(1)),
      'Rows of legend keys, from north to south.',
    ),
    things: optional(
      v.array(v.strictObject({ ...position, ...thing })),
      'Decorations, items and monsters.',
    ),
    lights: optional(v.array(v.strictObject({ ...position, ...light })), 'Lights.'),
  }),
  v.title('Bandcast level'),
);

/** A level as its file has it. */
export type LevelFile = v.InferInput<typeof LEVEL_SCHEMA>;

/** An entry of a file's legend. */
export type LegendEntry = LevelFile['legend'][string];

/** An entry of a file's `things`. */
export type ThingEntry = NonNullable<LevelFile['things']>[number];

/** An entry of a file's `lights`. */
export type LightEntry = NonNullable<LevelFile['lights']>[number];

/** A texture as a file declares it, in the long form. */
export type Declaration = Exclude<v.InferInput<typeof texture>, string>;
