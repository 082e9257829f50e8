import { type Tile, tileAt } from '../../engine/index.ts';
import { isClosed } from '../../engine/level/cells.ts';
import { handlesAt } from '../selection.ts';
import { brush } from './brush.ts';
import type { ToolContext } from './context.ts';
import { door, pane } from './door.ts';
import { light } from './light.ts';
import { thing } from './thing.ts';
import type { Pointer, Tool } from './tool.ts';

/** Chooses whatever it is pressed on. */
export const picker: Tool = {
  name: 'Picker',
  key: 'I',
  hint: 'Click a wall, floor, door, thing or light to go on with the same. Alt-click does it with any tool.',
  chooseNext: sample,
};

/** Chooses what is under the pointer, and gives the tool that puts such a thing down. */
function sample(editor: ToolContext, point: Pointer): Tool {
  const { level } = editor;
  const [handle] = handlesAt(level, point);
  const tile = tileAt(level, point.x, point.y) as Tile;
  if (handle?.kind === 'things') {
    const { type, texture } = level.things[handle.index];
    editor.choose({ thing: type === 'decoration' ? texture : type });
    return thing;
  }
  if (handle?.kind === 'lights') {
    editor.choose({ lightColor: level.lights[handle.index].color });
    return light;
  }
  if (tile.door) {
    editor.choose({ door: tile.door.texture });
    return door;
  }
  if (tile.pane) {
    editor.choose({ pane: tile.pane.texture });
    return pane;
  }
  if (isClosed(tile) || tile.push) editor.choose({ surface: 'wall', wall: tile.walls.north });
  else {
    const surface = editor.choices.value.surface === 'ceiling' ? 'ceiling' : 'floor';
    const ceiling = (tile.sky && level.sky) || tile.ceilingTexture;
    editor.choose({ surface, floor: tile.floorTexture, ceiling });
  }
  return brush;
}
