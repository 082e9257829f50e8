// What the editor does at a button or a key, apart from the tools.

import { builtArea, wholeMap } from './document/areas.ts';
import { MIRROR, QUARTER_TURN, type Turn, turnArea } from './document/turning.ts';
import type { Editor } from './editor.ts';
import { copySelection, deleteSelection } from './selection.ts';
import { raise } from './tools/height.ts';
import { paste } from './tools/paste.ts';
import { select } from './tools/select.ts';
import { openPicked } from './transfer/opening.tsx';
import { saveZip } from './transfer/saving.ts';
import { HelpDialog } from './ui/help-dialog.tsx';
import type { IconName } from './ui/icons.tsx';
import { play } from './ui/play.tsx';
import { ProjectsDialog } from './ui/projects-dialog.tsx';
import { ShareDialog } from './ui/share-dialog.tsx';
import type { Workbench } from './workbench.ts';

/** Something that the user can ask for. */
export interface Command {
  name: string;
  icon?: IconName;
  /** As keyboard.ts names them. The first is the one shown. */
  keys: string[];
  hint?: string;
  enabled?(editor: Editor): boolean;
  run(workbench: Workbench): unknown;
}

const hasSelection = ({ selection }: Editor): boolean =>
  (selection.value?.kind ?? 'start') !== 'start';
const hasArea = ({ selection }: Editor): boolean => selection.value?.kind === 'cells';

/** Every command, in the order that the help lists them. */
export const COMMANDS = {
  play: {
    name: 'Play',
    icon: 'Play',
    keys: ['P'],
    hint: 'Play this level from its start.',
    run: (workbench) => play(workbench, workbench.editor.level.start),
  },
  playHere: {
    name: 'Play from here',
    icon: 'Eye',
    keys: ['Shift+P'],
    hint: 'Play from where the 3D view stands. Right-click the map to move it.',
    run: (workbench) => play(workbench, workbench.editor.eye.value),
  },
  undo: {
    name: 'Undo',
    icon: 'Undo',
    keys: ['Ctrl+Z'],
    enabled: (editor) => editor.level && editor.document.canUndo,
    run: ({ editor }) => editor.undo(),
  },
  redo: {
    name: 'Redo',
    icon: 'Redo',
    keys: ['Ctrl+Shift+Z', 'Ctrl+Y'],
    enabled: (editor) => editor.level && editor.document.canRedo,
    run: ({ editor }) => editor.redo(),
  },
  copy: { name: 'Copy', icon: 'Copy', keys: ['Ctrl+C'], enabled: hasSelection, run: copy },
  cut: {
    name: 'Cut',
    icon: 'Cut',
    keys: ['Ctrl+X'],
    enabled: hasSelection,
    run(workbench) {
      copy(workbench);
      remove(workbench);
    },
  },
  paste: {
    name: 'Paste',
    icon: 'Paste',
    keys: ['Ctrl+V'],
    enabled: ({ clipboard }) => clipboard.value !== undefined,
    run({ editor, viewport }) {
      editor.settle();
      document.querySelector<HTMLElement>('.map .surface')?.focus();
      editor.press(editor.hover.value ?? { ...viewport.centre(), shift: false }, paste);
    },
  },
  remove: {
    name: 'Delete',
    icon: 'Delete',
    keys: ['Delete', 'Backspace'],
    enabled: hasSelection,
    run: remove,
  },
  turn: {
    name: 'Turn',
    icon: 'Turn',
    keys: ['Shift+R'],
    hint: 'Turn the selection a quarter clockwise.',
    enabled: hasArea,
    run: ({ editor }) => turn(editor, QUARTER_TURN),
  },
  mirror: {
    name: 'Mirror',
    icon: 'Mirror',
    keys: ['Shift+M'],
    hint: 'Swap the selection’s west and east.',
    enabled: hasArea,
    run: ({ editor }) => turn(editor, MIRROR),
  },
  selectAll: {
    name: 'Select all',
    keys: ['Ctrl+A'],
    run({ editor }) {
      editor.pick(select);
      editor.selection.value = { kind: 'cells', area: wholeMap(editor.level) };
    },
  },
  cancel: {
    name: 'Cancel, or select nothing',
    keys: ['Escape'],
    run: ({ editor }) => editor.deselect(),
  },
  raise: {
    name: 'Raise the selection',
    keys: ['PageUp'],
    enabled: hasArea,
    run: ({ editor }) => step(editor, 1),
  },
  lower: {
    name: 'Lower the selection',
    keys: ['PageDown'],
    enabled: hasArea,
    run: ({ editor }) => step(editor, -1),
  },
  zoomIn: {
    name: 'Zoom in',
    icon: 'Plus',
    keys: ['+', '='],
    run: ({ viewport }) => viewport.zoomBy(1.4),
  },
  zoomOut: {
    name: 'Zoom out',
    icon: 'Minus',
    keys: ['-'],
    run: ({ viewport }) => viewport.zoomBy(1 / 1.4),
  },
  fit: {
    name: 'Fit the level',
    icon: 'Fit',
    keys: ['0'],
    run: ({ viewport, editor }) => viewport.fit(builtArea(editor.level)),
  },
  swapViews: {
    name: 'Swap the map and the 3D view',
    icon: 'Swap',
    keys: ['3'],
    run({ swapped }) {
      swapped.value = !swapped.value;
    },
  },
  projects: {
    name: 'Projects',
    icon: 'Projects',
    keys: [],
    hint: 'Start a new project, or go back to another.',
    run({ dialog }) {
      dialog.value = <ProjectsDialog />;
    },
  },
  open: {
    name: 'Open',
    icon: 'Open',
    keys: ['Ctrl+O'],
    hint: 'Open a level as a new project, or add pictures to this one.',
    run: (workbench) => openPicked(workbench),
  },
  save: { name: 'Save as a zip', keys: ['Ctrl+S'], run: ({ editor }) => saveZip(editor) },
  share: {
    name: 'Export',
    icon: 'Export',
    keys: ['Ctrl+E'],
    hint: 'Save a game in one HTML file, a link, a zip or JSON.',
    run({ dialog }) {
      dialog.value = <ShareDialog />;
    },
  },
  help: {
    name: 'Help',
    icon: 'Help',
    keys: ['?', 'F1'],
    run({ dialog }) {
      dialog.value = <HelpDialog />;
    },
  },
} satisfies Record<string, Command>;

function copy({ editor }: Workbench): void {
  const { value: selection } = editor.selection;
  if (selection) editor.clipboard.value = copySelection(editor.level, selection);
}

function remove({ editor }: Workbench): void {
  editor.edit((document) => {
    const { value: selection } = editor.selection;
    editor.selection.value = undefined;
    if (selection) deleteSelection(document, selection);
  });
}

function step(editor: Editor, steps: number): void {
  const { value: selection } = editor.selection;
  if (selection?.kind === 'cells') editor.edit(() => raise(editor, selection.area, steps));
}

function turn(editor: Editor, how: Turn): void {
  editor.edit((document) => {
    const { value: selection } = editor.selection;
    if (selection?.kind !== 'cells') return;
    editor.selection.value = { kind: 'cells', area: turnArea(document, selection.area, how) };
  });
}
