import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { tileAt } from '../../engine/index.ts';
import { isClosed } from '../../engine/level/cells.ts';
import { useApp } from '../app.ts';
import { COMMANDS } from '../commands.tsx';
import { CommandButton } from '../ui/buttons.tsx';
import { showPreview } from './preview-canvas.ts';
import { listenToPreview } from './preview-input.ts';

/** The level as a player would see it. */
export function PreviewView(): JSX.Element {
  const app = useApp();
  const { editor, checker } = app;
  const surface = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const fault = useSignal<string | undefined>();
  useLayoutEffect(() => {
    const stopDrawing = showPreview(canvas.current as HTMLCanvasElement, editor, (message) => {
      fault.value = message;
    });
    const stopListening = listenToPreview(surface.current as HTMLElement, app);
    return () => {
      stopDrawing();
      stopListening();
    };
  }, [app]);

  const placeholder = useComputed(() => {
    const { x, y } = editor.eye.value;
    if (fault.value) return `The 3D view cannot be drawn. ${fault.value}`;
    if (!isClosed(tileAt(editor.level, x, y))) return undefined;
    return checker.result.value?.has.floor
      ? 'The camera is inside a wall. Right-click a floor on the map to look from there.'
      : 'Your level will show here as you draw it.';
  }).value;
  return (
    <section class="preview view">
      <div
        ref={surface}
        class="surface"
        role="application"
        aria-label="3D view"
        aria-description="The arrow keys walk and turn. Page Up and Page Down fly."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys of its own
        tabIndex={0}
      >
        <canvas ref={canvas} />
      </div>
      {placeholder ? (
        <p class="placeholder">{placeholder}</p>
      ) : (
        <span class="caption">Drag to look · wheel or arrows to walk · click to select</span>
      )}
      <div class="corner">
        <CommandButton command={COMMANDS.swapViews} />
      </div>
    </section>
  );
}
