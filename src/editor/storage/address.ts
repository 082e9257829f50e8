// The page's address names the open project and level, so a reload brings each tab back to its own.

import { effect } from '@preact/signals';
import { Refusal } from '../document/document.ts';
import type { Editor } from '../editor.ts';
import { explainFailure, type Projects } from './projects.ts';

/** The key in a tab's session storage for the project that holds what it had not saved as it closed. */
const RECOVERY = 'bandcast-editor-recovery';

/** A project's id, and the index of one of its levels. */
export interface Address {
  id: string | null;
  shown: number;
}

/** What the address names now. */
export function readAddress(): Address {
  const fields = new URLSearchParams(location.hash.slice(1));
  return { id: fields.get('project'), shown: Number(fields.get('show') ?? 1) - 1 };
}

/** Whether the address is that of a shared link, which carries a level. */
export function isSharedLink(): boolean {
  return location.hash.startsWith('#level=');
}

/** Makes the address name the open project and level. */
export function writeAddress({ levelIndex }: Editor, { header }: Projects): void {
  const id = header.value?.id;
  const hash = id ? `#project=${id}${levelIndex > 0 ? `&show=${levelIndex + 1}` : ''}` : '';
  if (hash !== location.hash) history.replaceState(null, '', hash || location.pathname);
}

/** Opens the project that the address names, or with none the last one that was edited. */
export async function resumeProject(editor: Editor, projects: Projects): Promise<void> {
  try {
    const headers = await projects.list();
    const { id, shown } = readAddress();
    const recovery = takeRecovery();
    const wanted = headers.find((header) => header.id === recovery)?.id ?? id ?? headers[0]?.id;
    if (wanted === undefined) return;
    await projects.open(wanted, shown);
    const { origin, revision } = projects.header.value ?? {};
    if (origin === 'closed tab' && revision === 1) {
      editor.notice.value = {
        text: 'This was recovered from a tab that closed in mid-edit. The last full save is under Projects.',
      };
    }
  } catch (error) {
    const text =
      error instanceof Refusal
        ? error.message
        : `${explainFailure(error)} Export your work to keep it.`;
    editor.notice.value = { text, warning: true };
  }
}

/** Keeps the address up to date, and the project safe when the tab is left, closed or reloaded. */
export function trackProject(editor: Editor, projects: Projects): void {
  effect(() => {
    // A link stays in the address until its level is stored, so that a reload can try it again.
    if (projects.header.value || !isSharedLink()) writeAddress(editor, projects);
  });
  addEventListener('beforeunload', (event) => {
    leaveField();
    if (projects.unsaved.value) event.preventDefault();
  });
  addEventListener('pagehide', () => {
    leaveField();
    const id = projects.saveRecovery();
    if (id) sessionStorage?.setItem(RECOVERY, `${id} ${location.hash}`);
  });
  // A page that comes back from the back-forward cache still has its work.
  addEventListener(
    'pageshow',
    ({ persisted }) => persisted && projects.header.value && takeRecovery(),
  );
  const stop = effect(() => {
    if (!projects.header.value) return;
    // Without this, a browser clears the projects when it is short of space. It may refuse.
    navigator.storage?.persist().catch(() => {});
    queueMicrotask(() => stop());
  });
}

/** A new name takes effect only when its field is left. */
function leaveField(): void {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}

/** The id of this tab's recovered project, if the tab has come back to the address that it left. */
function takeRecovery(): string | undefined {
  const [id, hash] = sessionStorage?.getItem(RECOVERY)?.split(' ') ?? [];
  sessionStorage?.removeItem(RECOVERY);
  return hash === location.hash ? id : undefined;
}
