// Moving, turning and pasting areas.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resizeMap } from '../../src/editor/document/blocks.ts';
import { QUARTER_TURN } from '../../src/editor/document/turning.ts';
import { copySelection } from '../../src/editor/selection.ts';
import { createTile, tileAt } from '../../src/engine/index.ts';
import { drawingOf } from '../formats/fixtures.ts';
import { floatingSteps, takeStep } from './edits.ts';
import { meaningOf, twoRooms, use } from './fixtures.ts';

const select = (editor, from, to) => use(editor, 'Select', [from, to], { shift: true });

function copy(editor, from, to) {
  select(editor, from, to);
  editor.clipboard.value = copySelection(editor.level, editor.selection.value);
}

/** Two rooms with a door, lava and an imp, and a wall of three cells from 11,4 to 13,4. */
function furnished() {
  const editor = twoRooms();
  use(editor, 'Door', [[8, 4]]);
  use(
    editor,
    'Line',
    [
      [9, 3],
      [17, 3],
    ],
    { surface: 'floor', floor: 'lava' },
  );
  use(
    editor,
    'Line',
    [
      [11, 4],
      [13, 4],
    ],
    { surface: 'wall', wall: 'brick' },
  );
  use(editor, 'Thing', [[12, 5]]);
  return editor;
}

test('an oblong that is turned twice leaves the cells that it passed over as they were', () => {
  const editor = furnished();
  const before = meaningOf(editor.level);
  select(editor, [11, 4], [13, 4]);
  editor.turn(QUARTER_TURN);
  expect([3, 4, 5].map((y) => drawingOf(editor.level)[y].slice(11, 14))).toEqual([
    '.#.',
    '.#.',
    '.#.',
  ]);
  editor.turn(QUARTER_TURN);
  expect(meaningOf(editor.level)).toEqual(before);
});

test('four turns at the edge of the map come back to the same place', () => {
  const editor = furnished();
  const before = meaningOf(editor.level);
  select(editor, [1, 1], [12, 3]);
  for (const _ of [1, 2, 3, 4]) editor.turn(QUARTER_TURN);
  expect(meaningOf(editor.level)).toEqual(before);
});

test('two moves are the same as one, and take along nothing that was passed over', () => {
  const [once, twice] = [furnished(), furnished()];
  for (const editor of [once, twice]) select(editor, [11, 4], [13, 4]);
  takeStep(once, [-7, 1]);
  for (const step of [
    [0, 1],
    [-4, -1],
    [-3, 1],
  ])
    takeStep(twice, step);
  expect(meaningOf(twice.level)).toEqual(meaningOf(once.level));
  expect(twice.level.things).toMatchObject([{ x: 12.5, y: 5.5 }]);
});

test('a selection stops floating when it is dropped', () => {
  const editor = furnished();
  select(editor, [11, 4], [13, 4]);
  takeStep(editor, [0, -1]);
  editor.deselect();
  select(editor, [11, 3], [13, 3]);
  takeStep(editor, [0, 1]);
  expect(tileAt(editor.level, 12, 3).floorTexture).toBe('flagstones');
});

test('a field that is set while an area floats goes along with it', () => {
  const editor = furnished();
  select(editor, [3, 2], [4, 2]);
  takeStep(editor, [0, 1]);
  editor.edit((document) => document.editCells([3 * 32 + 3], (tile) => ({ ...tile, damage: 7 })));
  takeStep(editor, [0, 2]);
  expect([3, 5].map((y) => tileAt(editor.level, 3, y).damage)).toEqual([undefined, 7]);
});

test('whatever is done to a paste, with undo and redo too, deleting it leaves the level as it was', () => {
  const property = fc.property(floatingSteps, (steps) => {
    const editor = furnished();
    use(editor, 'Thing', [[6, 4]], { thing: 'torch' });
    const before = meaningOf(editor.level);
    copy(editor, [6, 3], [10, 4]);
    use(editor, 'Paste', [[12, 5]]);
    // The paste itself is not undone.
    let depth = 0;
    for (const step of steps) {
      if (step === 'undo' && depth === 0) continue;
      const revision = editor.document.revision.value;
      takeStep(editor, step);
      if (editor.document.revision.value !== revision) depth += step === 'undo' ? -1 : 1;
    }
    editor.deleteSelection();
    expect(meaningOf(editor.level)).toEqual(before);
  });
  fc.assert(property, { seed: 4, numRuns: 100 });
});

