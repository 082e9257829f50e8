// The classic scene, read from the files in tests/baseline.

import { fromBase64 } from '@exodus/bytes/base64.js';
import cameras from '../../tests/baseline/classic/cameras.json';
import ceiling from '../../tests/baseline/classic/ceiling.png?base64';
import text from '../../tests/baseline/classic/classic.cub?raw';
import east from '../../tests/baseline/classic/east.png?base64';
import floor from '../../tests/baseline/classic/floor.png?base64';
import north from '../../tests/baseline/classic/north.png?base64';
import south from '../../tests/baseline/classic/south.png?base64';
import urn from '../../tests/baseline/classic/urn.png?base64';
import west from '../../tests/baseline/classic/west.png?base64';
import type { Camera } from '../engine/index.ts';

export const CLASSIC_TEXT: string = text;
export const CLASSIC_CAMERAS: readonly Camera[] = cameras;

/** Its images, by the names that the scene gives them. */
export function classicImages(): Map<string, Uint8Array> {
  return new Map(
    Object.entries({ ceiling, east, floor, north, south, urn, west }).map(([name, base64]) => [
      `${name}.png`,
      fromBase64(base64),
    ]),
  );
}
