// From a key that is pressed anywhere on the page to its command or tool.

import { COMMANDS, type Command } from './commands.tsx';
import { TOOLS } from './tools/index.ts';
import type { Workbench } from './workbench.ts';

/** The chords that belong to the editor even while a field is being typed in. */
const ALWAYS = ['Ctrl+S', 'Ctrl+O', 'Ctrl+E', 'F1'];

/** Runs the command, or picks the tool, that a key stands for. */
export function pressKey(workbench: Workbench, event: KeyboardEvent): void {
  const { editor, dialog, playing } = workbench;
  if (event.defaultPrevented || event.altKey || dialog.value || playing.value) return;
  const chord = chordOf(event);
  const target = event.target as HTMLElement;
  const typing = target.matches('textarea, input:is([type=text], [type=number])');
  if (typing && chord === 'Escape') target.blur();
  const choosing = target.matches('select') && !chord.startsWith('Ctrl+');
  if ((typing || choosing) && !ALWAYS.includes(chord)) return;
  const command = Object.values<Command>(COMMANDS).find(({ keys }) => keys.includes(chord));
  const tool = TOOLS.find(({ key }) => key === chord);
  if (tool) editor.pick(tool);
  else if (command && (command.enabled?.(editor) ?? true))
    void workbench.attempt(() => command.run(workbench));
  else return;
  event.preventDefault();
}

/** A key by what is printed on it, or by its place where that is not a Latin letter. */
function chordOf({ key = '', code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const letter = /^[a-z]$/i.test(key)
    ? key.toUpperCase()
    : /^\p{L}$/u.test(key) && /^Key(.)$/.exec(code)?.[1];
  return `${ctrlKey || metaKey ? 'Ctrl+' : ''}${letter && shiftKey ? 'Shift+' : ''}${letter || key}`;
}
