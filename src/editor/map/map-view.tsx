import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useApp } from '../app.ts';
import { COMMANDS } from '../commands.tsx';
import { CommandButton } from '../ui/buttons.tsx';
import { Icon } from '../ui/icons.tsx';
import { showMap, showsCeilings } from './map-canvas.ts';
import { listenToMap } from './map-input.ts';
import { Overlay } from './overlay.tsx';
import { StoreySelector } from './storey-selector.tsx';

/** The level from above, where the tools are used. */
export function MapView(): JSX.Element {
  const { editor, viewport, checker } = useApp();
  const surface = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = surface.current as HTMLElement;
    const sizes = new ResizeObserver(() =>
      viewport.resize(element.clientWidth, element.clientHeight),
    );
    sizes.observe(element);
    const stops = [
      () => sizes.disconnect(),
      showMap(canvas.current as HTMLCanvasElement, editor, viewport),
      listenToMap(element, editor, viewport),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [editor, viewport]);

  const untouched = checker.result.value?.has.floor === false && !editor.gesture.value;
  return (
    <section class="map view">
      <div
        ref={surface}
        class="surface"
        role="application"
        aria-label="Map"
        aria-description="The arrow keys move the cursor. Enter presses the tool, and again lets go."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys of its own
        tabIndex={0}
        data-tool={editor.tool.value.name}
      >
        <canvas ref={canvas} />
        <Overlay />
      </div>
      {untouched && editor.document.revision.value === 0 && (
        <div class="welcome">
          <Icon name="Room" />
          <h2>Drag here to draw your first room</h2>
          <p>Or drop a level to open it: .json, .zip, .cub, .txt, Tiled or an exported game.</p>
        </div>
      )}
      {showsCeilings(editor) && <span class="caption">Showing ceilings</span>}
      <div class="map-bar">
        <StoreySelector />
        <CommandButton command={COMMANDS.zoomOut} />
        <CommandButton command={COMMANDS.zoomIn} />
        <CommandButton command={COMMANDS.fit} />
      </div>
    </section>
  );
}
