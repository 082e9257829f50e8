// The commands of buttons and keys. The tools are in tools/.

import type { Command } from './command.ts';
import { builtArea, wholeMap } from './document/areas.ts';
import { MIRROR, QUARTER_TURN } from './document/turning.ts';
import type { Editor } from './editor.ts';
import { undoInView } from './pack/undoing.ts';
import { poseUnder } from './preview/eye.ts';
import { copySelection, isHandle } from './selection.ts';
import { raiseFlats } from './shapes/heights.ts';
import { storeysOf } from './shapes/storeys.ts';
import { StampDialog } from './stamps/palette.tsx';
import { NOTCH } from './tools/faces.ts';
import { raise } from './tools/height.ts';
import { paste } from './tools/paste.ts';
import { select } from './tools/select.ts';
import { openPicked } from './transfer/opening.tsx';
import { saveZip } from './transfer/saving.ts';
import { ExportDialog } from './ui/export-dialog.tsx';
import { HelpDialog } from './ui/help-dialog.tsx';
import { play } from './ui/play.tsx';
import { ProjectsDialog } from './ui/projects-dialog.tsx';

const hasSelection = ({ selection }: Editor): boolean =>
  (selection.value?.kind ?? 'start') !== 'start';
const hasShape = ({ selection }: Editor): boolean =>
  selection.value !== undefined && !isHandle(selection.value);
const canTurn = (editor: Editor): boolean => hasShape(editor) || !!editor.gesture.value?.turn;

