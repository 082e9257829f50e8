// Which object is the start, in a map where none has the class `start`.

import { looksLikeStart } from '../shared/cells/start.ts';
import type { MapObject } from './objects.ts';
import { fold } from './properties.ts';

/** What other engines' maps call the start, folded. */
const USUAL_NAME = /^(player1?|(player)?(start|spawn)(point|position)?)$/;

/** Whether an object's class, or its name if it has no class, is a usual name for the start. */
export function hasUsualStartName({ className, name }: MapObject): boolean {
  return USUAL_NAME.test(fold(className || name));
}

/** The likeliest start among some objects, by their own names and then by those of their layers. */
export function guessStart(objects: readonly MapObject[]): MapObject | undefined {
  return (
    objects.find(hasUsualStartName) ??
    objects.find(({ className, name }) => looksLikeStart(`${className} ${name}`)) ??
    objects.find(({ className, name, layer }) => !className && !name && looksLikeStart(layer.name))
  );
}
