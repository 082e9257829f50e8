// From a key that is pressed anywhere on the page to its command or tool.

import type { App } from './app.ts';
import type { Command } from './command.ts';
import { COMMANDS } from './commands.tsx';
import { TOOLS } from './tools/index.ts';

/** The key combinations that belong to the editor even while a field is being typed in. */
const ALWAYS = ['Ctrl+S', 'Ctrl+O', 'Ctrl+E', 'F1'];

/** Runs the command, or picks the tool, that a key stands for. */
export function pressKey(app: App, event: KeyboardEvent): void {
  const { editor, dialog, playing } = app;
  if (event.defaultPrevented || event.altKey || dialog.value || playing.value) return;
  const chord = chordOf(event);
  const target = event.target as HTMLElement;
  const typing = target.matches('textarea, input:is([type=text], [type=number])');
  if (typing && chord === 'Escape') target.blur();
  const command = Object.values<Command>(COMMANDS).find(({ keys }) => keys.includes(chord));
  const run = (chosen: Command): void =>
    void app.attempt(() => {
      if (typing) commitField(target);
      return chosen.run(app);
    });
  if (command === COMMANDS.undo || command === COMMANDS.redo) {
    // The browser's own undo would restore a field's text, but not all else that its edit changed.
    event.preventDefault();
    run(command);
    return;
  }
  const choosing = target.matches('select') && !chord.startsWith('Ctrl+');
  const isForMap = app.workspace.value === 'game' && !command?.anywhere;
  if ((typing || choosing || isForMap) && !ALWAYS.includes(chord)) return;
  const tool = TOOLS.find(({ key }) => key === chord);
  if (tool) editor.pick(tool);
  else if (command && (command.enabled?.(editor) ?? true)) run(command);
  else return;
  event.preventDefault();
}

/** Makes what has been typed a finished edit. A new name takes effect only when its field is left. */
function commitField(field: HTMLElement): void {
  field.blur();
  field.focus();
}

/** Names a key by what is printed on it. A letter that is not Latin is named by its place on the keyboard. */
function chordOf({ key = '', code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const letter = /^[a-z]$/i.test(key)
    ? key.toUpperCase()
    : /^\p{L}$/u.test(key) && /^Key(.)$/.exec(code)?.[1];
  return `${ctrlKey || metaKey ? 'Ctrl+' : ''}${letter && shiftKey ? 'Shift+' : ''}${letter || key}`;
}
