// All that the editor's page is made of, for its components and commands to reach.

import { effect, signal } from '@preact/signals';
import { type ComponentChildren, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Cell, Pose } from '../engine/index.ts';
import { areaBetween, builtArea } from './document/areas.ts';
import { Refusal } from './document/document.ts';
import { blankLevel } from './document/tiles.ts';
import { Editor } from './editor.ts';
import { Viewport } from './map/viewport.ts';
import { Reviewer } from './problems/reviewer.ts';
import { Projects } from './storage/projects.ts';
import { room } from './tools/room.ts';
import { select } from './tools/select.ts';

/** The panels of the inspector. */
export const TABS = ['Selection', 'Level', 'Pictures', 'Problems'] as const;

/** Pixels a cell that are enough to see what a problem is about. */
const CLOSE_ZOOM = 16;

/** Milliseconds that a notice stays, unless it is a warning. */
const NOTICE_STAYS = 4500;

/** Makes the editor's parts, which last as long as the page. */
export class Workbench {
  readonly editor = new Editor([blankLevel()]);
  readonly projects = new Projects(this.editor);
  readonly reviewer = new Reviewer(this.editor);
  readonly viewport = new Viewport();
  readonly tab = signal<(typeof TABS)[number]>('Selection');
  /** The one of the level's pictures that the Pictures panel is about. */
  readonly picture = signal<string | undefined>();
  readonly dialog = signal<ComponentChildren>();
  /** Where the game that is being played began. */
  readonly playing = signal<Pose | undefined>();
  /** Whether the 3D view has the large place, and the map the small one. */
  readonly swapped = signal(false);

  constructor() {
    effect(() => {
      const { level } = this.editor.document;
      this.viewport.fit(builtArea(level));
      // The first click on a level that is already built should change nothing.
      const built = level.cells.some((tile) => !level.tiles[tile].solid);
      this.editor.tool.value = built ? select : room;
    });
    effect(() => {
      if (this.editor.selection.value) this.tab.value = 'Selection';
    });
    effect(() => {
      const { notice } = this.editor;
      if (!notice.value || notice.value.warning) return undefined;
      const timer = setTimeout(() => {
        notice.value = undefined;
      }, NOTICE_STAYS);
      return () => clearTimeout(timer);
    });
  }

  /** Selects a cell and brings it into view, leaving the inspector's panel as it is. */
  goTo(cell: Cell): void {
    const tab = this.tab.value;
    this.editor.settle();
    this.editor.selection.value = { kind: 'cells', area: areaBetween(cell) };
    this.tab.value = tab;
    this.viewport.reveal({ x: cell.x + 0.5, y: cell.y + 0.5 }, CLOSE_ZOOM);
  }

  /** Runs something that the user asked for, and tells them if it fails. */
  async attempt(action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      const expected = error instanceof Refusal || error instanceof RangeError;
      const text = `${expected ? '' : 'That did not work. '}${(error as Error).message}`;
      this.editor.notice.value = { text, warning: true };
    }
  }
}

/** Hands the workbench down to every component. */
export const WorkbenchContext = /* @__PURE__ */ createContext<Workbench | undefined>(undefined);

/** The workbench that a component is part of. */
export function useWorkbench(): Workbench {
  return useContext(WorkbenchContext) as Workbench;
}
