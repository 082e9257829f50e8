import 'fake-indexeddb/auto';
import { readFile } from 'node:fs/promises';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { resizeMap } from '../../src/editor/document/blocks.ts';
import { compacted } from '../../src/editor/document/pictures.ts';
import { Projects } from '../../src/editor/storage/projects.ts';
import { createProject, openStore, readProject } from '../../src/editor/storage/store.ts';
import { addImages } from '../../src/editor/transfer/pictures.ts';
import { tileAt } from '../../src/engine/index.ts';
import { writeLevel, writeZip } from '../../src/formats/index.ts';
import { jsonLevel, open, pngOf, redsOf } from '../formats/fixtures.ts';
import { blankEditor, meaningOf, twoRooms, use } from './fixtures.ts';

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
});
afterEach(() => vi.restoreAllMocks());

async function openTab(id) {
  const editor = blankEditor();
  const projects = new Projects(editor);
  if (id) await projects.open(id);
  return { editor, projects };
}

async function savedTab(levels = [twoRooms().level]) {
  const tab = await openTab();
  await tab.projects.begin(levels);
  return { ...tab, id: tab.projects.heading.value.id };
}

const storedMeaning = async (id) => meaningOf((await openTab(id)).editor.level);

test('a blank page is stored only once it is drawn on, and then by itself', async () => {
  const { editor, projects } = await openTab();
  expect(await projects.list()).toEqual([]);
  use(editor, 'Room', [
    [1, 1],
    [5, 5],
  ]);
  await vi.waitUntil(() => !projects.unsaved.value, { timeout: 60_000 });
  expect(await storedMeaning(projects.heading.value.id)).toEqual(meaningOf(editor.level));
});

test('projects are kept apart, each with all its levels in order', async () => {
  const { editor, projects, id } = await savedTab(
    ['One', 'Two'].map((name) => ({ ...twoRooms().level, name })),
  );
  await projects.begin([{ ...twoRooms().level, name: 'Other' }]);
  await projects.remove(projects.heading.value.id);
  await projects.open(id);
  expect(editor.documents.value.map(({ level }) => level.name)).toEqual(['One', 'Two']);
  expect(await projects.list()).toMatchObject([{ name: 'One', levels: 2 }]);
});

test('a save writes only the parts that an edit touched', async () => {
  const { editor, projects } = await savedTab();
  await addImages(editor, new Map([['mine.png', pngOf([1, 2])]]));
  editor.edit((document) => resizeMap(document, { x: 0, y: 0, width: 256, height: 256 }));
  await projects.save();
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  use(editor, 'Brush', [[100, 100]], { wall: 'stone' });
  await projects.save();
  expect(put.mock.calls.map(([, key]) => key?.[1])).toEqual(['0/settings', '0/cells/6', undefined]);
});

test('a reopened project exports the same bytes, own, changed and missing pictures included', async () => {
  const textures = { mine: 'art/mine.png', big: { image: 'lava', width: 3 }, lost: 'lost.png' };
  const level = await open({ 'a.json': jsonLevel({ textures }), 'art/mine.png': pngOf([1, 2]) });
  const { id } = await savedTab([level]);
  const { editor } = await openTab(id);
  expect(await writeZip([compacted(editor.level)])).toEqual(await writeZip([level]));
});

test('a reopened project writes its map in the characters that its file had', async () => {
  const legend = { w: { solid: true }, q: {} };
  const level = await open({ 'a.json': jsonLevel({ legend, map: ['www', 'wqw', 'www'] }) });
  const { editor } = await openTab((await savedTab([level])).id);
  expect(JSON.parse(writeLevel(editor.level)).map).toEqual(['www', 'wqw', 'www']);
});

test('two tabs that edit one project both keep their work, and the later one is told', async () => {
  const first = await savedTab();
  const second = await openTab(first.id);
  use(first.editor, 'Door', [[8, 4]]);
  use(second.editor, 'Thing', [[3, 3]]);
  await Promise.all([first.projects.save(), second.projects.save()]);
  const copy = second.projects.heading.value;
  expect(copy.origin).toBe('second tab');
  expect(second.editor.notice.value).toMatchObject({ warning: true });
  expect(await storedMeaning(first.id)).toEqual(meaningOf(first.editor.level));
  expect(await storedMeaning(copy.id)).toEqual(meaningOf(second.editor.level));
});

test('a tab with no edit of its own follows the other', async () => {
  const first = await savedTab();
  const second = await openTab(first.id);
  use(first.editor, 'Door', [[8, 4]]);
  await first.projects.save();
  await second.projects.follow();
  use(second.editor, 'Thing', [[3, 3]]);
  await second.projects.save();
  expect(tileAt(second.editor.level, 8, 4).door).toBeDefined();
  expect(await second.projects.list()).toHaveLength(1);
});

