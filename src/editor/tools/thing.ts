import { builtinsFor } from '../uses.ts';
import { createThing, type Level, type Thing, tileAt } from '../../engine/index.ts';
import type { Point } from '../document/areas.ts';
import { Refusal } from '../document/document.ts';
import { aiming, bearing, snapped, type Tool } from './tool.ts';

const IN_THE_WAY = ['urn', 'pillar', 'tree', 'dead-tree', 'stalagmite', 'crystal'];

export const thing: Tool = {
  name: 'Thing',
  key: 'T',
  hint: 'Click the floor to place a monster, key, item or decoration. Drag to turn it.',
  palette: 'things',
  press(editor, start) {
    const { document, level } = editor;
    const place = snapped(start);
    needFloor(level, place);
    const angle = bearing(place, level.start, 4);
    const fields = kindOfThing(editor.choices.value.thing);
    const index = document.add('things', createThing({ ...place, angle, ...fields }));
    editor.selection.value = { kind: 'things', index };
    return aiming(place, (turned) => document.update('things', index, { angle: turned }));
  },
};

/** The types that the game has rules for. */
export function thingTypes(): string[] {
  return builtinsFor('monster', 'item');
}

/** Items and monsters are named as their pictures are. Any other picture is a decoration. */
export function kindOfThing(name: string): Pick<Thing, 'type' | 'texture' | 'solid'> {
  const type = thingTypes().includes(name) ? name : 'decoration';
  return { type, texture: name, solid: IN_THE_WAY.includes(name) };
}

export function needFloor(level: Level, { x, y }: Point): void {
  if (tileAt(level, x, y)?.solid) throw new Refusal('That is inside a wall. Click a floor.');
}
