// The switch tool has two states. Idle, a press makes a switch of a wall; then it is linking, and
// a click on a door, lift or light (or the end of a drag to one) links that to the switch.

import { type Cell, type Level, type Tile, tileAt } from '../../engine/index.ts';
import { indexOf, isClosed } from '../../engine/level/cells.ts';
import { areaBetween, cellOf, type Point, patchAt } from '../document/areas.ts';
import { type LevelDocument, Refusal } from '../document/document.ts';
import { freshTag } from '../document/tags.ts';
import { floorNear, freshFloor, withPlate } from '../document/tiles.ts';
import { renameTag } from '../pack/triggers/targets.ts';
import type { ToolContext } from './context.ts';
import type { Tool } from './tool.ts';

/** Something that a switch can work. */
interface Target {
  tag: string | undefined;
  setTag(document: LevelDocument, tag: string): void;
}

/** What to do while a switch waits for its target. */
export const LINKING_HINT = 'Now click the door, lift or light that this switch works.';

/** Places a switch and links it. */
export const wallSwitch: Tool = {
  name: 'Switch',
  key: 'K',
  hint: 'Click a wall to put a switch on it, then click the door, lift or light that it works.',
  keepsSelection: true,
  ignoresDoubleClick: true,
  press(editor, start) {
    if (editor.linking.value && link(editor, start)) return undefined;
    begin(editor, cellOf(start));
    let end: Point = start;
    return {
      hint: LINKING_HINT,
      drag(pointer) {
        end = pointer;
      },
      release() {
        if (indexOf(editor.level, end) !== indexOf(editor.level, start)) link(editor, end);
      },
    };
  },
};

function begin(editor: ToolContext, cell: Cell): void {
  const { document, level } = editor;
  const tile = tileAt(level, cell.x, cell.y) as Tile;
  if (!tile.switch) {
    if (!isClosed(tile)) {
      throw new Refusal(editor.linking.value ? LINKING_HINT : 'A switch goes on a wall.');
    }
    const plate = withPlate(
      tile,
      'switch',
      floorNear(level, cell) ?? freshFloor(editor.choices.value),
    );
    const added = { target: freshTag(level), texture: 'switch-on' };
    document.putCells([indexOf(level, cell)], [{ ...plate, tag: tile.tag, switch: added }]);
  }
  editor.selection.value = { kind: 'cells', area: areaBetween(cell) };
  editor.linking.value = cell;
}

/** Links the waiting switch. If the target has a tag already, the switch and its targets take that tag. */
function link(editor: ToolContext, point: Point): boolean {
  const { document, level } = editor;
  const cell = editor.linking.value as Cell;
  const own = tileAt(level, cell.x, cell.y)?.switch?.target;
  const target = targetAt(level, point);
  if (!target || own === undefined) return false;
  if (!target.tag || target.tag === own) target.setTag(document, own);
  else renameTag(editor, own, target.tag);
  editor.linking.value = undefined;
  return true;
}

function targetAt(level: Level, point: Point): Target | undefined {
  const cell = indexOf(level, point);
  const light = level.lights.findLastIndex((one) => indexOf(level, one) === cell);
  const first = level.tiles[level.cells[cell]];
  if (first.door || first.lift) {
    const alike = (index: number): boolean => {
      const { door, lift, floor, tag } = level.tiles[level.cells[index]];
      const sameLift = lift?.to === first.lift?.to && floor === first.floor;
      return tag === first.tag && (first.door ? door !== undefined : sameLift);
    };
    const setTag = (document: LevelDocument, tag: string): void =>
      document.editCells(patchAt(level, point, alike), (tile) => {
        const door = tile.door && !tile.door.key ? { ...tile.door, remote: true } : tile.door;
        return { ...tile, tag, door };
      });
    return { tag: first.tag, setTag };
  }
  if (light < 0) return undefined;
  return {
    tag: level.lights[light].tag,
    setTag: (document, tag) => document.update('lights', light, { tag }),
  };
}
