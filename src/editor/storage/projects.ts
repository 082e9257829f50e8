// Keeps the editor's project saved, and moves between projects.
//
// A save starts as each gesture ends. If another tab has saved the project meanwhile, or the page
// closes first, the work goes into a new project, so no tab overwrites another's edits.

import { batch, computed, effect, signal, untracked } from '@preact/signals';
import * as v from 'valibot';
import type { Level } from '../../engine/index.ts';
import { Refusal } from '../document/document.ts';
import type { Contents } from '../document/project.ts';
import type { Editor } from '../editor.ts';
import { HEADER, type Header, migrate, type Parts, PROJECT_VERSION } from './format.ts';
import { contentsOf, partsOf, prepareArt } from './parts.ts';
import {
  createProject,
  deleteProject,
  listProjects,
  openStore,
  readProject,
  type Store,
  updateProject,
} from './store.ts';

const CONFLICTS = {
  changed:
    'Another tab changed this project, so your work here goes on in a copy. Both are under Projects.',
  deleted: 'Another tab deleted this project. Your edit here has saved it again.',
};

/** Saves the open project, and opens, lists and deletes others. */
export class Projects {
  /** Missing until the project is first saved. */
  readonly header = signal<Header | undefined>();
  /** Why the last save failed, until one succeeds. */
  readonly failure = signal<string | undefined>();
  /** Whether another tab has deleted the project. It is stored again by `keep`, or by the next edit. */
  readonly deleted = signal(false);
  /** Whether closing the page now would lose an edit. */
  readonly unsaved = computed(() => this.#state.value !== this.#savedState.value);
  readonly #editor: Editor;
  /** A new object after every change to the project. */
  readonly #state = computed(() => ({ revision: this.#editor.history.revision.value }));
  readonly #savedState = signal<object | undefined>();
  readonly #stop: () => void;
  /** Carries the id of each project that is deleted to the other tabs. */
  readonly #deletions = new BroadcastChannel('bandcast-editor');
  #saved: Parts = new Map();
  #store: Store | undefined;
  #saving: Promise<void> | undefined;

  constructor(editor: Editor) {
    this.#editor = editor;
    this.#savedState.value = this.#state.value;
    this.#deletions.onmessage = ({ data }) => this.#noteDeletion(data);
    this.#stop = effect(() => {
      void this.#state.value;
      if (!editor.gesture.value) untracked(() => void this.save());
    });
  }

  /** Saves what is unsaved. It never rejects: `failure` tells what went wrong. */
  save(): Promise<void> {
    this.#saving ??= this.#saveWhileDue().finally(() => {
      this.#saving = undefined;
      return this.#isDue() && !this.failure.value ? this.save() : undefined;
    });
    return this.#saving;
  }

  /** Stores the project again after another tab has deleted it. */
  keep(): Promise<void> {
    this.#savedState.value = undefined;
    return this.save();
  }

  /** For a page that is closing: starts to store any unsaved work as a new project, and gives its id. */
  saveRecovery(): string | undefined {
    if (!this.unsaved.value || !this.#store) return undefined;
    const header = this.#nextHeader(undefined, 'closed tab');
    // A failure cannot be shown any more. The browser warned the user before the page closed.
    createProject(this.#store, header, partsOf(this.#editor.project.contents())).catch(() => {});
    return header.id;
  }

  async list(): Promise<Header[]> {
    return listProjects(await this.#connect());
  }

  /** Starts a project. A blank one is not stored until it is edited. */
  async begin(contents: Level[] | Contents, { blank = false } = {}): Promise<void> {
    await this.save();
    batch(() => {
      this.#show(contents, undefined, new Map());
      if (!blank) this.#savedState.value = undefined;
    });
    await this.save();
  }

  /** Opens a stored project. One that cannot be read is refused, and left as it is. */
  async open(id: string, shown = 0): Promise<void> {
    await this.save();
    const project = await this.#read(id);
    // Reading can take seconds, in which the open project may be edited.
    await this.save();
    this.#show(...project, shown);
  }

  /** Loads what another tab has saved, if there is no edit here that it would replace. It tells whether it did. */
  async refresh(): Promise<boolean> {
    const { value: header } = this.header;
    if (!header) return false;
    const stored = await (await this.#connect()).get('headings', header.id);
    if (!stored) this.#noteDeletion(header.id);
    if (!stored || stored.revision <= header.revision) return false;
    const project = await this.#read(header.id);
    if (this.unsaved.value || this.#editor.gesture.value || this.header.value !== header)
      return false;
    this.#show(...project, this.#editor.levelIndex);
    this.#editor.notice.value = { text: 'This project now shows your changes from another tab.' };
    return true;
  }

  /** Deletes a project, and uses the room that this makes for any save that failed. */
  async remove(id: string): Promise<void> {
    await deleteProject(await this.#connect(), id);
    this.#deletions.postMessage(id);
    await this.save();
  }

  dispose(): void {
    this.#deletions.close();
    this.#stop();
    this.#store?.close();
  }

  #noteDeletion(id: unknown): void {
    // A save that is under way finds out for itself.
    if (id !== this.header.value?.id || this.#saving) return;
    batch(() => {
      this.header.value = undefined;
      this.deleted.value = true;
    });
  }

  #isDue(): boolean {
    return this.unsaved.value && !this.#editor.gesture.value;
  }

  async #saveWhileDue(): Promise<void> {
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
    const parts = partsOf(this.#editor.project.contents(), this.#saved);
    const last = this.header.value;
    let header = this.#nextHeader(last);
    if (!last) await createProject(store, header, parts);
    const outcome = last && (await updateProject(store, header, parts, this.#saved));
    if (outcome === 'changed' || outcome === 'deleted') {
      header = this.#nextHeader(undefined, outcome === 'changed' ? 'second tab' : undefined);
      await createProject(store, header, parts);
      this.#editor.notice.value = { text: CONFLICTS[outcome], warning: true };
    }
    this.#saved = parts;
    batch(() => {
      this.header.value = header;
      this.#savedState.value = state;
      this.failure.value = undefined;
      this.deleted.value = false;
    });
  }

  async #read(id: string): Promise<[Contents, Header, Parts]> {
    const project = await readProject(await this.#connect(), id);
    if (!project) {
      throw new Refusal(
        'That project is not stored in this browser. It was deleted, or was made in another browser: a project’s address does not carry it. Use Export to send one.',
      );
    }
    const { header, parts } = project;
    const name = v.is(HEADER.entries.name, header.name) ? `“${header.name}”` : 'That project';
    if (header.version > PROJECT_VERSION) {
      throw new Refusal(`${name} is from a newer version of Bandcast, and is left as it is.`);
    }
    try {
      const { version, levels } = v.parse(HEADER, header);
      await prepareArt(parts);
      // The stored parts stay as they are until the first edit saves those that differ.
      return [contentsOf(migrate(parts, version), levels), header, parts];
    } catch {
      throw new Refusal(`${name} is damaged and cannot be opened. It is left as it is.`);
    }
  }

  #show(contents: Level[] | Contents, header: Header | undefined, parts: Parts, shown = 0): void {
    this.#saved = parts;
    batch(() => {
      this.#editor.open(contents, shown);
      this.header.value = header;
      this.#savedState.value = this.#state.value;
      this.failure.value = undefined;
      this.deleted.value = false;
    });
  }

  #nextHeader(last: Header | undefined, origin = last?.origin): Header {
    const { title, levels } = this.#editor.project.contents();
    return {
      version: PROJECT_VERSION,
      id: last?.id ?? crypto.getRandomValues(new BigUint64Array(1))[0].toString(36),
      revision: (last?.revision ?? 0) + 1,
      name: title || levels[0].name,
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
  if (error instanceof v.ValiError)
    return `A level has a value that cannot be stored. ${error.message}.`;
  if (name === 'VersionError')
    return 'Your projects are from a newer version of Bandcast, and are left as they are.';
  return 'This browser’s storage is turned off or not working.';
}
