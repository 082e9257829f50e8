import type { Area } from '../../engine/level/level.ts';
import type { Reading } from '../shared/reading/reading.ts';
import type { Follow } from './parse/links.ts';
import type { TiledMap } from './parse/map.ts';
import type { TileFinder, Tilesets } from './parse/tilesets.ts';
import type { Pictures } from './pictures.ts';
import type { Plan } from './plan.ts';
import type { PropertyReader } from './properties.ts';

/** What the steps from a parsed map to a level share. */
export interface Context {
  reading: Reading;
  map: TiledMap;
  /** The map's cells that the level takes. */
  area: Area;
  plan: Plan;
  follow: Follow;
  tilesets: Tilesets;
  /** For the tile numbers of the map itself: a template has its own. */
  findTile: TileFinder;
  pictures: Pictures;
  properties: PropertyReader;
}
