// A level's cells while layers and objects are applied to them in turn, and the tiles that result.

import { internTile } from '../../engine/level/cells.ts';
import { createTile, type Tile } from '../../engine/level/tile.ts';
import type { Spend } from '../shared/reading/refusal.ts';
import type { Entry } from './parse/entry.ts';
import { fold } from './properties.ts';
import { type CELL, PUSH_CELLS, type Settings } from './values.ts';

/** The settings that layers and objects have given a cell. */
export interface CellSettings extends Settings<typeof CELL> {
  /** Whether the walls layer has a tile here. */
  block?: boolean;
}

/** The classes of tiles and objects that change cells, and the settings of each. */
export const CELL_CLASSES = new Map<string, CellSettings>([
  ['area', {}],
  ['wall', { solid: true }],
  ['door', { door: true }],
  ['pane', { pane: true }],
  ['push', { push: PUSH_CELLS }],
  ['pushwall', { push: PUSH_CELLS }],
  ['lift', {}],
  ['switch', {}],
  ['exit', { exit: true }],
]);

/** The settings of a class and its properties. It warns if the class lacks a property that it needs. */
export function withClass(name: string, settings: CellSettings, owner: Entry): CellSettings {
  const kind = fold(name);
  if (kind === 'lift' && settings.lift === undefined) {
    owner.warn(
      'bad-property',
      'This lift cannot move. Give it the property "to", its other height.',
    );
  } else if (kind === 'switch' && settings.target === undefined) {
    owner.warn('bad-property', 'This switch works nothing. Give it the property "target", a tag.');
  }
  const all = { ...CELL_CLASSES.get(kind), ...settings };
  return hasPanel(all) || all.push ? { solid: false, ...all } : all;
}

/** About the memory that one more kind of cell takes, as settings and then as a tile. */
const KIND_BYTES = 2048;

/** Each cell is an index into a list of kinds, so settings are stored once for each kind. */
export class Plan {
  readonly #cells: Uint32Array;
  readonly #kinds: CellSettings[];
  readonly #spend: Spend;

  constructor(cells: Uint32Array, everywhere: CellSettings, spend: Spend) {
    this.#cells = cells;
    this.#kinds = [everywhere];
    this.#spend = spend;
  }

  /** A function that adds some settings to those of a cell. */
  brush(settings: CellSettings): (cell: number) => void {
    const results = new Map<number, number>();
    let [before, after] = [-1, -1];
    return (cell) => {
      if (this.#cells[cell] !== before) {
        before = this.#cells[cell];
        after = results.get(before) ?? this.#add({ ...this.#kinds[before], ...settings });
        results.set(before, after);
      }
      this.#cells[cell] = after;
    };
  }

  /** Gives the level's tiles, and turns the cells into indexes of those. */
  finish(): Tile[] {
    const cells = this.#cells;
    const plain = this.#kinds.find((kind) => kind.block && !hasPanel(kind));
    const sides = this.#kinds[0].walls ?? plain?.walls;
    const tiles: Tile[] = [];
    const indexes = new Int32Array(this.#kinds.length).fill(-1);
    for (let cell = 0; cell < cells.length; cell++) {
      const kind = cells[cell];
      if (indexes[kind] < 0) indexes[kind] = internTile(tiles, tileOf(this.#kinds[kind], sides));
      cells[cell] = indexes[kind];
    }
    return tiles;
  }

  #add(kind: CellSettings): number {
    this.#spend(KIND_BYTES);
    return this.#kinds.push(kind) - 1;
  }
}

function isDoor({ door, key, remote }: CellSettings): boolean {
  return door ?? Boolean(key ?? remote);
}

function hasPanel(settings: CellSettings): boolean {
  return isDoor(settings) || Boolean(settings.pane);
}

/** `sides` is the texture of steps and of the edge of the map, where nothing else gives one. */
function tileOf(settings: CellSettings, sides: string | undefined): Tile {
  const { block, texture, target, push, lift, key, axis } = settings;
  const isSwitch = target !== undefined;
  const panel = hasPanel(settings);
  const solid = settings.solid ?? (Boolean(block || isSwitch) && !panel && !push);
  const picture = texture ?? (block ? settings.walls : undefined);
  const ownWalls = panel ? (block ? undefined : settings.walls) : (picture ?? settings.walls);
  const walls = (isSwitch && !picture ? 'switch' : ownWalls) ?? sides;
  const thrown = settings.thrownTexture ?? (walls === 'switch' ? 'switch-on' : walls);
  const anywhere = {
    walls,
    switch: isSwitch ? { target, texture: thrown as string } : undefined,
    ...pick(settings, 'floor', 'ceiling', 'exit', 'message'),
  };
  if (solid) return createTile(given({ ...anywhere, solid }));
  const door = {
    texture: picture ?? (key ? `door-${key}` : 'door'),
    ...pick(settings, 'jamb', 'axis', 'key', 'open', 'remote'),
  };
  return createTile(
    given({
      ...anywhere,
      ...pick(settings, 'ceilingTexture', 'sky', 'upper', 'tag', 'damage'),
      floorTexture: settings.floorTexture ?? (settings.exit ? 'exit-pad' : undefined),
      door: isDoor(settings) ? door : undefined,
      pane: panel && !isDoor(settings) ? given({ texture: picture ?? 'bars', axis }) : undefined,
      push: push && !panel ? { cells: push } : undefined,
      lift: lift === undefined ? undefined : { to: lift },
    }),
  );
}

/** The fields of some settings that have these names and a value. */
export function pick<From extends object, Name extends keyof From>(
  from: From,
  ...names: Name[]
): Pick<From, Name> {
  return given(Object.fromEntries(names.map((name) => [name, from[name]]))) as Pick<From, Name>;
}

function given<Fields extends object>(fields: Fields): Fields {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as Fields;
}
