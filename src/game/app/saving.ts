// What the menus do with saves, and how a failure is told to the player.

import { downloadFile } from '../ui/files.ts';
import type { Notice } from '../ui/notice.ts';
import type { GameSource } from './games.ts';
import { createProgress, type Progress } from './progress.ts';
import { openRecords, type Records } from './records.ts';
import { openSaveStore, type SaveEntry } from './save-store.ts';
import type { Screens } from './screens.ts';
import type { Session } from './session.ts';

/** A game's saves in the browser, as its screens use them. */
export interface Saving {
  readonly progress: Progress;
  readonly records: Records;
  /** The whole file of a save. */
  read(slot: string): Promise<Uint8Array>;
  /** Notes that a session's level has been reached and, if it is finished, its tally and the next one. */
  noteLevel(session: Session): void;
  /** The newest save that a game's title may continue. If the saves cannot be read, that is mentioned. */
  newest(game: GameSource): Promise<SaveEntry | undefined>;
  /** A game's quick save. If there is none, the player is told. */
  quickSave(game: GameSource): Promise<SaveEntry | undefined>;
  /** Waits for a save that the player did not ask for. A failure is mentioned, and play goes on. */
  inBackground(write: Promise<void>): void;
  save(session: Session, kind: 'Save' | 'Quick save'): Promise<void>;
  showList(): Promise<void>;
  download(entry: SaveEntry): Promise<void>;
  remove(entry: SaveEntry): Promise<void>;
}

function fileNameOf(levelName: string, extension: 'save' | 'replay'): string {
  const words = levelName.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['game'];
  return `${words.join('-').slice(0, 60)}.${extension}`;
}

/** The quick save of what is being played, or else the newest that may be of `game`. */
function quickSaveOf(
  entries: readonly SaveEntry[],
  game: GameSource,
  session: Session | undefined,
): SaveEntry | undefined {
  const wanted = game.pack?.title ?? game.title;
  const saves = entries.filter(
    ({ kind, title }) => kind === 'Quick save' && (title ? title === wanted : game.isOwn),
  );
  if (!session || session.isReplay) return saves[0];
  const played = saves.find(({ title = '' }) => title === session.run.pack.title);
  // Release 0.1.0 stored neither a title nor `progress`, so its quick save may be of any game.
  return played ?? saves.find(({ title, progress }) => title || !progress);
}

/** Downloads a session as a file, and resolves to whether it could. It needs no storage. */
export async function saveToFile(
  screens: Screens,
  session: Session,
  kind: 'save' | 'replay',
): Promise<boolean> {
  try {
    downloadFile(fileNameOf(session.levelName, kind), await session.write(kind));
    return true;
  } catch (error) {
    screens.enter({ name: 'error', heading: 'The file was not written', error });
    return false;
  }
}

/** Uses the saves named `name`, and keeps the open screens up to date with them until `signal` aborts. */
export function createSaving(
  name: string,
  screens: Screens,
  notice: Notice,
  signal: AbortSignal,
): Saving {
  const store = openSaveStore(name);
  const records = openRecords(name);
  const progress = createProgress(store, refresh);
  const mention = (reason: string): void => {
    if (!screens.find('saveFailed')) notice.mention(`Cannot save. ${reason}`);
  };
  const inBackground = (write: Promise<void>): void =>
    void write.catch(({ message }: Error) => mention(message));
  const tellUnreachable = (error: unknown): void =>
    void screens.enter({ name: 'error', heading: 'The save cannot be reached', error });

  /** A screen gets new data only if it differs, because new data makes a new menu. */
  async function refresh(): Promise<void> {
    if (!screens.find('title') && !screens.find('saves')) return;
    const list = await store.list();
    const differ = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);
    const [title, saves] = [screens.find('title'), screens.find('saves')];
    const newest = title && list.entries.find(title.game.continues);
    if (title && differ(title.newest, newest)) screens.update({ ...title, newest });
    if (saves && differ(saves.entries, list.entries)) screens.update({ name: 'saves', ...list });
  }

  async function read(slot: string): Promise<Uint8Array> {
    const { pack, rest } = await store.read(slot);
    return pack ? (await import('./lazy.ts')).joinSave({ pack: pack.bytes, rest }) : rest;
  }

  /** A write may not finish while the page closes, so the browser is also told to ask first. */
  function beforeUnload(event: BeforeUnloadEvent): void {
    const { session } = screens;
    if (!session || !progress.isUnsaved(session)) return;
    inBackground(progress.keep(session));
    event.preventDefault();
  }

  window.addEventListener('beforeunload', beforeUnload, { signal });
  // Another tab may have added or deleted saves.
  window.addEventListener('focus', refresh, { signal });

  return {
    progress,
    records,
    read,
    inBackground,
    noteLevel(session: Session): void {
      const { pack, state } = session.run;
      if (session.isReplay || !pack.title) return;
      for (const [level, loadout] of session.reachedLevels) records.reach(level, loadout);
      if (state.phase === 'finished') records.finish(session.levelId, state.tally);
    },
    async newest(game: GameSource): Promise<SaveEntry | undefined> {
      const { entries, problem } = await store.list();
      if (problem) mention(problem);
      return entries.find(game.continues);
    },
    async quickSave(game: GameSource): Promise<SaveEntry | undefined> {
      const { entries, problem } = await store.list();
      const entry = quickSaveOf(entries, game, screens.session);
      if (!entry) notice.say(problem ?? 'There is no quick save yet');
      return entry;
    },
    async save(session: Session, kind: 'Save' | 'Quick save'): Promise<void> {
      try {
        await progress.save(session, kind);
        notice.say('Game saved');
      } catch (error) {
        if (screens.find('saveFailed')) return;
        screens.enter({ name: 'saveFailed', session, reason: (error as Error).message });
      }
    },
    async showList(): Promise<void> {
      screens.enter({ name: 'saves', ...(await store.list()) });
    },
    download: ({ slot, levelName }) =>
      read(slot).then(
        (bytes) => downloadFile(fileNameOf(levelName, 'save'), bytes),
        tellUnreachable,
      ),
    remove: ({ slot }) => store.remove(slot).then(refresh, tellUnreachable),
  };
}
