import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { tileAt } from '../../engine/index.ts';
import { isClosed } from '../../engine/level/cells.ts';
import { COMMANDS } from '../commands.tsx';
import { CommandButton } from '../ui/buttons.tsx';
import { useWorkbench } from '../workbench.ts';
import { showPreview } from './preview-canvas.ts';
import { drivePreview } from './preview-input.ts';

/** The level as a player would see it. */
export function PreviewView(): JSX.Element {
  const workbench = useWorkbench();
  const { editor, reviewer } = workbench;
  const surface = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const fault = useSignal<string | undefined>();
  useLayoutEffect(() => {
    const stopDrawing = showPreview(canvas.current as HTMLCanvasElement, editor, (message) => {
      fault.value = message;
    });
    const stopListening = drivePreview(surface.current as HTMLElement, workbench);
    return () => {
      stopDrawing();
      stopListening();
    };
  }, [workbench]);

  const excuse = useComputed(() => {
    const { x, y } = editor.eye.value;
    if (fault.value) return `The 3D view cannot be drawn. ${fault.value}`;
    if (!isClosed(tileAt(editor.level, x, y))) return undefined;
    return reviewer.review.value?.has.floor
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
      {excuse ? (
        <p class="excuse">{excuse}</p>
      ) : (
        <span class="caption">Drag to look · wheel or arrows to walk · click to select</span>
      )}
      <div class="corner">
        <CommandButton command={COMMANDS.swapViews} />
      </div>
    </section>
  );
}
