// An editor with no page, and runs of random edits to make in it.
import fc from 'fast-check';
import { resizeMap } from '../../src/editor/document/blocks.ts';
import { compacted } from '../../src/editor/document/pictures.ts';
import { blankLevel } from '../../src/editor/document/tiles.ts';
import { MIRROR, QUARTER_TURN } from '../../src/editor/document/turning.ts';
import { Editor } from '../../src/editor/editor.ts';
import { copySelection } from '../../src/editor/selection.ts';
import { TOOLS } from '../../src/editor/tools/index.ts';
import { paste } from '../../src/editor/tools/paste.ts';
import { repaint } from '../../src/editor/tools/repaint.ts';
import { addImages } from '../../src/editor/transfer/pictures.ts';
import { comparable, pngOf } from '../formats/fixtures.ts';

export const blankEditor = () => new Editor([blankLevel()]);

/** Presses a tool on the first cell, drags it over the rest, and lets go unless told to hold. */
export function use(editor, name, cells, { shift = false, hold = false, ...choices } = {}) {
  const [first, ...rest] = cells.map(([x, y]) => ({ x: x + 0.5, y: y + 0.5, shift }));
  const tool = [...TOOLS, paste, repaint].find((one) => one.name === name);
  editor.choose(choices);
  if (editor.tool.value !== tool) editor.pick(tool);
  editor.press(first);
  for (const pointer of rest) editor.drag(pointer);
  if (!hold) editor.release();
}

/** Two rooms with the wall at x = 8 between them. The start is in the western one. */
export function twoRooms() {
  const editor = blankEditor();
  use(editor, 'Room', [
    [1, 1],
    [8, 7],
  ]);
  use(editor, 'Room', [
    [8, 1],
    [18, 7],
  ]);
  return editor;
}

/** All that a level means. */
export const meaningOf = (level) => comparable({ sky: undefined, ...compacted(level) });

const cell = fc.tuple(fc.integer({ min: -1, max: 19 }), fc.integer({ min: -1, max: 9 }));
const paint = fc.constantFrom('brick', 'lava', 'sky-night', '#204060');
const height = fc.integer({ min: 1, max: 24 });

const gesture = fc.record({
  tool: fc.constantFrom(
    ...TOOLS.map(({ name }) => name),
    'Select',
    'Select',
    'Paste',
    'Paste',
    'Picture',
  ),
  cells: fc.array(cell, { minLength: 1, maxLength: 4 }),
  options: fc.record(
    {
      shift: fc.boolean(),
      surface: fc.constantFrom('wall', 'floor', 'ceiling'),
      wall: paint,
      floor: paint,
      ceiling: paint,
      door: fc.constantFrom('door', 'door-blue'),
      thing: fc.constantFrom('imp', 'torch', 'blue-key'),
      moves: fc.constantFrom('floor', 'ceiling', 'both'),
    },
    { requiredKeys: [] },
  ),
  end: fc.constantFrom('release', 'release', 'copy', 'copy', 'delete', 'turn', 'escape'),
});

const step = fc.integer({ min: -6, max: 6 });

/** What can be done to a floating selection. */
export const floatingSteps = fc.array(
  fc.oneof(fc.constantFrom('turn', 'turn', 'mirror', 'undo', 'redo'), fc.tuple(step, step)),
  { minLength: 1, maxLength: 6 },
);

/** Selects an area or pastes one, and then moves and turns it. */
const floatingRun = fc.record({
  from: cell,
  to: cell,
  pastes: fc.boolean(),
  steps: floatingSteps.map((steps) => steps.filter((one) => one !== 'undo' && one !== 'redo')),
});

/** Takes one of `floatingSteps`: a command, or a drag of the selected area by an offset. */
export function takeStep(editor, step) {
  if (step === 'undo' || step === 'redo') return editor[step]();
  if (typeof step === 'string') return editor.turn(step === 'turn' ? QUARTER_TURN : MIRROR);
  const { x, y, width, height } = editor.selection.value?.area ?? {};
  if (x === undefined) return;
  // It is held by the corner that is furthest from the edge that it goes toward.
  const held = [step[0] < 0 ? x + width - 1 : x, step[1] < 0 ? y + height - 1 : y];
  const { width: across, height: down } = editor.level;
  const to = [Math.min(held[0] + step[0], across - 1), Math.min(held[1] + step[1], down - 1)];
  // A drag that ends where it began would be a click.
  if (`${to.map((at) => Math.max(at, 0))}` !== `${held}`) use(editor, 'Select', [held, to]);
}

/** Runs of gestures with every tool, and of the edits that menus and fields make. */
export const edits = fc.array(
  fc.oneof(
    { weight: 12, arbitrary: gesture },
    { weight: 4, arbitrary: floatingRun },
    fc.record({
      resize: fc.record({
        x: fc.integer({ min: -3, max: 3 }),
        y: fc.nat(2),
        width: height,
        height,
      }),
    }),
    fc.record({
      fields: fc.record({ name: fc.string({ unit: 'grapheme' }), ambient: fc.nat(0xffffff) }),
    }),
    fc.record({
      picture: fc.constantFrom('mine.png', 'stone.png', '#ff0000.png', '__proto__.png'),
      red: fc.nat(255),
      onto: cell,
    }),
  ),
  { minLength: 1, maxLength: 25, size: 'max' },
);

/** Makes one of `edits`, and calls `after` as each gesture or command in it ends. */
export async function make(editor, edit, after = () => {}) {
  const { resize, fields, picture, tool, end } = edit;
  if (edit.steps) {
    use(editor, 'Select', [edit.from, edit.to], { shift: true });
    if (edit.pastes) {
      editor.clipboard.value = copySelection(editor.level, editor.selection.value);
      use(editor, 'Paste', [edit.to]);
    }
    for (const step of edit.steps) {
      after();
      takeStep(editor, step);
    }
  } else if (resize) {
    editor.deselect();
    editor.edit((document) => resizeMap(document, resize));
  } else if (fields) editor.edit((document) => document.set({ ...fields }));
  else if (picture) {
    const onto = { x: edit.onto[0] + 0.5, y: edit.onto[1] + 0.5 };
    await addImages(editor, new Map([[picture, pngOf([edit.red, 9])]]), onto);
  } else use(editor, tool, edit.cells, { ...edit.options, hold: end === 'escape' });
  if (end === 'escape') editor.deselect();
  after();
  const selection = editor.selection.value;
  if (selection && end === 'copy') editor.clipboard.value = copySelection(editor.level, selection);
  if (selection?.kind === 'cells' && end === 'turn') {
    editor.turn(QUARTER_TURN);
    after();
  }
  if (selection && end === 'delete') {
    editor.deleteSelection();
    after();
  }
}
