// Keeps the editor's levels saved as a project, and moves between projects.
//
// A save starts as each gesture ends. If another tab has saved the project meanwhile, or the page
// closes first, the work goes into a new project beside it: nothing is ever written over unseen.

import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Level } from '../../engine/index.ts';
import { Refusal } from '../document/document.ts';
import type { Editor } from '../editor.ts';
import { levelsOf, type Parts, partsOf } from './parts.ts';
import {
  createProject,
  deleteProject,
  type Heading,
  listProjects,
  openStore,
  PROJECT_VERSION,
  readProject,
  type Store,
  updateProject,
} from './store.ts';

/** The open project's place in storage. */
export class Projects {
  /** Missing until the project is first saved. */
  readonly heading = signal<Heading | undefined>();
  /** Why the last save failed, until one succeeds. */
  readonly failure = signal<string | undefined>();
  /** Whether closing the page now would lose an edit. */
  readonly unsaved = computed(() => this.#state.value !== this.#savedState.value);
  readonly #editor: Editor;
  /** A new object after every change to the project. */
  readonly #state = computed(() =>
    this.#editor.documents.value.map(({ revision }) => revision.value),
  );
  readonly #savedState = signal<object | undefined>();
  readonly #stop: () => void;
  #saved: Parts = new Map();
  #store: Store | undefined;
  #saving: Promise<void> | undefined;

  constructor(editor: Editor) {
    this.#editor = editor;
    this.#savedState.value = this.#state.value;
    this.#stop = effect(() => {
      void this.#state.value;
      if (!editor.gesture.value) untracked(() => void this.save());
    });
  }

  /** Saves what is unsaved. It never rejects: `failure` tells what went wrong. */
  save(): Promise<void> {
    this.#saving ??= this.#catchUp().finally(() => {
      this.#saving = undefined;
      return this.#isDue() && !this.failure.value ? this.save() : undefined;
    });
    return this.#saving;
  }

  /** For a page that is closing, and so will hear no answer from storage. */
  rescue(): void {
    if (!this.unsaved.value || !this.#store) return;
    const heading = this.#nextHeading(undefined, 'closed tab');
    // Nobody is left to tell of a failure, and the browser has asked them before closing.
    createProject(this.#store, heading, partsOf(this.#levels())).catch(() => {});
  }

  async list(): Promise<Heading[]> {
    return listProjects(await this.#connect());
  }

  /** Starts a project. A blank one is not stored until it is edited. */
  async begin(levels: Level[], { blank = false } = {}): Promise<void> {
    await this.save();
    batch(() => {
      this.#show(levels, undefined, new Map());
      if (!blank) this.#savedState.value = undefined;
    });
    await this.save();
  }

  /** Opens a stored project. One that cannot be read is refused, and left as it is. */
  async open(id: string): Promise<void> {
    await this.save();
    this.#show(...(await this.#read(id)));
  }

  /** Takes up what another tab has saved, if there is no edit here that it would replace. */
  async follow(): Promise<void> {
    const { value: heading } = this.heading;
    const stored = heading && (await (await this.#connect()).get('headings', heading.id));
    if (!stored || stored.revision <= heading.revision) return;
    const project = await this.#read(heading.id);
    if (this.unsaved.value || this.#editor.gesture.value || this.heading.value !== heading) return;
    const shown = this.#editor.documents.value.indexOf(this.#editor.document);
    this.#show(...project, shown);
    this.#editor.notice.value = { text: 'This project now shows your changes from another tab.' };
  }

  /** Deletes a project, and uses the room that this makes for any save that failed. */
  async remove(id: string): Promise<void> {
    await deleteProject(await this.#connect(), id);
    await this.save();
  }

  dispose(): void {
    this.#stop();
    this.#store?.close();
  }

  #isDue(): boolean {
    return this.unsaved.value && !this.#editor.gesture.value;
  }

  async #catchUp(): Promise<void> {
    try {
      while (this.#isDue()) await this.#write(this.#store ?? (await this.#connect()));
    } catch (error) {
      this.failure.value = explainFailure(error);
      // The browser may have dropped the connection, so the next try makes a new one.
      if ((error as Error).name === 'InvalidStateError') this.#store = undefined;
    }
  }

  async #write(store: Store): Promise<void> {
    const state = this.#state.value;
    const parts = partsOf(this.#levels(), this.#saved);
    const last = this.heading.value;
    let heading = this.#nextHeading(last);
    if (!last) await createProject(store, heading, parts);
    else if (!(await updateProject(store, heading, parts, this.#saved))) {
      heading = this.#nextHeading(undefined, 'second tab');
      await createProject(store, heading, parts);
      this.#editor.notice.value = {
        text: 'Another tab changed this project, so your work here goes on in a copy. Both are under Projects.',
        warning: true,
      };
    }
    this.#saved = parts;
    batch(() => {
      this.heading.value = heading;
      this.#savedState.value = state;
      this.failure.value = undefined;
    });
  }

  async #read(id: string): Promise<[Level[], Heading, Parts]> {
    const project = await readProject(await this.#connect(), id);
    if (!project) throw new Refusal('That project is not stored in this browser.');
    const { heading, parts } = project;
    if (heading.version > PROJECT_VERSION) {
      throw new Refusal(
        `“${heading.name}” is from a newer version of Bandcast, and is left as it is.`,
      );
    }
    try {
      return [levelsOf(parts, heading.levels), heading, parts];
    } catch {
      throw new Refusal(`“${heading.name}” is damaged and cannot be opened. It is left as it is.`);
    }
  }

  #show(levels: Level[], heading: Heading | undefined, parts: Parts, shown = 0): void {
    this.#saved = parts;
    batch(() => {
      this.#editor.open(levels, shown);
      this.heading.value = heading;
      this.#savedState.value = this.#state.value;
      this.failure.value = undefined;
    });
  }

  #levels(): Level[] {
    return this.#editor.documents.value.map(({ level }) => level);
  }

  #nextHeading(last: Heading | undefined, origin = last?.origin): Heading {
    const levels = this.#levels();
    return {
      version: PROJECT_VERSION,
      id: last?.id ?? crypto.getRandomValues(new BigUint64Array(1))[0].toString(36),
      revision: (last?.revision ?? 0) + 1,
      name: levels[0].name,
      levels: levels.length,
      modified: Date.now(),
      origin,
    };
  }

  async #connect(): Promise<Store> {
    this.#store ??= await openStore();
    return this.#store;
  }
}

/** Why storage failed, in words for the user. */
export function explainFailure(error: unknown): string {
  const { name } = error as Error;
  if (name === 'QuotaExceededError') return 'This browser’s storage is full.';
  if (name === 'VersionError')
    return 'Your projects are from a newer version of Bandcast, and are left as they are.';
  return 'This browser’s storage is turned off or not working.';
}
