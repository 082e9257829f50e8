import { type Files, filesOfDrop } from './files.ts';

/** Marks `element` while files are dragged over it, and calls `onDrop` when they are dropped. */
export function watchDrops(element: HTMLElement, onDrop: (reading: Promise<Files>) => void): void {
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    element.classList.toggle('dropping', event.type === 'dragover');
    if (event.type !== 'drop') return;
    const reading = filesOfDrop(event.dataTransfer);
    // A failure must not count as unhandled before `onDrop` comes to wait for it.
    reading.catch(() => {});
    element.focus();
    onDrop(reading);
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    element.addEventListener(type, onDrag);
  }
}
