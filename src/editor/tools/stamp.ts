import type { Level } from '../../engine/index.ts';
import { wholeMap } from '../document/areas.ts';
import { type Block, copyBlock } from '../document/blocks.ts';
import { Refusal } from '../document/document.ts';
import { QUARTER_TURN, turnBlock } from '../document/turning.ts';
import { BUILTIN_STAMPS, builtinStamp, isBuiltinStamp } from '../stamps/builtins.ts';
import type { ToolContext } from './context.ts';
import { areaUnder, pasting } from './paste.ts';
import type { Tool } from './tool.ts';

/** Puts down a copy of a stamp. */
export const stamp: Tool = {
  name: 'Stamp',
  key: 'Z',
  hint: 'Click to put down the stamp. To make your own, select an area or a shape and choose Keep as a stamp.',
  palette: 'stamps',
  ignoresDoubleClick: true,
  footprint(editor, pointer) {
    const level = chosenStamp(editor);
    if (!level) return undefined;
    const { width, height } = level;
    const size = editor.choices.value.stampTurns % 2 ? { width: height, height: width } : level;
    return areaUnder(editor.level, size, pointer);
  },
  press(editor, start) {
    const level = chosenStamp(editor);
    if (!level) throw new Refusal('Choose a stamp in the palette.');
    const { stampTurns, stampFloor } = editor.choices.value;
    const whole = copyBlock(level, wholeMap(level));
    // A picture that the project still has is used as it is now.
    const textures = [...whole.textures].filter(([name]) => !editor.document.ownTexture(name));
    const shapesOnly = isBuiltinStamp(level) || !stampFloor;
    let block: Block = { ...whole, textures: new Map(textures), shapesOnly };
    for (let turns = 0; turns < stampTurns; turns++) block = turnBlock(block, QUARTER_TURN);
    return pasting(editor, start, block);
  },
};

/** The maker's own stamp with the chosen name, or else the built-in one. */
function chosenStamp({ project, choices }: ToolContext): Level | undefined {
  const name = choices.value.stamp;
  const own = project.stamps.value.find((level) => level.name === name);
  return own ?? (BUILTIN_STAMPS.includes(name) ? builtinStamp(name) : undefined);
}
