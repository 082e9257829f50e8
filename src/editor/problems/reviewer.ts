// Keeps a review of the open level up to date, in a worker, so that drawing never waits for it.

import { effect, signal } from '@preact/signals';
import { wrap } from 'comlink';
import type { Level } from '../../engine/index.ts';
import type { Editor } from '../editor.ts';
import { type Review, review } from './review.ts';

/** Milliseconds without an edit before the level is looked over. */
const PAUSE = 150;

/** Owns the worker. Where there can be none, it reviews in this thread. */
export class Reviewer {
  /** Missing from when a level is opened until it has first been looked over. */
  readonly review = signal<Review | undefined>();
  readonly #worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  readonly #remote = wrap<typeof review>(this.#worker);
  readonly #failed = new Promise<void>((resolve) => {
    this.#worker.addEventListener('error', () => resolve());
  });
  #queue = Promise.resolve();

  constructor(editor: Editor) {
    effect(() => {
      void editor.document;
      this.review.value = undefined;
    });
    effect(() => {
      const { level } = editor;
      if (editor.gesture.value) return undefined;
      let wanted = true;
      const run = async (): Promise<void> => {
        const result = wanted && (await this.#review(level));
        if (result && wanted) this.review.value = result;
      };
      const timer = setTimeout(() => {
        this.#queue = this.#queue.then(run).catch(reportError);
      }, PAUSE);
      return () => {
        wanted = false;
        clearTimeout(timer);
      };
    });
  }

  async #review(level: Level): Promise<Review> {
    const asked = this.#remote({ ...level, textures: new Map() });
    return (await Promise.race([this.#failed, asked])) ?? review(level);
  }
}
