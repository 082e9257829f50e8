// The state of the editor, and the handling of gestures. A press, its drag and its release are one
// undo step.

import { batch, computed, type Signal, signal } from '@preact/signals';
import { type Area, type Cell, clamp, type Level, type Pose } from '../engine/index.ts';
import { COLOR } from '../formats/shared/textures/textures.ts';
import { builtinUse } from './builtins.ts';
import { intersection, wholeMap } from './document/areas.ts';
import type { Copy } from './document/clipboard.ts';
import { beginCut } from './document/cutting.ts';
import { type LevelDocument, Refusal } from './document/document.ts';
import { turnFloating } from './document/floating.ts';
import type { History } from './document/history.ts';
import { type Contents, Project } from './document/project.ts';
import { type Turn, turnBlock } from './document/turning.ts';
import { withRowsNoted } from './pack/copies.ts';
import { type Eye, eyeAt } from './preview/eye.ts';
import {
  copySelection,
  deleteSelection,
  floatingOf,
  isFloating,
  type Selection,
  selectFloating,
} from './selection.ts';
import { copyPrisms, replacePrisms } from './shapes/moving.ts';
import { prismAt } from './shapes/prisms.ts';
import { groundAt, type Storey } from './shapes/storeys.ts';
import {
  type Choices,
  DEFAULT_CHOICES,
  type Notice,
  type Sketch,
  TEXTURE_CHOICES,
  type ToolContext,
} from './tools/context.ts';
import { room } from './tools/room.ts';
import { thingTypes } from './tools/thing.ts';
import type { Gesture, Pointer, Pointing, Tool } from './tools/tool.ts';

/** The open project, the tool and the selection. It uses no DOM, so tests call it as the views do. */
export class Editor implements ToolContext {
  /** The levels of the project, in the order of play. */
  readonly documents = computed(() => this.project.documents.value);
  readonly tool = signal<Tool>(room);
  readonly choices = signal<Choices>(DEFAULT_CHOICES);
  readonly selection = signal<Selection | undefined>();
  readonly outline = signal<Area | undefined>();
  readonly sketch = signal<Sketch | undefined>();
  readonly storey = signal<Storey>();
  readonly linking = signal<Cell | undefined>();
  readonly trigger = signal<{ index: number } | undefined>();
  readonly pointing = signal<Pointing | undefined>();
  readonly hover = signal<Pointer | undefined>();
  readonly eye = signal<Eye>({ x: 0, y: 0, z: 0, angle: 0, pitch: 0 });
  readonly gesture = signal<Gesture | undefined>();
  readonly notice = signal<Notice | undefined>();
  readonly clipboard = signal<Copy | undefined>();
  readonly #project: Signal<Project>;
  readonly #shown: Signal<LevelDocument>;

  constructor(contents: Level[] | Contents) {
    this.#project = signal(new Project(contents, this.clipboard));
    this.#shown = signal(this.documents.value[0]);
    this.lookFrom({ z: 0, ...this.level.start });
  }

  get project(): Project {
    return this.#project.value;
  }

  get history(): History {
    return this.project.history;
  }

  get document(): LevelDocument {
    return this.#shown.value;
  }

  /** The place of the open level in the order of play, from 0. */
  get levelIndex(): number {
    return this.documents.value.indexOf(this.document);
  }

  /** The open level. A view that reads it here is drawn again after each change. */
  get level(): Level {
    void this.document.revision.value;
    return this.document.level;
  }

  /** Opens another project, at one of its levels. */
  open(contents: Level[] | Contents, shown = 0): void {
    batch(() => {
      this.cancelGesture();
      this.#project.value = new Project(contents, this.clipboard);
      this.show(this.documents.value[shown] ?? this.documents.value[0]);
    });
  }

