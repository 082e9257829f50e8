import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Editor } from '../../src/editor/editor.ts';
import { addRow } from '../../src/editor/pack/rows/rows.ts';
import { addSounds } from '../../src/editor/pack/sounds/sounds.ts';
import { findGameProblems } from '../../src/editor/problems/game.ts';
import { contentsOf, partsOf } from '../../src/editor/storage/parts.ts';
import { loadPack, writeZip } from '../../src/formats/index.ts';
import { startRun } from '../../src/game/rules/index.ts';
import { twoRooms, use } from './fixtures.ts';
import { wav } from './media.ts';
import { makePackEdit, meaningOfPack, packEdits } from './pack-edits.ts';

function forAnyEdits(numRuns, check) {
  const withDoor = () => {
    const editor = twoRooms();
    use(editor, 'Door', [[8, 4]]);
    return new Editor([editor.level]);
  };
  const property = fc.asyncProperty(packEdits, (run) => check(withDoor(), run));
  return fc.assert(property, {
    seed: 17,
    numRuns,
  });
}

const stateOf = ({ project }) => meaningOfPack(project.toPack());

test('each edit of a pack is one step, and any run of them undoes and redoes exactly', () =>
  forAnyEdits(6, async (editor, run) => {
    const states = [stateOf(editor)];
    for (const edit of run) {
      await makePackEdit(editor, edit);
      const state = stateOf(editor);
      if (isDeepStrictEqual(state, states.at(-1))) continue;
      editor.undo();
      expect(stateOf(editor)).toEqual(states.at(-1));
      editor.redo();
      states.push(state);
    }
    expect(states.length).toBeGreaterThan(5);
    while (editor.history.canUndo) editor.undo();
    expect(stateOf(editor)).toEqual(states[0]);
    while (editor.history.canRedo) editor.redo();
    expect(stateOf(editor)).toEqual(states.at(-1));
  }));

test('after any run of edits of a pack, it names nothing that is gone, plays, and is the same from its zip and from storage', () =>
  forAnyEdits(25, async (editor, run) => {
    let parts;
    for (const edit of run) {
      await makePackEdit(editor, edit);
      parts = partsOf(editor.project.contents(), parts);
    }
    const pack = editor.project.toPack();
    const isOfErasedThing = ({ message }) => message.includes('has the tag');
    // The editor lets two levels share a name while no trigger goes to either.
    const problems = findGameProblems(pack, new Map()).filter((one) => !isOfErasedThing(one));
    expect(problems.filter(({ message }) => !message.includes('is also named'))).toEqual([]);
    expect(startRun(pack).state.phase).toBe('playing');
    const opened = await loadPack('a.zip', new Map([['a.zip', await writeZip(pack)]]));
    expect(meaningOfPack(opened)).toEqual(meaningOfPack(pack));
    const stored = contentsOf(structuredClone(parts), pack.levels.length);
    expect(meaningOfPack(stored)).toEqual(meaningOfPack(pack));
  }));

test('a save writes no sound again, also after the project is opened anew', () => {
  const first = twoRooms();
  addSounds(first, new Map([['theme.wav', wav(100)]]));
  const saved = structuredClone(partsOf(first.project.contents()));
  const editor = new Editor(contentsOf(saved, 1));
  editor.edit(() => addRow(editor.project, { table: 'monsters', name: 'imp' }));
  addSounds(editor, new Map([['bell.wav', wav(10)]]));
  const parts = partsOf(editor.project.contents(), saved);
  const written = [...parts.keys()].filter((key) => parts.get(key) !== saved.get(key));
  expect(written.filter((key) => key.includes('/sound/'))).toEqual(['project/sound/bell']);
});
