// The projects in IndexedDB. Each save is one transaction, so one that fails leaves the last one whole.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import * as v from 'valibot';
import { HEADER, type Header, type Parts } from './format.ts';

interface Schema extends DBSchema {
  headings: { key: string; value: Header };
  parts: { key: [project: string, key: string]; value: unknown };
}

/** The open database. */
export type Store = IDBPDatabase<Schema>;

type Writing = IDBPTransaction<Schema, ['headings', 'parts'], 'readwrite'>;

/** Opens the database. It closes itself when a newer release needs to change it. */
export async function openStore(): Promise<Store> {
  const store: Store = await openDB<Schema>('bandcast-editor', 1, {
    upgrade(database) {
      database.createObjectStore('headings', { keyPath: 'id' });
      database.createObjectStore('parts');
    },
    blocking: () => store.close(),
  });
  return store;
}

/** A header as it is listed. A project whose header is damaged can then still be seen and deleted. */
const LISTED = v.object({
  version: v.fallback(HEADER.entries.version, 1),
  id: v.any(),
  revision: v.fallback(HEADER.entries.revision, 0),
  name: v.fallback(HEADER.entries.name, ''),
  levels: v.fallback(HEADER.entries.levels, 1),
  modified: v.fallback(HEADER.entries.modified, 0),
  origin: v.fallback(HEADER.entries.origin, undefined),
});

/** Every project's header, the last edited first. */
export async function listProjects(store: Store): Promise<Header[]> {
  const headers = (await store.getAll('headings')).map((header) => v.parse(LISTED, header));
  return headers.sort((a, b) => b.modified - a.modified);
}

/** A project as it was last saved, not yet validated, or nothing if it has been deleted. */
export async function readProject(
  store: Store,
  id: string,
): Promise<{ header: Header; parts: Parts } | undefined> {
  const reading = store.transaction(['headings', 'parts']);
  const [header, keys, values] = await Promise.all([
    reading.objectStore('headings').get(id),
    reading.objectStore('parts').getAllKeys(keysOf(id)),
    reading.objectStore('parts').getAll(keysOf(id)),
    reading.done,
  ]);
  return header && { header, parts: new Map(keys.map(([, key], at) => [key, values[at]])) };
}

/** Writes a new project. It reads nothing first, so it completes even while the page is closing. */
export async function createProject(store: Store, header: Header, parts: Parts): Promise<void> {
  await write(store.transaction(['headings', 'parts'], 'readwrite'), header, parts, new Map());
}

/** Writes what differs from `saved`, unless another tab has changed or deleted the project since. */
export async function updateProject(
  store: Store,
  header: Header,
  parts: Parts,
  saved: Parts,
): Promise<'saved' | 'changed' | 'deleted'> {
  const writing = store.transaction(['headings', 'parts'], 'readwrite');
  const stored = await writing.objectStore('headings').get(header.id);
  if (!stored) return 'deleted';
  if (stored.revision !== header.revision - 1 || stored.version > header.version) return 'changed';
  await write(writing, header, parts, saved);
  return 'saved';
}

/** Deletes a project. */
export async function deleteProject(store: Store, id: string): Promise<void> {
  const writing = store.transaction(['headings', 'parts'], 'readwrite');
  await Promise.all([
    writing.objectStore('headings').delete(id),
    writing.objectStore('parts').delete(keysOf(id)),
    writing.done,
  ]);
}

async function write(writing: Writing, header: Header, parts: Parts, saved: Parts): Promise<void> {
  const store = writing.objectStore('parts');
  const requests: Promise<unknown>[] = [writing.done];
  try {
    for (const [key, part] of parts) {
      if (saved.get(key) !== part) requests.push(store.put(part, [header.id, key]));
    }
    for (const key of saved.keys()) {
      if (!parts.has(key)) requests.push(store.delete([header.id, key]));
    }
    requests.push(writing.objectStore('headings').put(header));
    writing.commit();
  } catch (error) {
    // Left alone, the transaction would commit the parts that came before the one that threw.
    writing.abort();
    await Promise.allSettled(requests);
    throw error;
  }
  await Promise.all(requests);
}

/** Arrays sort after all strings, so this spans every key of one project. */
function keysOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}
