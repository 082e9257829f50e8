// Saved games in IndexedDB. A save's bytes and its entry in the list are written in one
// transaction, so a write that fails leaves what was in its slot as it was.

import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** What a list shows of a save, without reading it. */
export interface SaveEntry {
  /** A save takes the place of any other in its slot. */
  slot: string;
  kind: 'Save' | 'Quick save' | 'Autosave';
  levelName: string;
  /** Milliseconds since 1970. */
  savedAt: number;
}

interface Schema extends DBSchema {
  entries: { key: string; value: SaveEntry };
  bytes: { key: string; value: Uint8Array };
}

/** One game's saves. */
export interface Saves {
  /** The newest first. Where storage is turned off, there are none. It rejects if they cannot be read. */
  list(): Promise<SaveEntry[]>;
  read(slot: string): Promise<Uint8Array>;
  write(entry: SaveEntry, bytes: Uint8Array): Promise<void>;
  remove(slot: string): Promise<void>;
}

/** The saves of the game of this name. No connection stays open between calls. */
export function openSaves(game: string): Saves {
  async function using<Result>(
    use: (db: IDBPDatabase<Schema>) => Promise<Result>,
  ): Promise<Result> {
    const db = await openDB<Schema>(`bandcast-saves:${game}`, 1, {
      upgrade(fresh): void {
        fresh.createObjectStore('entries', { keyPath: 'slot' });
        fresh.createObjectStore('bytes');
      },
    }).catch((error: Error) => {
      if (error.name !== 'VersionError') throw error;
      throw new Error('Your saves are from a newer version of Bandcast, and are left as they are.');
    });
    return use(db).finally(() => db.close());
  }
  return {
    async list(): Promise<SaveEntry[]> {
      const entries = await using((db) => db.getAll('entries')).catch((error: Error) =>
        error.name === 'SecurityError' ? [] : Promise.reject(error),
      );
      return entries.sort((a, b) => b.savedAt - a.savedAt);
    },
    async read(slot: string): Promise<Uint8Array> {
      const bytes = await using((db) => db.get('bytes', slot));
      if (!bytes) throw new Error('That save is no longer in this browser.');
      return bytes;
    },
    write: (entry, bytes) =>
      using(async (db) => {
        const both = db.transaction(['bytes', 'entries'], 'readwrite', { durability: 'strict' });
        const put = async (): Promise<void> => {
          await both.objectStore('bytes').put(bytes, entry.slot);
          await both.objectStore('entries').put(entry);
        };
        await Promise.all([put(), both.done]);
      }),
    remove: (slot) =>
      using(async (db) => {
        await db.delete('entries', slot);
        await db.delete('bytes', slot);
      }),
  };
}
