// A row shows the picture with its name, and a pose is a picture's name with an ending. Neither may
// take a picture that is for something else.
import { expect, test } from 'vitest';
import { Editor } from '../../src/editor/editor.ts';
import { renameRow } from '../../src/editor/pack/rows/rows.ts';
import { addSheets, chooseRowPicture } from '../../src/editor/pack/rows/sheets.ts';
import { addImages } from '../../src/editor/transfer/pictures.ts';
import { createPack } from '../../src/game/rules/index.ts';
import { twoRooms, use } from './fixtures.ts';
import { sheetPng } from './media.ts';

const IMP = { like: 'imp' };

function editorOf(rules) {
  const editor = new Editor(createPack({ levels: [twoRooms().level], rules }));
  const fileOf = (name) => new Map([[`${name}.png`, sheetPng([1, 0, 0])]]);
  return {
    editor,
    addToPalette: (name) => addImages(editor, fileOf(name)),
    drop: (table, name, pose) => addSheets(editor, { table, name }, fileOf('a'), pose),
    pictures: () => [...editor.project.textures.value.keys()].sort(),
  };
}

test.each([
  ['monsters', 'other', 'ghost-walk'],
  ['items', 'coin', 'ghost-die'],
  ['monsters', 'other', 'rat'],
])('of the %s, %s cannot be named %s, which would share a pose’s picture', (table, name, to) => {
  const rules = {
    monsters: { ghost: IMP, other: IMP },
    items: { coin: { like: 'note' }, 'rat-pain': { like: 'note' } },
  };
  const { editor } = editorOf(rules);
  editor.edit(() => renameRow(editor.project, { table, name }, to));
  expect(editor.notice.value?.text).toContain('pose');
  expect(editor.project.settings.value.rules).toEqual(rules);
});

test('a row from a file that is named as a pose neither takes nor replaces that picture', async () => {
  const { editor, drop, pictures } = editorOf({ monsters: { ghost: IMP, 'ghost-walk': IMP } });
  await drop('monsters', 'ghost');
  for (const args of [['ghost', 'walk'], ['ghost-walk']]) {
    editor.notice.value = undefined;
    await drop('monsters', ...args);
    expect([pictures(), editor.notice.value?.text]).toEqual([
      ['ghost'],
      expect.stringContaining('Rename'),
    ]);
  }
});

test('the picture of a weapon is not named as a monster’s pose', async () => {
  const weapons = { 'ghost-attack': { like: 'knife' } };
  const { drop, pictures } = editorOf({ monsters: { ghost: IMP }, weapons });
  await drop('weapons', 'ghost-attack');
  expect(pictures()).toEqual(['ghost-attack-2']);
});

test.each(['ghost-die', 'mural', 'banner', '#ff0000'])(
  'a file for a row that borrows the picture %s leaves that picture alone',
  async (texture) => {
    const effects = { fade: { like: 'puff', texture } };
    const { editor, drop, addToPalette } = editorOf({ monsters: { ghost: IMP }, effects });
    for (const pose of ['', 'die']) await drop('monsters', 'ghost', pose);
    for (const name of ['mural', 'banner']) await addToPalette(name);
    use(editor, 'Brush', [[3, 3]], { surface: 'floor', floor: 'mural' });
    editor.edit(() => editor.project.set({ logo: 'banner' }));
    const borrowed = editor.document.textureOf(texture);
    await drop('effects', 'fade');
    expect(editor.document.textureOf(texture)).toEqual(borrowed);
    expect(editor.project.settings.value.rules.effects.fade.texture).toBe('fade');
  },
);

test('a file for a row whose name is another row’s picture is refused, since it would not show', async () => {
  const monsters = { wraith: { ...IMP, texture: 'ghost' }, ghost: IMP };
  const { editor, drop, addToPalette, pictures } = editorOf({ monsters });
  await addToPalette('ghost');
  await drop('monsters', 'ghost');
  expect([pictures(), editor.notice.value?.text]).toEqual([
    ['ghost'],
    expect.stringContaining('Rename'),
  ]);
});

test('a built-in monster that is placed takes a file, and its picture is named as no other row', async () => {
  const { editor, drop } = editorOf({ monsters: { 'imp-2': IMP } });
  use(editor, 'Thing', [[3, 3]], { thing: 'imp' });
  await drop('monsters', 'imp');
  expect(editor.level.things[0].texture).toBe('imp-3');
});

test.each([
  ['a thing of another type', (document) => document.update('things', 0, { texture: 'ghost' })],
  ['the sky', (document) => document.set({ sky: 'ghost' })],
])('the picture with a row’s name is not renamed while %s shows it', async (_, show) => {
  const { editor, drop, pictures } = editorOf({ monsters: { ghost: IMP } });
  await drop('monsters', 'ghost');
  use(editor, 'Thing', [[3, 3]], { thing: 'imp' });
  editor.edit(show);
  editor.edit(() => chooseRowPicture(editor, { table: 'monsters', name: 'ghost' }, 'monk'));
  expect([pictures(), editor.notice.value?.text]).toEqual([
    ['ghost'],
    expect.stringContaining('Rename'),
  ]);
});