test('a paste is turned before it is put down, as one undo step', () => {
  const editor = furnished();
  const before = meaningOf(editor.level);
  copy(editor, [11, 4], [13, 4]);
  use(editor, 'Paste', [[12, 3]], { hold: true });
  editor.turn(QUARTER_TURN);
  editor.drag({ x: 5.5, y: 4.5, shift: false });
  editor.release();
  expect([3, 4, 5].map((y) => drawingOf(editor.level)[y].slice(4, 7))).toEqual([
    '.#.',
    '.#.',
    '.#.',
  ]);
  expect(tileAt(editor.level, 12, 3).floorTexture).toBe('lava');
  editor.undo();
  expect(meaningOf(editor.level)).toEqual(before);
});

test('a paste at the edge of the map is moved on to it, and loses no cell', () => {
  const editor = furnished();
  copy(editor, [3, 2], [7, 4]);
  use(editor, 'Paste', [[0, 31]]);
  expect(editor.selection.value.area).toEqual({ x: 0, y: 29, width: 5, height: 3 });
});

function wired() {
  const editor = twoRooms();
  use(editor, 'Door', [[8, 4]]);
  use(editor, 'Light', [[7, 2]]);
  use(editor, 'Switch', [
    [7, 1],
    [8, 4],
  ]);
  use(editor, 'Switch', [
    [7, 1],
    [7, 2],
  ]);
  return editor;
}

test('a switch that is pasted with its door and light works those, and not the originals', () => {
  const editor = wired();
  const { level } = editor;
  copy(editor, [7, 1], [8, 4]);
  for (const x of [8, 20]) use(editor, 'Paste', [[x, 13]]);
  const tagsAt = (x, y, light) => [
    ...new Set([
      tileAt(level, x, y).switch.target,
      tileAt(level, x + 1, y + 3).tag,
      level.lights[light].tag,
    ]),
  ];
  expect([tagsAt(7, 1, 0), tagsAt(7, 11, 1), tagsAt(19, 11, 2)]).toEqual([
    ['switch-1'],
    ['switch-2'],
    ['switch-3'],
  ]);
});

test('a switch that is pasted alone works the original door, but none in another level', () => {
  const [editor, other] = [wired(), wired()];
  copy(editor, [7, 1], [7, 1]);
  other.clipboard.value = editor.clipboard.value;
  for (const each of [editor, other]) use(each, 'Paste', [[12, 1]]);
  expect([editor, other].map(({ level }) => tileAt(level, 12, 1).switch.target)).toEqual([
    'switch-1',
    'switch-2',
  ]);
});

test('what is pasted from another level sets off no trigger that happens to know its tag', () => {
  const [editor, other] = [twoRooms(), twoRooms()];
  use(editor, 'Thing', [[3, 3]], { thing: 'note' });
  use(other, 'Thing', [[3, 3]], { thing: 'note' });
  for (const each of [editor, other]) use(each, 'Trigger', [[3, 3]]);
  use(editor, 'Trigger', [[4, 3]]);
  other.edit((document) =>
    document.set({ triggers: [...other.level.triggers, { on: 'enter', tag: 'area', do: [] }] }),
  );
  copy(editor, [3, 3], [4, 3]);
  other.clipboard.value = editor.clipboard.value;
  const tagsAfterPaste = (each) => {
    use(each, 'Paste', [[13, 3]]);
    return [each.level.things[1].tag, tileAt(each.level, 13, 3).tag];
  };
  expect(tagsAfterPaste(editor)).toEqual(['note', 'area']);
  expect(tagsAfterPaste(other)).toEqual(['note-1', 'area-1']);
});

/** Two rooms, and a trigger with some actions. */
function withActions(...actions) {
  const editor = twoRooms();
  editor.edit((document) => document.set({ triggers: [{ on: 'start', do: actions }] }));
  return editor;
}

const actionsOf = ({ level }) => level.triggers[0].do;
const impAt = (x, y) => ({ spawn: { type: 'imp', x, y } });

test('the places where a thing appears and the player arrives move and turn with their area', () => {
  const asking = (action) => ({ dialogue: { text: '?', choices: [{ text: '!', do: [action] }] } });
  const editor = withActions(impAt(2.5, 2.5), asking({ teleport: { x: 3.5, y: 2.5, angle: 0 } }));
  const before = actionsOf(editor);
  select(editor, [2, 2], [3, 3]);
  for (const step of [[10, 0], 'turn']) takeStep(editor, step);
  expect(actionsOf(editor)).toEqual([
    impAt(13.5, 2.5),
    asking({ teleport: { x: 13.5, y: 3.5, angle: Math.PI / 2 } }),
  ]);
  for (const step of ['undo', 'undo']) takeStep(editor, step);
  expect(actionsOf(editor)).toEqual(before);
});

