import { LevelError } from '../../../src/engine/level/diagnostics.ts';
import { loadPack } from '../../../src/formats/index.ts';
import { comparable, filesOf } from '../fixtures.ts';
import { cellarFiles } from '../packs.ts';

export const openPack = (changes?, options?) =>
  loadPack('pack.json', filesOf(cellarFiles(changes)), options);
export const warningsOf = (pack) => [pack, ...pack.levels].flatMap(({ warnings }) => warnings);
export const saidOf = (loading) =>
  loading.then(warningsOf, (error) =>
    error instanceof LevelError ? error.diagnostics : Promise.reject(error),
  );

/** All that a pack means. */
export const meaningOf = ({ levels, textures, warnings, ...fields }) => ({
  ...fields,
  levels: levels.map(comparable),
  textures: comparable({ tiles: [], cells: [], textures, warnings }).textures,
});
