import { readFileSync } from 'node:fs';
import { loadLevel } from '../../src/formats/index.ts';

/** One of the small levels in this folder, each of which shows one rule. */
export function openFault(name) {
  return loadLevel(name, new Map([[name, readFileSync(`tests/faults/${name}`)]]));
}
