// What the clipboard and the stamps put down after the project has changed.
import { expect, test } from 'vitest';
import { Editor } from '../../src/editor/editor.ts';
import { removeRow, renameRow, setRowField } from '../../src/editor/pack/rows/rows.ts';
import { addSheets } from '../../src/editor/pack/rows/sheets.ts';
import { addSounds, removeSound, renameSound } from '../../src/editor/pack/sounds/sounds.ts';
import { renameTag } from '../../src/editor/pack/triggers/targets.ts';
import { describeUses } from '../../src/editor/pack/uses.ts';
import { keepStamp } from '../../src/editor/stamps/keeping.ts';
import { contentsOf, partsOf } from '../../src/editor/storage/parts.ts';
import { addImages } from '../../src/editor/transfer/pictures.ts';
import { tileAt } from '../../src/engine/index.ts';
import { createPack } from '../../src/game/rules/index.ts';
import { pngOf } from '../formats/fixtures.ts';
import { twoRooms, use } from './fixtures.ts';
import { wav } from './media.ts';

const GHOST = { table: 'monsters', name: 'ghost' };

/** An editor with a wailing ghost at 3,3, whose cell is selected and copied. */
function withCopiedGhost() {
  const rules = { monsters: { ghost: { like: 'imp' } } };
  const editor = new Editor(createPack({ levels: [twoRooms().level], rules }));
  addSounds(editor, new Map([['wail.wav', wav(10)]]));
  use(editor, 'Thing', [[3, 3]], { thing: 'ghost' });
  editor.edit((document) => document.update('things', 0, { sound: 'wail' }));
  copy(editor);
  const run = (change, ...values) => editor.edit(() => change(editor.project, ...values));
  return { editor, run };
}

function copy(editor) {
  use(editor, 'Select', [[3, 3]], { shift: true });
  editor.copy();
}

/** The thing that a tool puts down at 12,3, if any. It is taken back. */
function putDown(editor, tool = 'Paste', choices = {}) {
  use(editor, tool, [[12, 3]], { ...choices, hold: true });
  const thing = editor.level.things.find(({ x }) => x === 12.5);
  editor.cancelGesture();
  return thing;
}

test('the clipboard follows a renamed row and a renamed sound, through undo and redo', () => {
  const { editor, run } = withCopiedGhost();
  run(renameRow, GHOST, 'wraith');
  run(renameSound, 'wail', 'moan');
  expect(putDown(editor)).toMatchObject({ type: 'wraith', sound: 'moan' });
  copy(editor);
  for (const _ of [1, 2]) editor.undo();
  expect(putDown(editor)).toMatchObject({ type: 'ghost', sound: 'wail' });
  editor.redo();
  expect(putDown(editor)).toMatchObject({ type: 'wraith', sound: 'wail' });
});

test('the clipboard follows a renamed tag', () => {
  const { editor } = withCopiedGhost();
  use(editor, 'Trigger', [
    [4, 3],
    [3, 3],
  ]);
  copy(editor);
  editor.edit(() => renameTag(editor, 'area', 'trap'));
  use(editor, 'Paste', [[12, 3]]);
  expect(tileAt(editor.level, 12, 3).tag).toBe('trap');
});

test('a paste leaves out a sound or a row that the project lacks, and says so', () => {
  const { editor, run } = withCopiedGhost();
  run(removeSound, 'wail');
  expect(putDown(editor)).toMatchObject({ type: 'ghost', sound: undefined });
  run(removeRow, GHOST);
  expect(putDown(editor)).toBeUndefined();
  expect(editor.notice.value.text).toBe('Left out, because this project lacks it: “ghost”.');
  for (const _ of [1, 2]) editor.undo();
  expect(putDown(editor)).toMatchObject({ type: 'ghost', sound: 'wail' });
  editor.open([twoRooms().level]);
  expect(putDown(editor)).toBeUndefined();
});

test('a pasted thing shows the picture that its row has now', () => {
  const { editor, run } = withCopiedGhost();
  run(setRowField, GHOST, 'texture', 'monk');
  expect(putDown(editor).texture).toBe('monk');
});

test('a picture that is changed after the copy is pasted as it is now, and not as a second picture', async () => {
  const editor = twoRooms();
  await addImages(editor, new Map([['mine.png', pngOf([9, 9])]]));
  use(editor, 'Brush', [[3, 3]], { surface: 'floor', floor: 'mine' });
  copy(editor);
  editor.edit((document) =>
    document.setTexture('mine', { ...document.textureOf('mine'), width: 3 }),
  );
  use(editor, 'Paste', [[12, 3]]);
  expect(editor.document.ownPictures()).toEqual(['mine']);
});

test('a thing in a stamp shows the picture that its row is given later, after a reload too', async () => {
  const { editor, run } = withCopiedGhost();
  run(keepStamp, 'Haunt', editor.clipboard.value);
  const stamped = (one) => putDown(one, 'Stamp', { stamp: 'Haunt' }).texture;
  await addSheets(editor, GHOST, new Map([['pale.png', pngOf([9, 9])]]));
  const reloaded = new Editor(contentsOf(partsOf(editor.project.contents()), 1));
  expect([stamped(editor), stamped(reloaded)]).toEqual(['ghost', 'ghost']);
  editor.undo();
  expect(stamped(editor)).toBe('imp');
});

test('a stamp is among the uses of the rows and sounds that a deletion would take out of it', () => {
  const { editor, run } = withCopiedGhost();
  run(keepStamp, 'Haunt', editor.clipboard.value);
  editor.deleteSelection();
  for (const named of [
    { kind: 'monsters', name: 'ghost' },
    { kind: 'sound', name: 'wail' },
  ])
    expect(describeUses(editor.project, named)).toEqual(['1 thing in the stamp “Haunt”']);
});
