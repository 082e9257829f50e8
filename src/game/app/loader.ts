// The one way into the screen `play` with a new session: behind "Loading…", after the run that it
// replaces has been kept, and with a way back if it fails or the player cancels.

import { onArtProgress } from '../../art/preparation.ts';
import { nextTask } from '../../engine/index.ts';
import { afterPaint } from '../ui/dom.ts';
import type { LoadListener } from '../ui/menus/simple.ts';
import type * as Lazy from './lazy.ts';
import type { Progress } from './progress.ts';
import type { Screen, Screens } from './screens.ts';
import type { Session } from './session.ts';

/** The heading of the error for each kind of thing that is loaded. */
const FAILURES = {
  level: 'The level cannot start',
  save: 'The save cannot be loaded',
  file: 'That cannot be opened',
} as const;

/** Something to load. */
export interface Load {
  kind: keyof typeof FAILURES;
  /** Whether the session goes on from the present one, so that nothing is replaced. */
  continues?: boolean;
  /** Whether an error is thrown to the caller. Otherwise it is shown to the player. */
  throws?: boolean;
  /** Whether play begins at once, though the level has a story. */
  skipsStory?: boolean;
  /**
   * Makes the session, or gives a screen to show in its place. `signal` aborts on Cancel. `report` shows
   * the share of long work that is done, and throws after Cancel.
   */
  prepare(
    lazy: typeof Lazy,
    signal: AbortSignal,
    report: (share: number) => void,
  ): Promise<Session | Screen<'chooseFile' | 'levels' | 'title'>>;
  /** Called just before the session starts to play. */
  onStart?(session: Session): void;
  /** Called just before the title that `prepare` gave is shown. */
  onTitle?(title: Screen<'title'>): void;
  onCancel?(): void;
  /** Called just before an error is shown to the player. */
  onFail?(): void;
}

/** Loads something. A load that is still waiting for its files is cancelled by the next one. */
export type Loader = (load: Load) => Promise<void>;

interface LoaderSetup {
  screens: Screens;
  /** Left out if the game stores no saves. */
  progress: Progress | undefined;
  /** Gets the renderer ready, and gives the function that hands it a session. */
  ready(): Promise<{ show(session: Session, onProgress: (share: number) => void): Promise<void> }>;
  /** Aborts when the game is disposed. */
  signal: AbortSignal;
}

/**
 * Reports the progress of all the batches of art that a load asks for in turn, until the function
 * that it returns is called. Their number is not known, so each fills a third of what is left.
 */
function watchArt(listener: (share: number) => void): () => void {
  let left = 1;
  return onArtProgress((share) => {
    listener(1 - left + (left * share) / 3);
    if (share === 1) left -= left / 3;
  });
}

/** Settles as `work` does, or rejects as soon as `signal` aborts. */
function untilAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    work.then(resolve, reject);
    if (signal.aborted) reject(signal.reason);
    signal.addEventListener('abort', () => reject(signal.reason));
  });
}

/** Makes a game's loader. */
export function createLoader({ screens, progress, ready, signal: disposed }: LoaderSetup): Loader {
  let running: Promise<void> | undefined;
  disposed.addEventListener('abort', () => screens.find('loading')?.cancel());

  /** Stores the present run. If that fails, it asks the player whether to lose it. */
  async function keepPresentRun(loading: Screen<'loading'>): Promise<void> {
    const { session } = screens;
    if (!session || !progress) return;
    try {
      await progress.keep(session);
    } catch (error) {
      const { message: reason } = error as Error;
      await new Promise<void>((resolve) => {
        const discard = (): void => {
          progress.excuse(session);
          screens.close(question);
          resolve();
        };
        const question = {
          name: 'discardRun',
          session,
          reason,
          discard,
          cancel: loading.cancel,
        } as const;
        screens.enterFrom(loading, question);
      });
    }
  }

  async function run(load: Load): Promise<void> {
    const ending = new AbortController();
    const { signal } = ending;
    /** The renderer cannot be stopped while it changes its level. */
    let isShowing = false;
    const cancel = (): void => {
      if (!isShowing) ending.abort();
    };
    const listeners = new Set<LoadListener>();
    /** Preparing a session is the first half of the bar, and giving its level to the renderer the second. */
    const showShare = (share: number): void => {
      for (const listener of listeners) listener(share, !isShowing);
    };
    const report = (share: number): void => {
      signal.throwIfAborted();
      showShare(share / 2);
    };
    const stopListening = watchArt((share) => showShare(share / 2));
    const loading = { name: 'loading', cancel, ended: signal, listeners } as const;
    screens.enter(loading);
    try {
      if (!load.continues) await untilAborted(keepPresentRun(loading), signal);
      await afterPaint();
      const [lazy, gameplay] = await untilAborted(
        Promise.all([import('./lazy.ts'), ready()]),
        signal,
      );
      const prepared = await untilAborted(load.prepare(lazy, signal, report), signal);
      if (prepared instanceof lazy.Session) {
        isShowing = true;
        report(1);
        await gameplay.show(prepared, (share) => showShare((1 + share) / 2));
        if (disposed.aborted) return;
        load.onStart?.(prepared);
        // Saving the start and opening the audio device each take most of a long task on a slow machine.
        await nextTask();
        if (disposed.aborted) return;
        const name = prepared.story && !load.skipsStory ? 'story' : 'play';
        screens.enterFrom(loading, { name, session: prepared });
      } else if (prepared.name === 'title') {
        load.onTitle?.(prepared);
        screens.enterFrom(loading, prepared);
      } else replace(loading, prepared);
    } catch (error) {
      if (disposed.aborted) return;
      if (signal.aborted) load.onCancel?.();
      else if (load.throws) throw error;
      else {
        load.onFail?.();
        replace(loading, { name: 'error', heading: FAILURES[load.kind], error });
      }
    } finally {
      stopListening();
      ending.abort();
      screens.close(loading);
    }
  }

  function replace(loading: Screen<'loading'>, dialog: Screen): void {
    screens.close(loading);
    screens.enter(dialog);
  }

  return async (load) => {
    while (running) {
      screens.find('loading')?.cancel();
      await running;
    }
    if (disposed.aborted) return;
    const done = run(load);
    running = done
      .catch(() => {})
      .then(() => {
        running = undefined;
      });
    await done;
  };
}
