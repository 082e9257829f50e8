// The question before something that is in use is taken away.

import type { App } from '../app.ts';
import type { Project } from '../document/project.ts';
import { ConfirmDialog } from '../ui/dialog.tsx';
import { isFirstOfItsName, removeLevel } from './levels.ts';
import { describeLostOrders } from './rows/lost-orders.ts';
import { describeUses, type Named } from './uses.ts';

/** The heading of a question, such as `Delete “ghost”?`. */
interface Title {
  action: 'Delete' | 'Remove' | 'Reset';
  name: string;
}

/** An edit that touches only the project that it is given. */
type Change = (project: Project) => void;

/** Some uses as one phrase. */
function listed(uses: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(uses);
}

/** Deletes something as one step. If it is in use, it first tells where, and asks. */
export function deleteAfterAsking(app: App, named: Named, remove: Change): void {
  const { project } = app.editor;
  const orders = named.kind === 'behaviours' ? describeLostOrders(project, remove) : [];
  const uses = [...orders, ...describeUses(project, named)];
  const text =
    uses.length > 0 && `It is used by ${listed(uses)}. It will be taken out of them all.`;
  removeAfterAsking(app, { action: 'Delete', name: named.name, text }, () => remove(project));
}

/** Changes the rows as one step. It asks first if a state would go that a trigger orders. */
export function changeRowsAfterAsking(app: App, title: Title, change: Change): void {
  const { project } = app.editor;
  const orders = describeLostOrders(project, change);
  const text =
    orders.length > 0 &&
    `A state that will be gone is ordered by ${listed(orders)}. Those actions go with it.`;
  removeAfterAsking(app, { ...title, text }, () => change(project));
}

/** Removes the open level as one step. It asks first, unless the level is blank and nothing goes to it. */
export function removeLevelAfterAsking(app: App): void {
  const { editor } = app;
  const { project, level } = editor;
  const { name, cells, tiles, triggers } = level;
  const uses = isFirstOfItsName(project, level)
    ? describeUses(project, { kind: 'level', name })
    : [];
  const isBuilt = triggers.length > 0 || cells.some((tile) => !tiles[tile].solid);
  const words = [
    isBuilt && 'All that is built in it goes with it.',
    uses.length > 0 &&
      `It is used by ${listed(uses)}. An action that goes to it will end its own level instead.`,
  ];
  const text = words.filter(Boolean).join(' ');
  removeAfterAsking(app, { action: 'Remove', name: name || 'Untitled', text }, () =>
    removeLevel(editor),
  );
}

/** Takes something away as one step. With a `text`, it asks first. */
function removeAfterAsking(
  { editor, dialog }: App,
  { action, name, text }: Title & { text: string | false },
  remove: () => void,
): void {
  const run = (): void => {
    // The selected thing may be among those that go.
    editor.deselect();
    editor.edit(remove);
  };
  if (!text) run();
  else {
    dialog.value = (
      <ConfirmDialog title={`${action} “${name}”?`} action={action} onConfirm={run}>
        {text} Undo brings it back.
      </ConfirmDialog>
    );
  }
}