  /** Opens one of the project's levels. */
  show(document: LevelDocument): void {
    batch(() => {
      this.cancelGesture();
      this.selection.value = undefined;
      this.trigger.value = undefined;
      this.#shown.value = document;
      this.storey.value = undefined;
      this.lookFrom({ z: 0, ...document.level.start });
      this.#resetMissingChoices();
    });
  }

  /** Sets the project's levels as an undo step, and shows one of them. */
  arrange(documents: readonly LevelDocument[], shown = documents[0]): void {
    batch(() => {
      this.edit(() => this.history.setSignal(this.project.documents, documents));
      if (shown !== this.document) this.show(shown);
    });
  }

  pick(tool: Tool): void {
    this.cancelGesture();
    this.tool.value = tool;
  }

  /** Cancels any gesture, and selects nothing. */
  deselect(): void {
    this.cancelGesture();
    this.selection.value = undefined;
  }

  deleteSelection(): void {
    this.edit(() => this.#deleteSelection());
  }

  /** Puts the selection on the clipboard. */
  copy(): void {
    const { value: selection } = this.selection;
    const block = selection && copySelection(this.level, selection);
    if (block) this.clipboard.value = withRowsNoted(this.project, block);
  }

  /** Puts the selection on the clipboard, and deletes it. */
  cut(): void {
    this.edit((document) => {
      this.copy();
      const [selection, copy] = [this.selection.value, this.clipboard.value];
      if (copy && selection?.kind === 'cells') {
        const cut = beginCut(document, floatingOf(document.level, selection));
        this.clipboard.value = { ...copy, cut };
      }
      this.#deleteSelection();
    });
  }

  choose(choices: Partial<Choices>): void {
    this.choices.value = { ...this.choices.value, ...choices };
  }

  lookFrom(pose: Pose & { z?: number }): void {
    const { level } = this.document;
    const storey = pose.z === undefined ? this.storey.value : groundAt(level, pose) + pose.z;
    this.eye.value = eyeAt(level, pose, storey);
  }

  /** Makes an edit of the level or the project that is a whole undo step, such as a command's. */
  edit(action: (document: LevelDocument) => void): void {
    this.cancelGesture();
    this.#attempt(() => action(this.document));
    this.#resetMissingChoices();
    this.history.mark();
  }

  /** Makes an edit in place of the one since the last mark, as each keystroke in a field does. */
  amend(action: (document: LevelDocument) => void): void {
    this.#attempt(() => {
      this.history.revert();
      action(this.document);
    });
  }

  /** Adds an edit to those since the last mark, as each notch of the wheel does. One that is refused is left out. */
  extend(action: () => void): void {
    batch(() => {
      try {
        action();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
      this.#dropStaleSelection();
    });
  }

  press(pointer: Pointer, tool = this.tool.value): void {
    if (this.gesture.value) return;
    this.history.mark();
    this.#attempt(() => {
      const start = this.#clampToMap(pointer);
      const next = tool.chooseNext?.(this, start);
      if (next && next.palette !== this.tool.value.palette) this.pick(next);
      if (!tool.keepsSelection) this.selection.value = undefined;
      const request = tool === this.tool.value ? this.pointing.value : undefined;
      if (request) this.notice.value = undefined;
      this.gesture.value = (request ?? tool).press?.(this, start);
      if (request) this.pointing.value = undefined;
      this.gesture.value?.drag(start);
    });
    if (!this.gesture.value) this.history.mark();
  }

  drag(pointer: Pointer): void {
    this.#attempt(() => this.gesture.value?.drag(this.#clampToMap(pointer)));
  }

  /** Turns or mirrors the copy that is being pasted, or else the selected area or prisms. */
  turn(turn: Turn): void {
    const { value: gesture } = this.gesture;
    if (gesture?.turn) this.#attempt(() => gesture.turn?.(turn));
    else {
      this.edit((document) => {
        const { value: selection } = this.selection;
        if (selection?.kind === 'prisms') {
          const block = turnBlock(copyPrisms(document.level, selection.prisms), turn);
          const prisms = replacePrisms(document, selection.prisms, block, block.area);
          document.setSignal(this.selection, { kind: 'prisms', prisms });
        }
        if (selection?.kind !== 'cells') return;
        selectFloating(this, turnFloating(document, floatingOf(document.level, selection), turn));
      });
    }
  }

  release(): void {
    this.#attempt(() => {
      if (this.gesture.value?.release?.() !== 'goes on') this.#endGesture();
    });
    this.history.mark();
  }

  /** Takes back an unfinished gesture. What has been typed in a field is kept, as one step. */
  cancelGesture(): void {
    batch(() => {
      if (this.gesture.value) this.#abandon();
      this.linking.value = this.pointing.value = undefined;
      this.history.mark();
    });
  }

  /** In the middle of a gesture, undoing only takes that back. */
  undo(): void {
    if (this.gesture.value) this.cancelGesture();
    else this.#undoOrRedo('undo');
  }

  redo(): void {
    this.#undoOrRedo('redo');
  }

  /** It opens the level that changes, and keeps a selection that is still valid, so that the change is seen. */
  #undoOrRedo(direction: 'undo' | 'redo'): void {
    batch(() => {
      this.cancelGesture();
      const documents = this.documents.value;
      const changed = documents.find(({ level }) => level === this.history.levelOfNext(direction));
      if (changed && changed !== this.document) this.show(changed);
      const { level } = this.document;
      const counts = (): string => `${level.things.length} ${level.lights.length}`;
      const before = counts();
      this.history[direction]();
      const now = this.documents.value;
      const restored = now.find((document) => !documents.includes(document));
      if (restored || !now.includes(this.document)) this.show(restored ?? now[now.length - 1]);
      this.#resetMissingChoices();
      const selection = this.selection.value;
      if (selection?.kind === 'cells') {
        const area = intersection(selection.area, wholeMap(level));
        this.selection.value = area.width * area.height > 0 ? { ...selection, area } : undefined;
      } else if (counts() !== before) this.selection.value = undefined;
      this.#dropStaleSelection();
    });
  }

  #deleteSelection(): void {
    const { value: selection } = this.selection;
    // Undoing the deletion of a floating area makes it float again.
    if (isFloating(selection)) this.document.setSignal(this.selection, undefined);
    else this.selection.value = undefined;
    if (selection) deleteSelection(this.document, selection);
  }

  #dropStaleSelection(): void {
    const selection = this.selection.peek();
    const { level } = this.document;
    if (selection?.kind === 'prisms' && !selection.prisms.every((place) => prismAt(level, place)))
      this.selection.value = undefined;
  }

  /** A chosen picture may have been removed, or may belong to another project. */
  #resetMissingChoices(): void {
    for (const choice of [...TEXTURE_CHOICES, 'thing'] as const) {
      const name = this.choices.peek()[choice];
      const isRow = choice === 'thing' && thingTypes(this.project).includes(name);
      const known = isRow || builtinUse(name) || COLOR.test(name) || this.document.ownTexture(name);
      if (!known) this.choose({ [choice]: DEFAULT_CHOICES[choice] });
    }
  }

  #attempt(action: () => void): void {
    batch(() => {
      try {
        action();
        this.#dropStaleSelection();
      } catch (error) {
        this.#abandon();
        if (!(error instanceof Refusal)) throw error;
        this.notice.value = { text: error.message };
      }
    });
  }

  #abandon(): void {
    this.history.revert();
    if (!isFloating(this.selection.value)) this.selection.value = undefined;
    this.#endGesture();
  }

  #endGesture(): void {
    this.gesture.value = undefined;
    this.outline.value = undefined;
    this.sketch.value = undefined;
  }

  #clampToMap(pointer: Pointer): Pointer {
    const { width, height } = this.document.level;
    return {
      ...pointer,
      x: clamp(pointer.x, 0, width - 0.01),
      y: clamp(pointer.y, 0, height - 0.01),
    };
  }
}