test('an area takes along no place of a trigger that it passes over or is pasted on', () => {
  const editor = withActions(impAt(2.5, 2.5), impAt(12.5, 2.5));
  copy(editor, [2, 2], [3, 3]);
  takeStep(editor, [10, 0]);
  takeStep(editor, [3, 0]);
  use(editor, 'Paste', [[13, 3]]);
  takeStep(editor, [0, 2]);
  expect(actionsOf(editor)).toEqual([impAt(15.5, 2.5), impAt(12.5, 2.5)]);
});

test('what a trigger changes cells into turns with them, if the area has them all', () => {
  const sloping = (tag, floorSlope) => ({ change: { tag, to: createTile({ floorSlope }) } });
  const editor = withActions(sloping('inside', [0.5, 0]), sloping('both', [0.5, 0]));
  for (const [tag, cells] of Object.entries({
    inside: [2 * 32 + 2],
    both: [3 * 32 + 3, 3 * 32 + 5],
  }))
    editor.edit((document) => document.editCells(cells, (tile) => ({ ...tile, tag })));
  select(editor, [2, 2], [3, 3]);
  takeStep(editor, 'turn');
  expect(actionsOf(editor)).toEqual([sloping('inside', [0, 0.5]), sloping('both', [0.5, 0])]);
});

function cut(editor, from, to) {
  select(editor, from, to);
  editor.cut();
}

test('a cut and its paste do to the start and the triggers what a move and a turn do', () => {
  const [moved, pasted] = [1, 2].map(() => {
    const editor = withActions(
      impAt(2.5, 2.5),
      impAt(12.5, 2.5),
      { teleport: { x: 3.5, y: 2.5, angle: 0 } },
      { change: { tag: 'inside', to: createTile({ floorSlope: [0.5, 0] }) } },
    );
    use(editor, 'Start', [[3, 3]]);
    editor.edit((document) => document.editCells([66], (tile) => ({ ...tile, tag: 'inside' })));
    return editor;
  });
  select(moved, [2, 2], [3, 3]);
  for (const step of [[10, 0], 'turn', [2, 1]]) takeStep(moved, step);
  cut(pasted, [2, 2], [3, 3]);
  use(
    pasted,
    'Paste',
    [
      [5, 5],
      [13, 3],
    ],
    { hold: true },
  );
  pasted.turn(QUARTER_TURN);
  pasted.release();
  takeStep(pasted, [2, 1]);
  expect(actionsOf(pasted)).toEqual(actionsOf(moved));
  expect(meaningOf(pasted.level)).toEqual(meaningOf(moved.level));
});

test('only the first paste of a cut brings the places of triggers, and none does once the cut is undone', () => {
  const editor = withActions(impAt(2.5, 2.5));
  cut(editor, [2, 2], [3, 3]);
  for (const x of [3, 13]) use(editor, 'Paste', [[x, 3]]);
  expect(actionsOf(editor)).toEqual([impAt(2.5, 2.5)]);
  for (const _ of [1, 2]) editor.undo();
  use(editor, 'Paste', [[13, 3]]);
  expect(actionsOf(editor)).toEqual([impAt(12.5, 2.5)]);
  for (const _ of [1, 2]) editor.undo();
  use(editor, 'Paste', [[13, 3]]);
  expect(actionsOf(editor)).toEqual([impAt(2.5, 2.5)]);
});

test.each([
  ['shifts the map', { x: -3, y: -2, width: 40, height: 40 }],
  ['cuts off where the area was', { x: 6, y: 0, width: 20, height: 20 }],
])('a cut brings the start and the places of triggers after a resize that %s', (_, area) => {
  const [before, between] = [true, false].map((pastesFirst) => {
    const editor = withActions(impAt(2.5, 2.5), impAt(3.5, 2.5), impAt(15.5, 5.5));
    use(editor, 'Start', [[3, 3]]);
    cut(editor, [2, 2], [3, 3]);
    if (pastesFirst) use(editor, 'Paste', [[13, 3]]);
    editor.edit((document) => resizeMap(document, area));
    editor.undo();
    editor.redo();
    if (!pastesFirst) use(editor, 'Paste', [[13 - area.x, 3 - area.y]]);
    return editor;
  });
  expect(actionsOf(between)).toEqual(actionsOf(before));
  expect(between.level.start).toEqual(before.level.start);
});
