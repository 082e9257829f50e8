import 'fake-indexeddb/auto';
import { readFile } from 'node:fs/promises';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { isUnpainted } from '../../src/art/catalogue.ts';
import { resizeMap } from '../../src/editor/document/blocks.ts';
import { compacted } from '../../src/editor/document/pictures.ts';
import { LIGHT, PROJECT_VERSION, THING, TILE } from '../../src/editor/storage/format.ts';
import * as parts from '../../src/editor/storage/parts.ts';
import { Projects } from '../../src/editor/storage/projects.ts';
import { deleteProject, openStore, readProject } from '../../src/editor/storage/store.ts';
import { addImages } from '../../src/editor/transfer/pictures.ts';
import { createLight, createThing, createTile, tileAt } from '../../src/engine/index.ts';
import { writeLevel, writeZip } from '../../src/formats/index.ts';
import { jsonLevel, open, pngOf } from '../formats/fixtures.ts';
import { blankEditor, meaningOf, twoRooms, use } from './fixtures.ts';

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
});
const tabs = [];
afterEach(() => {
  vi.restoreAllMocks();
  for (const projects of tabs.splice(0)) projects.dispose();
});

async function openTab(id) {
  const editor = blankEditor();
  const projects = new Projects(editor);
  tabs.push(projects);
  if (id) await projects.open(id);
  return { editor, projects };
}

async function savedTab(levels = [twoRooms().level]) {
  const tab = await openTab();
  await tab.projects.begin(levels);
  return { ...tab, id: tab.projects.header.value.id };
}

const storedMeaning = async (id) => meaningOf((await openTab(id)).editor.level);

test('an edit that is made while another project is being read is kept', async () => {
  const other = await savedTab();
  const { editor, projects, id } = await savedTab();
  const edited = () => {
    use(editor, 'Room', [
      [12, 12],
      [15, 15],
    ]);
    return meaningOf(editor.level);
  };
  let meaning;
  vi.spyOn(parts, 'prepareArt').mockImplementationOnce(async () => {
    meaning = edited();
  });
  await projects.open(other.id);
  expect(meaning).not.toEqual(meaningOf(editor.level));
  expect(await storedMeaning(id)).toEqual(meaning);
});

test("a stored project's built-in art is painted before it is needed", async () => {
  const { editor } = await savedTab();
  const stored = parts.partsOf(editor.project.contents());
  stored.set('0/things/0', [{ texture: 'hound' }]);
  expect(isUnpainted('hound')).toBe(true);
  await parts.prepareArt(stored);
  expect(isUnpainted('hound')).toBe(false);
});

test('a blank page is stored only once it is drawn on, and then by itself', async () => {
  const { editor, projects } = await openTab();
  expect(await projects.list()).toEqual([]);
  use(editor, 'Room', [
    [1, 1],
    [5, 5],
  ]);
  await vi.waitUntil(() => !projects.unsaved.value, { timeout: 60_000 });
  expect(await storedMeaning(projects.header.value.id)).toEqual(meaningOf(editor.level));
});

test('projects are kept apart, each with all its levels in order', async () => {
  const { editor, projects, id } = await savedTab(
    ['One', 'Two'].map((name) => ({ ...twoRooms().level, name })),
  );
  await projects.begin([{ ...twoRooms().level, name: 'Other' }]);
  await projects.remove(projects.header.value.id);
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
  const copy = second.projects.header.value;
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
  await second.projects.refresh();
  use(second.editor, 'Thing', [[3, 3]]);
  await second.projects.save();
  expect(tileAt(second.editor.level, 8, 4).door).toBeDefined();
  expect(await second.projects.list()).toHaveLength(1);
});

test('a typed level keeps its text through an edit, a reload and an export', async () => {
  const legend = {
    '#': { solid: true },
    '.': {},
    t: { like: '.', thing: 'torch' },
    u: { floor: 1 },
  };
  const textures = {
    mine: 'Art/../art/mine.png',
    gif: 'dot.gif',
    lost: { image: 'lost.png', frames: 2 },
  };
  const text = `// mine\n${jsonLevel({ $schema: 's.json', name: 'A', textures, legend, map: ['#.t.#'] })}`;
  const art = {
    'art/mine.png': pngOf([1, 2]),
    'dot.gif': await readFile('tests/formats/images/samples/dot.gif'),
  };
  const level = await open({ 'a.json': text, ...art });
  const { editor, projects, id } = await savedTab([level]);
  use(editor, 'Brush', [[3, 0]], { wall: 'stone' });
  await projects.save();
  const reloaded = compacted((await openTab(id)).editor.level);
  expect(writeLevel(reloaded)).toBe(text.replace('#.t.#', '#.t##'));
  expect(await writeZip([reloaded])).toEqual(await writeZip([level]));
});

