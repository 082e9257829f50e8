// The question before something that is in use is taken away.

import type { App } from '../app.ts';
import { ConfirmDialog } from '../ui/dialog.tsx';
import { removeLevel } from './levels.ts';
import { describeUses, type Named } from './uses.ts';

/** What is asked. With no `text`, nothing is. */
interface Question {
  action: 'Delete' | 'Remove' | 'Reset';
  name: string;
  text: string | undefined;
}

/** Some uses as one phrase. */
function listed(uses: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(uses);
}

/** Deletes something as one step. If it is in use, it first tells where, and asks. */
export function deleteAfterAsking(app: App, named: Named, remove: () => void): void {
  const uses = describeUses(app.editor.project, named);
  const text =
    uses.length > 0
      ? `It is used by ${listed(uses)}. It will be taken out of them all.`
      : undefined;
  removeAfterAsking(app, { action: 'Delete', name: named.name, text }, remove);
}

/** Removes the open level as one step. It asks first, unless the level is blank and nothing goes to it. */
export function removeLevelAfterAsking(app: App): void {
  const { editor } = app;
  const { name, cells, tiles, triggers } = editor.level;
  const uses = describeUses(editor.project, { kind: 'level', name });
  const isBuilt = triggers.length > 0 || cells.some((tile) => !tiles[tile].solid);
  const words = [
    isBuilt && 'All that is built in it goes with it.',
    uses.length > 0 &&
      `It is used by ${listed(uses)}. An action that goes to it will end its own level instead.`,
  ];
  const text = words.filter(Boolean).join(' ') || undefined;
  removeAfterAsking(app, { action: 'Remove', name: name || 'Untitled', text }, () =>
    removeLevel(editor),
  );
}

/** What to say before states go that some triggers order, if any do. */
export function warningOfOrders(uses: readonly string[]): string | undefined {
  if (uses.length === 0) return undefined;
  return `A state that will be gone is ordered by ${listed(uses)}. Those actions go with it.`;
}

/** Takes something away as one step, once a question is answered. */
export function removeAfterAsking(
  { editor, dialog }: App,
  { action, name, text }: Question,
  remove: () => void,
): void {
  const run = (): void => {
    // The selected thing may be among those that go.
    editor.deselect();
    editor.edit(remove);
  };
  if (text === undefined) run();
  else {
    dialog.value = (
      <ConfirmDialog title={`${action} “${name}”?`} action={action} onConfirm={run}>
        {text} Undo brings it back.
      </ConfirmDialog>
    );
  }
}
