// Which tile layers are the walls, the floor, the ceiling and the doors.

import { quote } from '../shared/reading/source-file.ts';
import { type Layer, TILE_BITS } from './parse/map.ts';

/** In the order that they are laid. */
export const SURFACES = ['floor', 'ceiling', 'walls', 'doors'] as const;

/** What a tile layer may stand for. */
export type Surface = (typeof SURFACES)[number];

/** The layers of each surface, from the bottom up. */
export type Surfaces = Record<Surface, Layer[]>;

const HINTS: Record<Surface, RegExp> = {
  walls: /wall|colli|solid|block|obstacle/i,
  floor: /floor|(?<!fore[ _-]?)ground/i,
  ceiling: /ceil|roof/i,
  doors: /(?<!(in|out))door/i,
};

/** Gives each tile layer its surface, and warns of every layer that is guessed at or left out. */
export function chooseSurfaces(layers: readonly Layer[]): Surfaces {
  const surfaces: Surfaces = { floor: [], ceiling: [], walls: [], doors: [] };
  const left = new Set<Layer>();
  for (const layer of layers) {
    const { type, name, entry, offset } = layer;
    const surface = SURFACES.find((each) => each === name.trim().toLowerCase());
    if (type === 'tilelayer') {
      if (surface) surfaces[surface].push(layer);
      else if (layer.chunks.some(({ gids }) => gids.some((gid) => gid & TILE_BITS)))
        left.add(layer);
      if (offset.x || offset.y) {
        entry.warn('ignored-setting', `The offset of the layer ${quote(name)} is ignored.`);
      }
    } else if (type !== 'objectgroup' && type !== 'group') {
      const message = `The layer ${quote(name)} is ignored: only layers of tiles and of objects are used.`;
      entry.warn('ignored-layer', message);
    }
    if (entry.has('tintcolor')) {
      const message = `The tint of the layer ${quote(name)} is ignored.`;
      entry.warn('ignored-setting', message, 'tintcolor');
    }
  }

  const guess = (surface: Surface, layer: Layer | undefined): void => {
    if (!layer || surfaces[surface].length > 0) return;
    surfaces[surface].push(layer);
    left.delete(layer);
    const message = `The layer ${quote(layer.name)} is taken for the ${surface}. Name a layer "${surface}" to choose.`;
    layer.entry.warn('guessed-layer', message);
  };
  for (const [surface, hint] of Object.entries(HINTS)) {
    const hinted = [...left].find(({ name }) => hint.test(name));
    guess(surface as Surface, hinted);
  }
  // People draw the ground first and what stands on it next.
  const shown = (): Layer[] => [...left].filter(({ visible }) => visible);
  if (shown().length > 1 || surfaces.walls.length > 0) guess('floor', shown()[0]);
  guess('walls', shown()[0]);
  for (const { entry, name } of left) {
    const message = `The layer ${quote(name)} is ignored. Name it "walls", "floor", "ceiling" or "doors" to use it.`;
    entry.warn('ignored-layer', message);
  }
  return surfaces;
}
