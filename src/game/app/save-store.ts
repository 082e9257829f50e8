// Saves in IndexedDB. A save's bytes and its entry in the list change in one transaction, so a write
// that fails leaves its slot as it was.

import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { SaveSummary } from '../ui/menus/saves.ts';

/** What is known of a save without reading its bytes. */
export interface SaveEntry extends SaveSummary {
  /** A save replaces any other with the same slot. */
  slot: string;
  kind: 'Save' | 'Quick save' | 'Autosave' | 'Unsaved run' | 'Opened file';
  /** For an unsaved run: the ticks of play that no other save holds. */
  unsavedTicks?: number;
}

/** A game's saves, newest first, or the reason why they cannot be read. */
export interface SaveList {
  entries: readonly SaveEntry[];
  problem?: string;
}

interface Schema extends DBSchema {
  entries: { key: string; value: SaveEntry };
  bytes: { key: string; value: Uint8Array };
}

/** One game's saves. Errors have messages for a player. */
export interface SaveStore {
  /** Never rejects. */
  list(): Promise<SaveList>;
  read(slot: string): Promise<Uint8Array>;
  /** `bytes` may be unfinished. The calls that follow this one wait for them. */
  write(entry: SaveEntry, bytes: Promise<Uint8Array>): Promise<void>;
  remove(slot: string): Promise<void>;
}

const NEWER = 'Your saves are from a newer version of Bandcast, and are left as they are.';
const UNAVAILABLE = 'This browser’s storage is full or turned off.';

/** The saves of the game with this name. Calls take effect in the order in which they are made. */
export function openSaveStore(game: string): SaveStore {
  let lastCall: Promise<unknown> = Promise.resolve();

  function inOrder<Result>(call: () => Promise<Result>): Promise<Result> {
    const result = lastCall.then(call);
    lastCall = result.catch(() => {});
    return result;
  }

  /** The connection is closed after each use, so that it never blocks another tab's upgrade. */
  async function withDatabase<Result>(
    use: (database: IDBPDatabase<Schema>) => Promise<Result>,
  ): Promise<Result> {
    try {
      const database = await openDB<Schema>(`bandcast-saves:${game}`, 1, {
        upgrade(created): void {
          created.createObjectStore('entries', { keyPath: 'slot' });
          created.createObjectStore('bytes');
        },
      });
      return await use(database).finally(() => database.close());
    } catch (cause) {
      throw new Error((cause as Error).name === 'VersionError' ? NEWER : UNAVAILABLE, { cause });
    }
  }

  /** Puts a save in a slot or, given none, empties the slot. */
  function set(slot: string, save?: { entry: SaveEntry; bytes: Uint8Array }): Promise<void> {
    return withDatabase(async (database) => {
      const both = database.transaction(['bytes', 'entries'], 'readwrite', {
        durability: 'strict',
      });
      const [bytes, entries] = [both.objectStore('bytes'), both.objectStore('entries')];
      const request = async (): Promise<unknown> =>
        Promise.all(
          save
            ? [bytes.put(save.bytes, slot), entries.put(save.entry)]
            : [bytes.delete(slot), entries.delete(slot)],
        );
      await Promise.all([request(), both.done]);
    });
  }

  return {
    list: () =>
      inOrder(() => withDatabase((database) => database.getAll('entries'))).then(
        (entries) => ({ entries: entries.sort((a, b) => b.savedAt - a.savedAt) }),
        ({ message }: Error) => ({ entries: [], problem: message }),
      ),
    async read(slot: string): Promise<Uint8Array> {
      const bytes = await inOrder(() => withDatabase((database) => database.get('bytes', slot)));
      if (!bytes) throw new Error('That save is no longer in this browser.');
      return bytes;
    },
    write(entry: SaveEntry, bytes: Promise<Uint8Array>): Promise<void> {
      // A failure is reported when this call has its turn, and must not count as unhandled before.
      bytes.catch(() => {});
      return inOrder(async () => set(entry.slot, { entry, bytes: await bytes }));
    },
    remove: (slot) => inOrder(() => set(slot)),
  };
}
