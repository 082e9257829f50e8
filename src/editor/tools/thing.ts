import { createLight, createThing, type Hit, type Thing } from '../../engine/index.ts';
import { textureOfType } from '../../game/rules/pictures.ts';
import { builtinUse } from '../builtins.ts';
import type { Point } from '../document/areas.ts';
import { Refusal } from '../document/document.ts';
import { usualLightHeight } from '../document/lights.ts';
import { hasHoles } from '../document/pictures.ts';
import type { Project } from '../document/project.ts';
import { ownRows, rowNames, rulesOf, THING_TABLES } from '../pack/rows/tables.ts';
import { tidy } from '../shapes/planes.ts';
import { type Footing, footingAt, groundAt } from '../shapes/storeys.ts';
import type { ToolContext } from './context.ts';
import { hungAt, isOnWall, paintingScale, wallNear } from './hanging.ts';
import { aiming, bearing, type Pointer, placeFor, storeyOf, type Tool } from './tool.ts';

/** The pictures that lie on the floor. */
const FLAT = ['rug', 'blood-stain'];

/** The decorations that block the way. */
const SOLID = ['urn', 'pillar', 'tree', 'dead-tree', 'stalagmite', 'crystal'];

/** The decorations that come with a light, and its colour. */
const GLOWS = new Map([
  ['torch', 0xffa050],
  ['lamp', 0xffd9a0],
  ['candles', 0xffc070],
  ['crystal', 0x70c8ff],
]);

/** Places a monster, an item or a decoration. */
export const thing: Tool = {
  name: 'Thing',
  key: 'T',
  hint: 'Click a floor to place a monster, item or decoration, and drag to turn it. Click a wall to hang a picture.',
  palette: 'things',
  ignoresDoubleClick: true,
  press(editor, start) {
    const { document, level } = editor;
    const fields = kindOfThing(editor, editor.choices.value.thing);
    const wall = fields.type === 'decoration' && wallFor(editor, start, fields.texture);
    if (wall) {
      hang(editor, fields.texture, wall);
      return undefined;
    }
    const place = placeFor(start);
    const footing = needFloor(editor, start, place);
    const z = tidy(footing.floor - groundAt(level, place));
    const hasFront =
      fields.plane === 'upright' || document.textureOf(fields.texture)?.facings === 8;
    const angle = hasFront ? bearing(place, start.aim?.ray ?? level.start, 4) : 0;
    const index = document.add('things', createThing({ ...place, z, angle, ...fields }));
    const color = GLOWS.get(fields.texture);
    if (color)
      document.add('lights', createLight({ ...place, z: usualLightHeight(footing), color }));
    editor.selection.value = { kind: 'things', index };
    return aiming(place, (turned) => document.update('things', index, { angle: turned }));
  },
};

/** Hangs a picture where a ray met a wall, and selects it. */
export function hang(editor: ToolContext, name: string, wall: Hit): void {
  const { document, level } = editor;
  const texture = document.textureOf(name);
  if (!texture) return;
  const scale = builtinUse(name) ? 1 : paintingScale(texture);
  const fields = hungAt(level, wall, texture.height * scale);
  const index = document.add('things', createThing({ ...fields, texture: name, scale }));
  editor.selection.value = { kind: 'things', index };
}

/** The types that the project has rows of its own for. */
export function ownTypes(project: Project): string[] {
  return THING_TABLES.flatMap((table) => ownRows(project, table));
}

/** The types that the game has rules for. */
export function thingTypes(project: Project): string[] {
  return rowNames(project, ...THING_TABLES);
}

/** An item or a monster has the picture of its row. Any other name is a picture, to stand as a decoration. */
export function kindOfThing(
  { project, document }: ToolContext,
  name: string,
): Pick<Thing, 'type' | 'texture' | 'solid' | 'plane'> {
  if (!thingTypes(project).includes(name)) {
    const plane = FLAT.includes(name)
      ? 'flat'
      : builtinUse(name) === 'picture'
        ? 'upright'
        : undefined;
    return { type: 'decoration', texture: name, solid: SOLID.includes(name), plane };
  }
  const exists = (texture: string): boolean =>
    !!(builtinUse(texture) ?? document.ownTexture(texture));
  return { type: name, texture: textureOfType(rulesOf(project), name, exists), solid: false };
}

/** What there is to stand on at a place, on a pointer's storey. It refuses a place that is in a wall. */
export function needFloor(editor: ToolContext, pointer: Pointer, place: Point): Footing {
  const footing = footingAt(editor.level, place, storeyOf(editor, pointer));
  if (!footing) throw new Refusal('That is inside a wall. Click a floor.');
  return footing;
}

/** The wall that a click hangs a picture on. On the map, a sprite of the maker's hangs only if the click is in the wall. */
function wallFor(editor: ToolContext, pointer: Pointer, name: string): Hit | undefined {
  const { level, document } = editor;
  const use = builtinUse(name);
  if (FLAT.includes(name) || (use && use !== 'picture')) return undefined;
  if (pointer.aim) return isOnWall(pointer.aim.hit) ? pointer.aim.hit : undefined;
  const storey = storeyOf(editor, pointer);
  const image = document.textureOf(name)?.images[0];
  const stands = !use && image && hasHoles(image) && footingAt(level, pointer, storey);
  return stands ? undefined : wallNear(level, pointer, storey);
}
