import { el } from '../dom.ts';
import { load } from '../flow/loading.ts';
import { pickAndOpen } from '../flow/picking.ts';
import { icon } from '../icons.ts';
import type { Lobby } from '../lobby.ts';
import { fileNameOf } from '../names.ts';
import type { SaveEntry, Saves } from '../storage/saves.ts';
import { downloadFile } from '../ui/files.ts';
import { errorMenu } from './report.ts';
import { button, first, panel } from './widgets.ts';

function rowOf(
  lobby: Lobby,
  saves: Saves,
  { slot, kind, levelName, savedAt }: SaveEntry,
): HTMLElement {
  const { menus } = lobby;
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
    button(
      levelName,
      () => load(lobby, 'save', (shell) => shell.loadSave(slot)),
      `${kind} · ${when}`,
    ),
    tool('download', 'Write to a file', download),
    tool('remove', 'Delete', confirm),
  );
  return row;
}

/** Opens the list of saves, newest first. */
export async function showSaves(lobby: Lobby): Promise<void> {
  const { saves, menus } = lobby;
  const rows = await saves?.list().then(
    (entries) => entries.map((entry) => rowOf(lobby, saves, entry)),
    ({ message }: Error) => [el('p', {}, `No save can be read. ${message}`)],
  );
  const body = rows?.length ? rows : [el('p', {}, 'There are no saves in this browser.')];
  const foot = [button('Open a file', () => pickAndOpen(lobby)), button('Back', menus.pop)];
  menus.push({ element: panel('Load game', body, foot, 'wide') });
}
