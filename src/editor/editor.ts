// The state of the editor, and the life of a gesture: press, drag, release, one undo step.

import { batch, signal } from '@preact/signals';
import { type Area, type Cell, clamp, type Level, type Pose } from '../engine/index.ts';
import { COLOR } from '../formats/shared/textures/textures.ts';
import { intersection, wholeMap } from './document/areas.ts';
import type { Block } from './document/blocks.ts';
import { LevelDocument, Refusal } from './document/document.ts';
import type { Paints, Surface } from './document/tiles.ts';
import type { Selection } from './selection.ts';
import { room } from './tools/room.ts';
import type { Gesture, Pointer, Tool } from './tools/tool.ts';
import { purposeOf } from './uses.ts';

/** What the tools put down, as chosen in the palette. */
export interface Choices extends Paints {
  /** Which of the three paints the brush, line, rectangle and fill use. */
  surface: Surface;
  door: string;
  pane: string;
  /** A built-in thing's type, or one of the level's pictures to stand as a decoration. */
  thing: string;
  lightColor: number;
  moves: 'floor' | 'ceiling' | 'both';
  direction: 1 | -1;
}

const FIRST_CHOICES: Choices = {
  surface: 'wall',
  wall: 'stone',
  floor: 'flagstones',
  ceiling: 'planks',
  door: 'door',
  pane: 'bars',
  thing: 'imp',
  lightColor: 0xffd9a0,
  moves: 'floor',
  direction: 1,
};

/** The eye of the 3D view. */
export interface Eye extends Pose {
  pitch: number;
  /** Cells that it has flown above a standing player's eye. */
  rise: number;
}

/** Something to tell the user, which stays until it is dismissed if it is a warning. */
export interface Notice {
  text: string;
  warning?: boolean;
}

/** What is open, in hand and selected. It needs no page, so tests drive it as the views do. */
export class Editor {
  /** The levels of the project, in the order of play. */
  readonly documents = signal<readonly LevelDocument[]>([]);
  readonly tool = signal<Tool>(room);
  readonly choices = signal<Choices>(FIRST_CHOICES);
  readonly selection = signal<Selection | undefined>();
  /** The rectangle that a drag spans. */
  readonly outline = signal<Area | undefined>();
  /** The switch that waits for a click on its target. */
  readonly linking = signal<Cell | undefined>();
  readonly hover = signal<Pointer | undefined>();
  readonly eye = signal<Eye>({ x: 0, y: 0, angle: 0, pitch: 0, rise: 0 });
  readonly gesture = signal<Gesture | undefined>();
  readonly notice = signal<Notice | undefined>();
  readonly clipboard = signal<Block | undefined>();
  readonly #current = signal(0);

  constructor(levels: Level[]) {
    this.open(levels);
  }

  get document(): LevelDocument {
    return this.documents.value[this.#current.value];
  }

  /** The open level. A view that reads it here is drawn again after each change. */
  get level(): Level {
    void this.document.revision.value;
    return this.document.level;
  }

  open(levels: Level[], shown = 0): void {
    const documents = levels.map((level) => new LevelDocument(level));
    this.arrange(documents, documents[shown]);
  }

  /** Sets the project's levels, and shows one of them. */
  arrange(documents: readonly LevelDocument[], shown = documents[0]): void {
    batch(() => {
      if (this.document) this.settle();
      this.selection.value = undefined;
      this.documents.value = documents;
      this.#current.value = documents.indexOf(shown);
      this.lookFrom(shown.level.start);
      this.#dropLostChoices();
    });
  }

  pick(tool: Tool): void {
    this.settle();
    this.tool.value = tool;
  }

  /** Gives up the gesture in hand, and selects nothing. */
  deselect(): void {
    this.settle();
    this.selection.value = undefined;
  }

  choose(choices: Partial<Choices>): void {
    this.choices.value = { ...this.choices.value, ...choices };
  }

  lookFrom({ x, y, angle }: Pose): void {
    this.eye.value = { x, y, angle, pitch: 0, rise: 0 };
  }

  /** Makes an edit that is a whole step, such as a menu's. */
  edit(action: (document: LevelDocument) => void): void {
    this.settle();
    this.#attempt(() => action(this.document));
    this.#dropLostChoices();
    this.document.mark();
  }

  /** Makes an edit in place of the one since the last mark, as each keystroke in a field does. */
  amend(action: (document: LevelDocument) => void): void {
    this.#attempt(() => {
      this.document.revert();
      action(this.document);
    });
  }

  press(pointer: Pointer, tool = this.tool.value): void {
    if (this.gesture.value) return;
    this.document.mark();
    this.#attempt(() => {
      const start = this.#onMap(pointer);
      if (!tool.keepsSelection) this.selection.value = undefined;
      this.gesture.value = tool.press(this, start);
      this.gesture.value?.drag(start);
    });
    if (!this.gesture.value) this.document.mark();
  }

  drag(pointer: Pointer): void {
    this.#attempt(() => this.gesture.value?.drag(this.#onMap(pointer)));
  }

  release(): void {
    this.#attempt(() => {
      this.gesture.value?.release?.();
      this.#endGesture();
    });
    this.document.mark();
  }

  /** Gives up the gesture in hand, and keeps what has been typed. */
  settle(): void {
    batch(() => {
      if (this.gesture.value) this.#abandon();
      this.linking.value = undefined;
      this.document.mark();
    });
  }

  /** In the middle of a gesture, undoing only takes that back. */
  undo(): void {
    if (this.gesture.value) this.settle();
    else this.#travel(() => this.document.undo());
  }

  redo(): void {
    this.#travel(() => this.document.redo());
  }

  /** The selection lasts if it still means the same, so that undoing a field shows the field. */
  #travel(step: () => void): void {
    batch(() => {
      this.settle();
      const { level } = this.document;
      const counts = (): string => `${level.things.length} ${level.lights.length}`;
      const before = counts();
      step();
      this.#dropLostChoices();
      const selection = this.selection.value;
      if (selection?.kind === 'cells') {
        const area = intersection(selection.area, wholeMap(level));
        this.selection.value = area.width * area.height > 0 ? { kind: 'cells', area } : undefined;
      } else if (counts() !== before) this.selection.value = undefined;
    });
  }

  /** A picture in hand may have been removed, undone, or left behind in another level. */
  #dropLostChoices(): void {
    for (const choice of ['wall', 'floor', 'ceiling', 'door', 'pane', 'thing'] as const) {
      const name = this.choices.peek()[choice];
      const known = purposeOf(name) || COLOR.test(name) || this.document.level.textures.has(name);
      if (!known) this.choose({ [choice]: FIRST_CHOICES[choice] });
    }
  }

  #attempt(action: () => void): void {
    batch(() => {
      try {
        action();
      } catch (error) {
        this.#abandon();
        if (!(error instanceof Refusal)) throw error;
        this.notice.value = { text: error.message };
      }
    });
  }

  #abandon(): void {
    this.document.revert();
    this.selection.value = undefined;
    this.#endGesture();
  }

  #endGesture(): void {
    this.gesture.value = undefined;
    this.outline.value = undefined;
  }

  #onMap(pointer: Pointer): Pointer {
    const { width, height } = this.document.level;
    return {
      ...pointer,
      x: clamp(pointer.x, 0, width - 0.01),
      y: clamp(pointer.y, 0, height - 0.01),
    };
  }
}
