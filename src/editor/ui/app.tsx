import type { JSX } from 'preact';
import { Inspector } from '../inspector/inspector.tsx';
import { MapView } from '../map/map-view.tsx';
import { PreviewView } from '../preview/preview-view.tsx';
import { useWorkbench } from '../workbench.ts';
import { StatusBar, StorageAlarm, TopBar } from './bars.tsx';
import { Notices } from './notices.tsx';
import { PlayView } from './play.tsx';
import { Sidebar } from './sidebar.tsx';
import { Tooltip } from './tooltip.tsx';

/** The whole page. */
export function App(): JSX.Element {
  const { playing, swapped, dialog } = useWorkbench();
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
        <StorageAlarm />
        <StatusBar />
      </div>
      {playing.value && <PlayView start={playing.value} />}
      {dialog.value ?? <Notices />}
      <Tooltip />
    </>
  );
}
