// The trigger tool. A press makes a trigger for what it is on, or opens the one that is there.

import { type Area, LIMITS, type Thing, type Trigger } from '../../../engine/index.ts';
import type { Path } from '../../../game/rules/fields.ts';
import { rowOf } from '../../../game/rules/kinds.ts';
import { likesOf } from '../../../game/rules/pictures.ts';
import { behaviourOf } from '../../../game/rules/states.ts';
import { areaBetween, cellsIn } from '../../document/areas.ts';
import { Refusal } from '../../document/document.ts';
import { isInWall } from '../../document/tiles.ts';
import type { ToolContext } from '../../tools/context.ts';
import { type Gesture, type Pointer, spanning, type Tool } from '../../tools/tool.ts';
import { rulesOf } from '../rows/tables.ts';
import { withValueAt } from '../values.ts';
import { markerAt, tagAnything, tagCells, tileUnder } from './targets.ts';

/** Makes and opens triggers. */
export const trigger: Tool = {
  name: 'Trigger',
  key: 'G',
  hint: 'Drag over a floor, or click a thing, a door or a wall, to make something happen there.',
  palette: 'triggers',
  ignoresDoubleClick: true,
  press: begin,
};

/** Sets or removes a value in the open level's triggers, by its path from their list. */
export function setInTriggers({ document }: ToolContext, path: Path, value: unknown): void {
  document.set({ triggers: withValueAt(document.level.triggers, path, value) });
}

/** Adds a trigger to the open level, and opens it. */
export function addTrigger(editor: ToolContext, added: Trigger): void {
  const index = editor.level.triggers.length;
  if (index >= LIMITS.triggers)
    throw new Refusal(`A level holds at most ${LIMITS.triggers.toLocaleString('en')} triggers.`);
  setInTriggers(editor, [index], added);
  editor.trigger.value = { index };
}

function begin(editor: ToolContext, start: Pointer): Gesture | undefined {
  const { level } = editor;
  const thing: Thing | undefined = level.things[markerAt(editor, start, 'things') ?? -1];
  const tile = tileUnder(level, start);
  const { tag } = thing ?? tile;
  const there = level.triggers.flatMap((one, index) => (tag && one.tag === tag ? index : []));
  const open = editor.trigger.value?.index ?? -1;
  const isFloor = !thing && !tile.door && !isInWall(tile);
  const addFor = (area: Area): void => {
    const hasFloor = cellsIn(level, area).some((at) => !level.tiles[level.cells[at]].solid);
    addTrigger(editor, {
      on: hasFloor ? 'enter' : 'use',
      tag: tagCells(editor, area, hasFloor),
      do: [],
    });
  };
  const click = (): void => {
    if (there.length > 0 && !start.shift)
      editor.trigger.value = { index: there.find((index) => index > open) ?? there[0] };
    else if (isFloor) addFor(areaBetween(start));
    else addTrigger(editor, { ...usualFor(editor, thing), tag: tagAnything(editor, start) });
  };
  // In the 3D view, the least move on a wall or a thing would span the floor behind it.
  if (start.aim && !isFloor) return void click();
  return spanning(editor, start, (area) => (area.width * area.height > 1 ? addFor(area) : click()));
}

/** The trigger that a thing most often has: a note is read, and a friend talks. */
function usualFor({ project }: ToolContext, thing: Thing | undefined): Trigger {
  const rules = rulesOf(project);
  const type = thing?.type ?? '';
  if (rowOf(rules.items, type)) {
    const isNote = likesOf(rules.items, type).includes('note');
    return { on: 'pickup', do: isNote ? [{ page: { text: '' } }] : [] };
  }
  if (rowOf(rules.monsters, type) && behaviourOf({ rules }, type).friend)
    return { on: 'use', repeat: true, do: [{ dialogue: { text: '' } }] };
  const dies = rowOf(rules.monsters, type) ?? rowOf(rules.barrels, type);
  return { on: dies ? 'death' : 'use', do: [] };
}