test.each([
  ['Keep it', ({ projects }) => projects.keep()],
  ['an edit', ({ editor }) => use(editor, 'Thing', [[3, 3]])],
])('a project that another tab deletes says so, and stays deleted until %s', async (_, act) => {
  const tab = await savedTab();
  const { editor, projects, id } = tab;
  await (await openTab()).projects.remove(id);
  await vi.waitUntil(() => projects.deleted.value, { timeout: 60_000 });
  await projects.save();
  expect([projects.header.value, await projects.list()]).toEqual([undefined, []]);
  await act(tab);
  await projects.save();
  expect(projects.deleted.value).toBe(false);
  expect(await storedMeaning(projects.header.value.id)).toEqual(meaningOf(editor.level));
});

test('a tab that was not told of a deletion finds out when it is shown or edited', async () => {
  const shown = await savedTab();
  const edited = await openTab(shown.id);
  await deleteProject(await openStore(), shown.id);
  await shown.projects.refresh();
  use(edited.editor, 'Thing', [[3, 3]]);
  await edited.projects.save();
  expect(shown.projects.deleted.value).toBe(true);
  expect(edited.editor.notice.value.text).toMatch(/deleted/);
  expect(await storedMeaning(edited.projects.header.value.id)).toEqual(
    meaningOf(edited.editor.level),
  );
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
  projects.saveRecovery();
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
  [
    'from a newer version',
    (store, heading) => store.put('headings', { ...heading, version: PROJECT_VERSION + 1 }),
  ],
  ['damaged', (store, heading) => store.put('headings', { ...heading, levels: 0 })],
  ['damaged', (store, { id }) => store.put('headings', { id, name: {} })],
  ...['0/cells/0', '0/things/0', '0/settings', 'project/texture/mine', 'project/rules'].map(
    (key) => ['damaged', (store, { id }) => store.delete('parts', [id, key])],
  ),
  ...Object.entries({
    '0/cells/0': (cells) => [...cells],
    '0/tiles/0': (tiles) => tiles.map((tile) => ({ ...tile, walls: null })),
    '0/things/0': ([thing]) => [{ ...thing, x: Number.NaN }],
    '0/settings': (settings) => ({ ...settings, fog: undefined }),
    'project/texture/mine': (part) => ({
      ...part,
      texture: { ...part.texture, images: [{ width: 9, height: 9, pixels: new Uint8Array(4) }] },
    }),
  }).map(([key, change]) => [
    'damaged',
    async (store, { id }) =>
      store.put('parts', change(await store.get('parts', [id, key])), [id, key]),
  ]),
])('a project that is %s is refused as that, and left alone (%#)', async (reason, spoil) => {
  const { editor, projects, id } = await savedTab();
  use(editor, 'Thing', [[3, 3]]);
  await addImages(editor, new Map([['mine.png', pngOf([1, 2])]]));
  await projects.save();
  const store = await openStore();
  await spoil(store, projects.header.value);
  const before = await readProject(store, id);
  const other = await savedTab();
  await expect(other.projects.open(id)).rejects.toThrow(reason);
  expect(other.projects.header.value.id).toBe(other.id);
  expect(await readProject(store, id)).toEqual(before);
  expect((await other.projects.list()).map(({ name }) => typeof name)).toEqual([
    'string',
    'string',
  ]);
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

test('the stored format has every field of a tile, a thing and a light, so a save drops none', () => {
  const place = { x: 0, y: 0, tag: '' };
  const fieldsOf = (item) => Object.keys(item).sort();
  expect([TILE, THING, LIGHT].map(({ entries }) => fieldsOf(entries))).toEqual(
    [
      createTile({ legendKey: '' }),
      createThing({ ...place, plane: 'flat', sound: '', difficulties: [] }),
      createLight({ ...place, angle: 0, cone: 1 }),
    ].map(fieldsOf),
  );
});
