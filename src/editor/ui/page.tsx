import type { JSX } from 'preact';
import { useApp } from '../app.ts';
import { Inspector } from '../inspector/inspector.tsx';
import { MapView } from '../map/map-view.tsx';
import { PreviewView } from '../preview/preview-view.tsx';
import { StatusBar, StorageAlert, TopBar } from './bars.tsx';
import { Notices } from './notices.tsx';
import { PlayView } from './play.tsx';
import { Sidebar } from './sidebar.tsx';
import { Tooltip } from './tooltip.tsx';

/** The whole page. */
export function Page(): JSX.Element {
  const { playing, swapped, dialog } = useApp();
  return (
    <>
      <div class="app" inert={playing.value !== undefined}>
        <TopBar />
        <main class={swapped.value ? 'swapped' : ''}>
          <Sidebar />
          <MapView />
          <PreviewView />
          <Inspector />
        </main>
        {!dialog.value && <Notices />}
        <StorageAlert />
        <StatusBar />
      </div>
      {playing.value && <PlayView start={playing.value} />}
      {dialog.value}
      <Tooltip />
    </>
  );
}