test('a project deleted in another tab is saved whole again by the one that has it open', async () => {
  const { editor, projects, id } = await savedTab();
  await (await openTab()).projects.remove(id);
  use(editor, 'Thing', [[3, 3]]);
  await projects.save();
  expect(await storedMeaning(projects.heading.value.id)).toEqual(meaningOf(editor.level));
});

test('a page that closes in the middle of a drag leaves the drag in a recovered project', async () => {
  const { editor, projects } = await savedTab();
  use(
    editor,
    'Brush',
    [
      [2, 2],
      [6, 2],
    ],
    { hold: true },
  );
  projects.rescue();
  projects.dispose();
  const rescued = (await (await openTab()).projects.list()).find(
    ({ origin }) => origin === 'closed tab',
  );
  expect(await storedMeaning(rescued.id)).toEqual(meaningOf(editor.level));
});

test('a save that fails halfway is told, leaves the last one whole, and is made up for later', async () => {
  const { editor, projects, id } = await savedTab();
  const before = meaningOf(editor.level);
  const { put } = IDBObjectStore.prototype;
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (key?.[1] === '0/tiles/0') throw new DOMException('', 'QuotaExceededError');
    return put.call(this, value, key);
  });
  use(editor, 'Door', [[8, 4]]);
  await projects.save();
  expect([projects.failure.value, projects.unsaved.value]).toEqual([
    expect.stringMatching(/full/),
    true,
  ]);
  expect(await storedMeaning(id)).toEqual(before);
  full.mockRestore();
  use(editor, 'Thing', [[3, 3]]);
  await projects.save();
  expect(projects.failure.value).toBeUndefined();
  expect(await storedMeaning(id)).toEqual(meaningOf(editor.level));
});

test.each([
  ['from a newer version', (store, heading) => store.put('headings', { ...heading, version: 2 })],
  ['damaged', (store, heading) => store.delete('parts', [heading.id, '0/cells/0'])],
])('a project that is %s is refused as that, and left alone', async (reason, spoil) => {
  const { projects, id } = await savedTab();
  const store = await openStore();
  await spoil(store, projects.heading.value);
  const before = await readProject(store, id);
  const other = await savedTab();
  await expect(other.projects.open(id)).rejects.toThrow(reason);
  expect(other.projects.heading.value.id).toBe(other.id);
  expect(await readProject(store, id)).toEqual(before);
});

test('a database of a newer version is left alone, and the user is told that nothing is saved', async () => {
  await openDB('bandcast-editor', 2);
  const { editor, projects } = await openTab();
  use(editor, 'Room', [
    [1, 1],
    [5, 5],
  ]);
  await projects.save();
  expect(projects.failure.value).toMatch(/newer version/);
});

test('the stored project of version 1 opens whole', async () => {
  const typed = { Uint8Array, Uint32Array };
  const text = await readFile(new URL('../stored/editor-project.json', import.meta.url), 'utf8');
  const { heading, parts } = JSON.parse(
    text,
    (_, value) => typed[value?.typed]?.from(value.values) ?? value,
  );
  await createProject(await openStore(), heading, new Map(Object.entries(parts)));
  const { editor } = await openTab(heading.id);
  const [first, second] = editor.documents.value.map(({ level }) => level);
  expect(first).toMatchObject({
    name: 'Stored',
    message: 'Find the key',
    width: 19,
    height: 8,
    ambient: 0xb4b0b8,
    fog: { color: 0x102030, distance: 12, limit: 0.5 },
    sky: 'sky-night',
    start: { x: 2.5, y: 4.5, angle: 0 },
    things: [
      { type: 'red-key', x: 4.5, y: 2.5 },
      { texture: 'torch', x: 5.5, y: 5.5 },
    ],
    lights: [{ x: 5.5, y: 5.5, color: 0xffa050, tag: 'switch-1' }],
  });
  const cells = [
    [8, 4],
    [8, 2],
    [8, 6],
    [3, 1],
    [10, 2],
    [12, 4],
    [15, 2],
    [17, 4],
    [1, 4],
  ];
  expect(cells.map(([x, y]) => tileAt(first, x, y))).toMatchObject([
    { door: { key: 'red', texture: 'door-red' } },
    { pane: { texture: 'bars' } },
    { push: { cells: 2 } },
    { switch: { target: 'switch-1' } },
    { lift: { to: 1 } },
    { floor: 0.25 },
    { sky: true },
    { exit: true },
    { walls: { east: 'mine' } },
  ]);
  expect(redsOf(first.textures.get('mine').images[0])).toEqual([10, 20]);
  expect(first.textures.get('planks').width).toBe(3);
  expect(second).toMatchObject({ name: 'Second', width: 2, height: 1 });
});
