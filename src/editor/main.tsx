// Starts the editor's page, and listens to the window for keys, drops and changes of address.

import { effect } from '@preact/signals';
import { render } from 'preact';
import { filesOfDrop } from '../game/ui/files.ts';
import { isolateSite, storeSite } from '../site/offline/page.ts';
import { App, AppContext } from './app.ts';
import type { Point } from './document/areas.ts';
import { watchLoading } from './failures.ts';
import { pressKey } from './keyboard.ts';
import { toMap } from './map/viewport.ts';
import { pointerAt } from './preview/pointer.ts';
import {
  isSharedLink,
  readAddress,
  resumeProject,
  trackProject,
  writeAddress,
} from './storage/address.ts';
import { leaveProject, openFiles, openLink } from './transfer/opening.tsx';
import { pixelOf } from './ui/events.ts';
import { Page } from './ui/page.tsx';
import { dropStrayClicks } from './ui/stray-clicks.ts';

const app = new App();
const { editor, projects } = app;
const page = document.documentElement;

function placeOfDrop(event: DragEvent): Point | undefined {
  const surface = (event.target as Element).closest?.('.surface');
  if (!surface) return undefined;
  const pixel = pixelOf(surface, event);
  if (surface.matches('.map *')) return toMap(app.viewport.view.value, pixel);
  return pointerAt(editor.level, app.view.aimAt(pixel), false);
}

function listen(): void {
  dropStrayClicks();
  addEventListener('keydown', (event) => pressKey(app, event));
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
    if (app.playing.value) return;
    const onto = placeOfDrop(event);
    const pose = (event.target as Element).closest?.<HTMLElement>('[data-pose]')?.dataset.pose;
    void app.attempt(async () => openFiles(app, await filesOfDrop(dataTransfer), onto, pose));
  });
  addEventListener('hashchange', () => void app.attempt(openAddress));
  addEventListener('focus', () => void followOtherTabs().catch((error) => app.report(error)));
}

/** Loads what another tab has saved. An open dialog is then about what is no longer shown. */
async function followOtherTabs(): Promise<void> {
  if (await app.projects.refresh()) app.dialog.value = undefined;
}

/** Opens what has been typed or pasted into the address bar. */
async function openAddress(): Promise<void> {
  const { hash } = location;
  const { id, shown } = readAddress();
  const isLink = isSharedLink();
  // If nothing opens, the address must still name the open project.
  writeAddress(editor, projects);
  if (isLink) await openLink(app, hash);
  else if (id) await leaveProject(app, () => projects.open(id, shown));
}

watchLoading();
void isolateSite();
if (isSharedLink()) await app.attempt(() => openLink(app, location.hash));
else await resumeProject(editor, projects);
listen();
trackProject(editor, projects);
effect(() => {
  const title = `${editor.level.name || 'Untitled'} · Bandcast editor`;
  if (document.title !== title) document.title = title;
});
document.getElementById('loading')?.remove();
render(
  <AppContext.Provider value={app}>
    <Page />
  </AppContext.Provider>,
  document.body,
);
void storeSite();