/** Every command, in the order that the help lists them. */
export const COMMANDS = {
  play: {
    name: 'Play',
    icon: 'Play',
    keys: ['P'],
    hint: 'Play this level from its start.',
    anywhere: true,
    run: (app) => play(app, app.editor.level.start),
  },
  playHere: {
    name: 'Play from here',
    icon: 'Eye',
    keys: ['Shift+P'],
    hint: 'Play from where the 3D view stands. Right-click the map to move it.',
    run: (app) => play(app, poseUnder(app.editor.level, app.editor.eye.value)),
  },
  playGame: {
    name: 'Play from the title',
    icon: 'Play',
    keys: ['Shift+T'],
    hint: 'Play the whole game, as a player will get it.',
    anywhere: true,
    run: (app) => play(app, 'title'),
  },
  game: {
    name: 'Swap the map and the Game view',
    keys: ['Shift+G'],
    anywhere: true,
    run({ editor, workspace }) {
      editor.cancelGesture();
      workspace.value = workspace.value === 'map' ? 'game' : 'map';
    },
  },
  undo: {
    name: 'Undo',
    icon: 'Undo',
    keys: ['Ctrl+Z'],
    enabled: (editor) => editor.history.canUndo,
    run: (app) => undoInView(app, 'undo'),
  },
  redo: {
    name: 'Redo',
    icon: 'Redo',
    keys: ['Ctrl+Shift+Z', 'Ctrl+Y'],
    enabled: (editor) => editor.history.canRedo,
    run: (app) => undoInView(app, 'redo'),
  },
  copy: {
    name: 'Copy',
    icon: 'Copy',
    keys: ['Ctrl+C'],
    enabled: hasSelection,
    run: ({ editor }) => editor.copy(),
  },
  cut: {
    name: 'Cut',
    icon: 'Cut',
    keys: ['Ctrl+X'],
    enabled: hasSelection,
    run: ({ editor }) => editor.cut(),
  },
  paste: {
    name: 'Paste',
    icon: 'Paste',
    keys: ['Ctrl+V'],
    enabled: ({ clipboard }) => clipboard.value !== undefined,
    run({ editor, viewport }) {
      editor.cancelGesture();
      // The view takes the copy back when it loses the keys, so it must have them first.
      const view = editor.hover.value?.aim ? '.preview' : '.map';
      document.querySelector<HTMLElement>(`${view} .surface`)?.focus();
      editor.press(editor.hover.value ?? { ...viewport.centre(), shift: false }, paste);
    },
  },
  remove: {
    name: 'Delete',
    icon: 'Delete',
    keys: ['Delete', 'Backspace'],
    enabled: hasSelection,
    run: ({ editor }) => editor.deleteSelection(),
  },
  turn: {
    name: 'Turn',
    icon: 'Turn',
    keys: ['Shift+R'],
    hint: 'Turn the selection a quarter clockwise.',
    enabled: canTurn,
    run: ({ editor }) => editor.turn(QUARTER_TURN),
  },
  mirror: {
    name: 'Mirror',
    icon: 'Mirror',
    keys: ['Shift+M'],
    hint: 'Swap the selection’s west and east.',
    enabled: canTurn,
    run: ({ editor }) => editor.turn(MIRROR),
  },
  keepStamp: {
    name: 'Keep as a stamp',
    icon: 'Stamp',
    keys: ['Shift+Z'],
    hint: 'Give the selection a name, to put it down again with the Stamp tool.',
    enabled: hasShape,
    run({ editor, dialog }) {
      const block = editor.selection.value && copySelection(editor.level, editor.selection.value);
      if (block) dialog.value = <StampDialog block={block} />;
    },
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
    run({ editor, layout }) {
      const isIdle = !editor.gesture.value && !editor.selection.value && !editor.linking.value;
      if (isIdle && layout.value === 'full') layout.value = 'view';
      editor.deselect();
    },
  },
  raise: {
    name: 'Raise the selection',
    keys: ['PageUp'],
    enabled: hasShape,
    run: ({ editor }) => step(editor, 1),
  },
  lower: {
    name: 'Lower the selection',
    keys: ['PageDown'],
    enabled: hasShape,
    run: ({ editor }) => step(editor, -1),
  },
  storeyUp: { name: 'Show the storey above', keys: [']'], run: ({ editor }) => climb(editor, 1) },
  storeyDown: {
    name: 'Show the storey below',
    keys: ['['],
    run: ({ editor }) => climb(editor, -1),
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
    run({ layout }) {
      layout.value = layout.value === 'map' ? 'view' : 'map';
    },
  },
  fillWindow: {
    name: 'Fill the window with the 3D view',
    icon: 'Expand',
    keys: ['4'],
    run({ layout }) {
      layout.value = layout.value === 'full' ? 'map' : 'full';
      document.querySelector<HTMLElement>('.preview .surface')?.focus();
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
    hint: 'Open a level or a game as a new project, or add pictures and sounds to this one.',
    run: (app) => openPicked(app),
  },
  save: { name: 'Save as a zip', keys: ['Ctrl+S'], run: ({ editor }) => saveZip(editor) },
  export: {
    name: 'Export',
    icon: 'Export',
    keys: ['Ctrl+E'],
    hint: 'Save a game in one HTML file, a zip for itch.io, a link, a zip or JSON.',
    run({ dialog }) {
      dialog.value = <ExportDialog />;
    },
  },
  help: {
    name: 'Help',
    icon: 'Help',
    keys: ['?', 'F1'],
    anywhere: true,
    run({ dialog }): void {
      dialog.value = <HelpDialog commands={Object.values<Command>(COMMANDS)} />;
    },
  },
} satisfies Record<string, Command>;

function step(editor: Editor, steps: number): void {
  const { value: selection } = editor.selection;
  if (selection?.kind === 'cells') editor.edit(() => raise(editor, selection.area, steps));
  if (selection?.kind === 'prisms')
    editor.edit((document) =>
      raiseFlats(document, { kind: 'top', prisms: selection.prisms }, steps * NOTCH),
    );
}

/** Steps through the storeys. Above the highest is the view of them all. */
function climb({ level, storey }: Editor, way: 1 | -1): void {
  const storeys = storeysOf(level);
  const now = storey.value ?? Infinity;
  storey.value =
    way > 0 ? storeys.find((z) => z > now) : (storeys.findLast((z) => z < now) ?? storey.value);
}
