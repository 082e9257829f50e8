// Keeps the check of every level up to date, in a worker, so that drawing never waits for it.

import { computed, effect, signal } from '@preact/signals';
import { wrap } from 'comlink';
import type { Level } from '../../engine/index.ts';
import type { LevelDocument } from '../document/document.ts';
import type { Editor } from '../editor.ts';
import { type CheckResult, checkLevel } from './check.ts';

/** Milliseconds without an edit before a level is checked. */
const DELAY = 150;

/** Owns the worker. If that fails to start, it checks in this thread. */
export class Checker {
  /** The latest result for each level. A level has none until it has first been checked. */
  readonly results = signal<ReadonlyMap<LevelDocument, CheckResult>>(new Map());
  /** The latest result for the open level. */
  readonly result = computed(() => this.results.value.get(this.#editor.document));
  readonly #editor: Editor;
  readonly #worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  readonly #remote = wrap<typeof checkLevel>(this.#worker);
  readonly #failed = new Promise<void>((resolve) => {
    this.#worker.addEventListener('error', () => resolve());
  });
  readonly #checkedRevisions = new WeakMap<LevelDocument, number>();
  #queue = Promise.resolve();

  constructor(editor: Editor) {
    this.#editor = editor;
    effect(() => {
      for (const { revision } of editor.documents.value) void revision.value;
      if (editor.gesture.value) return undefined;
      const timer = setTimeout(() => this.checkAll(), DELAY);
      return () => clearTimeout(timer);
    });
  }

  /** Checks each level that has changed since its last check, the open one first. */
  checkAll(): Promise<void> {
    this.#queue = this.#queue.then(() => this.#checkChanged()).catch(reportError);
    return this.#queue;
  }

  async #checkChanged(): Promise<void> {
    const { documents, gesture } = this.#editor;
    for (const document of [this.#editor.document, ...documents.value]) {
      const revision = document.revision.value;
      if (gesture.value || this.#checkedRevisions.get(document) === revision) continue;
      const result = await this.#check(document.level);
      if (document.revision.value !== revision) continue;
      this.#checkedRevisions.set(document, revision);
      const others = [...this.results.value].filter(([other]) => documents.value.includes(other));
      this.results.value = new Map([...others, [document, result]]);
    }
  }

  async #check(level: Level): Promise<CheckResult> {
    const asked = this.#remote({ ...level, textures: new Map() });
    return (await Promise.race([this.#failed, asked])) ?? checkLevel(level);
  }
}
