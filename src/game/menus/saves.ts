import { el } from '../dom.ts';
import { downloadFile } from '../files.ts';
import { pickAndOpen } from '../flow/opening.ts';
import { fileNameOf, loadSave } from '../flow/saving.ts';
import { icon } from '../icons.ts';
import type { Shell } from '../shell.ts';
import type { SaveEntry, Saves } from '../storage/saves.ts';
import { errorMenu } from './report.ts';
import { button, first, panel } from './widgets.ts';

function rowOf(
  shell: Shell,
  saves: Saves,
  { slot, kind, levelName, savedAt }: SaveEntry,
): HTMLElement {
  const { menus } = shell;
  const when = new Date(savedAt).toLocaleString(undefined, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const attempt = (act: () => Promise<void>) => (): Promise<void> =>
    act().catch((error) => menus.push(errorMenu('The save cannot be reached', error, menus.pop)));
  const tool = (name: 'download' | 'remove', title: string, onclick: () => void): HTMLElement =>
    el('button', { className: 'tool', title, ariaLabel: title, onclick }, icon(name));
  const download = attempt(async () =>
    downloadFile(fileNameOf(levelName, 'save'), await saves.read(slot)),
  );
  const remove = attempt(async () => {
    await saves.remove(slot);
    row.remove();
    menus.pop();
  });
  const confirm = (): void => {
    const foot = [button('Delete', remove), first(button('Keep', menus.pop))];
    menus.push({
      element: panel('Delete this save?', [el('p', {}, `${levelName}, ${when}`)], foot),
    });
  };
  const row = el(
    'div',
    'row',
    button(levelName, () => loadSave(shell, slot), `${kind} · ${when}`),
    tool('download', 'Write to a file', download),
    tool('remove', 'Delete', confirm),
  );
  return row;
}

/** Opens the list of saves, newest first. */
export async function showSaves(shell: Shell): Promise<void> {
  const { saves, menus } = shell;
  const rows = saves ? (await saves.list()).map((entry) => rowOf(shell, saves, entry)) : [];
  const body = rows.length > 0 ? rows : [el('p', {}, 'There are no saves in this browser.')];
  const foot = [button('Open a file', () => pickAndOpen(shell)), button('Back', menus.pop)];
  menus.push({ element: panel('Load game', body, foot, 'wide') });
}
