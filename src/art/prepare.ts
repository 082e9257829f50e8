// Gets built-in textures ready without blocking the page for long.

import { LongTask } from '../engine/level/long-task.ts';
import { nextTask } from '../engine/level/next-task.ts';
import { isUnpainted, paintStep, supplyTexture } from './catalogue.ts';
import { onArtProgress, preparation } from './preparation.ts';

/** The names that have been asked for since there was last nothing to prepare. */
const requested = new Set<string>();

/**
 * Gets the built-in textures among `names` ready, so that `builtinTexture` returns them at once.
 * Other names are ignored. Painting is divided into short tasks. `onProgress` listens as
 * for `onArtProgress`, until this call resolves.
 */
export async function prepareBuiltinTextures(
  names: Iterable<string>,
  onProgress?: (done: number) => void,
): Promise<void> {
  const needed = [...new Set(names)].filter(isUnpainted);
  if (needed.length === 0) return;
  for (const name of needed) requested.add(name);
  const stopListening = onArtProgress((done) => onProgress?.(done));
  try {
    await preparation.source?.(needed, (name, texture) => {
      supplyTexture(name, texture);
      reportProgress();
    });
    for (const name of needed) {
      if (isUnpainted(name)) await nextTask();
      await new LongTask(stepsOfPainting(name)).done;
      reportProgress();
    }
  } finally {
    stopListening();
  }
}

function* stepsOfPainting(name: string): Generator<void> {
  for (; isUnpainted(name); yield) paintStep(name);
}

function reportProgress(): void {
  if (requested.size === 0) return;
  const done = 1 - [...requested].filter(isUnpainted).length / requested.size;
  if (done === 1) requested.clear();
  for (const listener of preparation.listeners) listener(done);
}
