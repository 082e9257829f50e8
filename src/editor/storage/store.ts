// The projects in IndexedDB. Each save is one transaction, so one that fails leaves the last whole.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import type { Part, Parts } from './parts.ts';

/** The version of the format that projects are stored in. */
export const PROJECT_VERSION = 1;

/** What the list of projects shows, and what tells one save from the next. */
export interface Heading {
  version: number;
  id: string;
  revision: number;
  name: string;
  levels: number;
  /** Milliseconds since 1970. */
  modified: number;
  /** Why it was split from another project, if it was. */
  origin?: 'second tab' | 'closed tab';
}

interface Schema extends DBSchema {
  headings: { key: string; value: Heading };
  parts: { key: [project: string, key: string]; value: Part };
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

/** Every project's heading, the last edited first. */
export async function listProjects(store: Store): Promise<Heading[]> {
  return (await store.getAll('headings')).sort((a, b) => b.modified - a.modified);
}

/** A project as it was last saved, or nothing if it has been deleted. */
export async function readProject(
  store: Store,
  id: string,
): Promise<{ heading: Heading; parts: Parts } | undefined> {
  const reading = store.transaction(['headings', 'parts']);
  const [heading, keys, values] = await Promise.all([
    reading.objectStore('headings').get(id),
    reading.objectStore('parts').getAllKeys(keysOf(id)),
    reading.objectStore('parts').getAll(keysOf(id)),
    reading.done,
  ]);
  return heading && { heading, parts: new Map(keys.map(([, key], at) => [key, values[at]])) };
}

/** Writes a new project. It waits on no answer, so it gets through while the page is closing. */
export async function createProject(store: Store, heading: Heading, parts: Parts): Promise<void> {
  await write(store.transaction(['headings', 'parts'], 'readwrite'), heading, parts, new Map());
}

/** Writes what differs from `saved`, unless another tab has changed or deleted the project since. */
export async function updateProject(
  store: Store,
  heading: Heading,
  parts: Parts,
  saved: Parts,
): Promise<boolean> {
  const writing = store.transaction(['headings', 'parts'], 'readwrite');
  const stored = await writing.objectStore('headings').get(heading.id);
  if (stored?.revision !== heading.revision - 1 || stored.version !== heading.version) return false;
  await write(writing, heading, parts, saved);
  return true;
}

/** Deletes a project for good. */
export async function deleteProject(store: Store, id: string): Promise<void> {
  const writing = store.transaction(['headings', 'parts'], 'readwrite');
  await Promise.all([
    writing.objectStore('headings').delete(id),
    writing.objectStore('parts').delete(keysOf(id)),
    writing.done,
  ]);
}

async function write(
  writing: Writing,
  heading: Heading,
  parts: Parts,
  saved: Parts,
): Promise<void> {
  const store = writing.objectStore('parts');
  const requests: Promise<unknown>[] = [writing.done];
  try {
    for (const [key, part] of parts) {
      if (saved.get(key) !== part) requests.push(store.put(part, [heading.id, key]));
    }
    for (const key of saved.keys()) {
      if (!parts.has(key)) requests.push(store.delete([heading.id, key]));
    }
    requests.push(writing.objectStore('headings').put(heading));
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
