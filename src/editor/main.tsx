// Starts the editor's page, and ties it to the window: keys, drops, the address, and closing.

import { effect } from '@preact/signals';
import { render } from 'preact';
import { filesOfDrop } from '../game/ui/files.ts';
import { isolateSite, storeSite } from '../site/offline/page.ts';
import type { Point } from './document/areas.ts';
import { Refusal } from './document/document.ts';
import { pressKey } from './keyboard.ts';
import { toMap } from './map/viewport.ts';
import { explainFailure } from './storage/projects.ts';
import { leaveProject, openFiles, openLink } from './transfer/opening.tsx';
import { App } from './ui/app.tsx';
import { pixelOf } from './ui/events.ts';
import { Workbench, WorkbenchContext } from './workbench.ts';

/** Milliseconds within which a page that closed and one that opens are taken for a reload. */
const RELOAD = 60_000;

const workbench = new Workbench();
const { editor, projects } = workbench;
const page = document.documentElement;

/** The address names the open project, so each tab comes back to its own. */
function projectInAddress(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get('project');
}

async function resume(): Promise<void> {
  try {
    const headings = await projects.list();
    const named = headings.find(({ id }) => id === projectInAddress());
    // Work rescued as a page closed is newer than the project that the address still names.
    const [latest] = headings;
    const rescued =
      latest?.origin === 'closed tab' &&
      latest.revision === 1 &&
      Date.now() - latest.modified < RELOAD;
    const heading = rescued ? latest : (named ?? latest);
    if (heading) await projects.open(heading.id);
    if (heading?.origin === 'closed tab' && heading.revision === 1) {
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

function placeOfDrop(event: DragEvent): Point | undefined {
  const map = (event.target as Element).closest?.('.map .surface');
  return map ? toMap(workbench.viewport.view.value, pixelOf(map, event)) : undefined;
}

function listen(): void {
  addEventListener('keydown', (event) => pressKey(workbench, event));
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    page.classList.add('dropping');
  });
  addEventListener('dragleave', () => page.classList.remove('dropping'));
  addEventListener('drop', (event) => {
    page.classList.remove('dropping');
    const { dataTransfer } = event;
    if (!dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (workbench.playing.value) return;
    const onto = placeOfDrop(event);
    void workbench.attempt(async () => openFiles(workbench, await filesOfDrop(dataTransfer), onto));
  });
  addEventListener('hashchange', () => {
    const id = projectInAddress();
    if (location.hash.startsWith('#level='))
      void workbench.attempt(() => openLink(workbench, location.hash));
    else if (id) void workbench.attempt(() => leaveProject(workbench, () => projects.open(id)));
  });
  addEventListener('focus', () => void workbench.attempt(() => projects.follow()));
  addEventListener('beforeunload', (event) => {
    if (projects.unsaved.value) event.preventDefault();
  });
  addEventListener('pagehide', () => projects.rescue());
}

const arrival = location.hash;
void isolateSite();
await resume();
listen();
if (arrival.startsWith('#level=')) void workbench.attempt(() => openLink(workbench, arrival));
effect(() => {
  const id = projects.heading.value?.id ?? null;
  if (id !== projectInAddress())
    history.replaceState(null, '', id ? `#project=${id}` : location.pathname);
});
effect(() => {
  const title = `${editor.level.name || 'Untitled'} · Bandcast editor`;
  if (document.title !== title) document.title = title;
});
render(
  <WorkbenchContext.Provider value={workbench}>
    <App />
  </WorkbenchContext.Provider>,
  document.body,
);
void storeSite();
