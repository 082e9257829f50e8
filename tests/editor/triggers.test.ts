import { expect, test } from 'vitest';
import { withEvent } from '../../src/editor/pack/triggers/kinds.ts';
import { sitesOf } from '../../src/editor/pack/triggers/sites.ts';
import { renameTag } from '../../src/editor/pack/triggers/targets.ts';
import { tileAt } from '../../src/engine/index.ts';
import { twoRooms, use } from './fixtures.ts';
import { act } from './pack-edits.ts';

/** Two rooms, a door between them, and a trigger on two cells of the first. */
function withTrap() {
  const editor = twoRooms();
  use(editor, 'Door', [[8, 4]]);
  use(editor, 'Trigger', [
    [5, 1],
    [5, 3],
  ]);
  return editor;
}

const tagsAt = ({ level }, ...cells) => cells.map(([x, y]) => tileAt(level, x, y).tag);

test('a drag makes one trigger for the floor that it spans, which the map outlines', () => {
  const editor = withTrap();
  expect(editor.level.triggers).toEqual([{ on: 'enter', tag: 'area', do: [] }]);
  expect(tagsAt(editor, [5, 1], [5, 2], [5, 3], [5, 4])).toEqual([
    undefined,
    'area',
    'area',
    undefined,
  ]);
  expect(sitesOf(editor.level).get('area').outline.match(/M/g)).toHaveLength(6);
});

test('a click on a trigger’s place opens it, and with Shift adds another for the same place', () => {
  const editor = withTrap();
  editor.trigger.value = undefined;
  use(editor, 'Trigger', [[5, 2]]);
  expect([editor.level.triggers.length, editor.trigger.value]).toEqual([1, { index: 0 }]);
  use(editor, 'Trigger', [[5, 2]], { shift: true });
  expect(editor.level.triggers.map(({ tag }) => tag)).toEqual(['area', 'area']);
});

test('a new area leaves the cells of another trigger theirs, and says so', () => {
  const editor = withTrap();
  use(editor, 'Trigger', [
    [4, 2],
    [6, 2],
  ]);
  expect(tagsAt(editor, [4, 2], [5, 2], [6, 2])).toEqual(['area-2', 'area', 'area-2']);
  expect(editor.notice.value.text).toContain('1 of these cells');
});

test.each([
  ['note', { on: 'pickup', do: [{ page: { text: '' } }] }],
  ['monk', { on: 'use', repeat: true, do: [{ dialogue: { text: '' } }] }],
  ['imp', { on: 'death', do: [] }],
  ['urn', { on: 'use', do: [] }],
])('a click on a %s makes the trigger that it most often has', (thing, expected) => {
  const editor = twoRooms();
  use(editor, 'Thing', [[4, 3]], { thing });
  use(editor, 'Trigger', [[4, 3]]);
  expect(editor.level).toMatchObject({
    things: [{ tag: thing }],
    triggers: [{ ...expected, tag: thing }],
  });
});

test('an action waits until the right thing is pointed at, and Esc adds none', () => {
  const editor = withTrap();
  act(editor, [0, 'do'], 'open', [3, 3]);
  expect([editor.notice.value.text, editor.level.triggers[0].do]).toEqual([
    'Click the door to open.',
    [],
  ]);
  use(editor, 'Trigger', [[8, 4]]);
  expect(tileAt(editor.level, 8, 4)).toMatchObject({ tag: 'door', door: { remote: true } });
  act(editor, [0, 'do'], 'spawn', [1, 1]);
  editor.deselect();
  expect([editor.pointing.value, editor.level.triggers[0].do]).toEqual([
    undefined,
    [{ open: 'door' }],
  ]);
});

test('a door that a trigger shuts can be made to stand open until then', () => {
  const editor = withTrap();
  act(editor, [0, 'do'], 'close', [8, 4]);
  editor.notice.value.offer.run();
  expect(tileAt(editor.level, 8, 4).door).toMatchObject({ open: true, remote: true });
});

test('a renamed tag is renamed in cells, switches and triggers', () => {
  const editor = withTrap();
  act(editor, [0, 'do'], 'open', [8, 4]);
  use(editor, 'Switch', [
    [4, 1],
    [8, 4],
  ]);
  editor.edit(() => renameTag(editor, 'door', 'gate'));
  expect(tagsAt(editor, [8, 4])).toEqual(['gate']);
  expect(tileAt(editor.level, 4, 1).switch.target).toBe('gate');
  expect(editor.level.triggers[0].do).toEqual([{ open: 'gate' }]);
});

test('another event drops the fields that mean nothing for it', () => {
  const death = { on: 'death', tag: 'boss', type: 'imp', do: [] };
  expect(withEvent(death, 'allDead')).toEqual({ ...death, on: 'allDead' });
  expect(withEvent(death, 'pickup')).toEqual({ on: 'pickup', tag: 'boss', do: [] });
  expect(withEvent(death, 'timer')).toEqual({ on: 'timer', seconds: 5, do: [] });
});

test.each([
  ['Ramp', [11, 3], [15, 3]],
  ['Exit', [11, 3], [11, 3]],
  ['Exit', [8, 4], [8, 4]],
  ['Switch', [8, 4], [8, 4]],
])('a trigger keeps its cells when a %s is made at %j and erased again', (tool, from, to) => {
  const editor = twoRooms();
  use(editor, 'Trigger', [from, to]);
  const { tag } = editor.level.triggers[0];
  for (const name of [tool, 'Eraser']) {
    use(editor, name, [from, to]);
    expect(tagsAt(editor, from, to)).toEqual([tag, tag]);
  }
});
