// A level's cells while layers and objects are applied to them in turn, and the tiles that result.

import { cellAt, internTile } from '../../engine/level/cells.ts';
import { given } from '../../engine/level/given.ts';
import { LIMITS } from '../../engine/level/limits.ts';
import type { Prism } from '../../engine/level/prism.ts';
import type { Cell } from '../../engine/level/scene.ts';
import { findShapeFault } from '../../engine/level/shape-faults.ts';
import { createTile, type Tile } from '../../engine/level/tile.ts';
import type { Spend } from '../shared/reading/refusal.ts';
import { doorTextureFor, isBuiltinKey } from '../shared/textures/textures.ts';
import type { Entry } from './parse/entry.ts';
import { fold } from './properties.ts';
import { type CELL, PUSH_CELLS, type Settings } from './values.ts';

/** The settings that layers and objects have given a cell. */
export interface CellSettings extends Settings<typeof CELL> {
  /** Whether the walls layer has a tile here. */
  block?: boolean;
  /** These add to those that the cell has. */
  prisms?: readonly OwnedPrism[];
}

/** A prism, and the object or tile that a fault in it is told at. */
export interface OwnedPrism {
  prism: Prism;
  owner: Entry;
}

/** The classes of tiles and objects that change cells, and the settings of each. */
export const CELL_CLASSES = new Map<string, CellSettings>([
  ['area', {}],
  ['wall', { solid: true }],
  ['prism', {}],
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
        after = results.get(before) ?? this.#add(this.#kinds[before], settings);
        results.set(before, after);
      }
      this.#cells[cell] = after;
    };
  }

  /** Gives the level's tiles, and turns the cells into indexes of those. */
  finish(width: number): Tile[] {
    const cells = this.#cells;
    const plain = this.#kinds.find((kind) => kind.block && !hasPanel(kind));
    const sides = this.#kinds[0].walls ?? plain?.walls;
    const tiles: Tile[] = [];
    const told = new Set<Entry>();
    const indexes = new Int32Array(this.#kinds.length).fill(-1);
    for (let cell = 0; cell < cells.length; cell++) {
      const kind = cells[cell];
      if (indexes[kind] < 0) {
        const settings = this.#kinds[kind];
        const tile = withPrisms(
          tileOf(settings, sides),
          settings.prisms,
          cellAt({ width }, cell),
          told,
        );
        indexes[kind] = internTile(tiles, tile);
      }
      cells[cell] = indexes[kind];
    }
    return tiles;
  }

  /** The settings that a cell has so far. */
  settingsAt(cell: number): CellSettings {
    return this.#kinds[this.#cells[cell]];
  }

  #add(old: CellSettings, settings: CellSettings): number {
    this.#spend(KIND_BYTES);
    const kind = { ...old, ...settings };
    // One past the limit is enough to tell of it.
    if (old.prisms && settings.prisms)
      kind.prisms = [...old.prisms, ...settings.prisms].slice(0, LIMITS.prisms + 1);
    return this.#kinds.push(kind) - 1;
  }
}

/** A tile with those of some prisms that have no fault. An owner that is in `told` is not told again. */
function withPrisms(
  tile: Tile,
  owned: readonly OwnedPrism[] | undefined,
  { x, y }: Cell,
  told: Set<Entry>,
): Tile {
  if (!owned || tile.solid) return tile;
  const fail = (owner: Entry, code: string, message: string): void => {
    if (told.size < told.add(owner).size) owner.error(code, `Cell ${x},${y}: ${message}`);
  };
  const prisms = owned.flatMap(({ prism, owner }, index) => {
    if (index === LIMITS.prisms)
      fail(
        owner,
        'too-large',
        `A cell takes up to ${LIMITS.prisms} prisms. Draw fewer or simpler shapes here.`,
      );
    const fault = findShapeFault({ ...tile, prisms: [prism] });
    // A long ramp may run into the floor, and a roof into the ceiling.
    const isBuried =
      prism.top === undefined ? prism.bottomSlope : prism.bottom === undefined && prism.topSlope;
    const isInRange = Math.abs(prism.top ?? prism.bottom ?? 0) <= LIMITS.height;
    if (fault && !(isBuried && isInRange)) fail(owner, 'bad-shape', fault.message);
    return fault || index >= LIMITS.prisms ? [] : prism;
  });
  return prisms.length > 0 ? { ...tile, prisms } : tile;
}

/** Many maps have a property `key` that means something else, so only a colour makes a door by itself. */
function isDoor({ door, key = '', remote }: CellSettings): boolean {
  return door ?? (isBuiltinKey(key) || Boolean(remote));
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
    shifts: shiftsOf(settings),
    ...pick(settings, 'floor', 'ceiling', 'tag', 'exit', 'message'),
  };
  if (solid) return createTile(given({ ...anywhere, solid }));
  const door = {
    texture: picture ?? doorTextureFor(key),
    ...pick(settings, 'jamb', 'axis', 'key', 'speed', 'open', 'remote'),
  };
  return createTile(
    given({
      ...anywhere,
      ...pick(settings, 'floorSlope', 'ceilingSlope', 'ceilingTexture', 'sky', 'upper', 'damage'),
      floorTexture: settings.floorTexture ?? (settings.exit ? 'exit-pad' : undefined),
      door: isDoor(settings) ? door : undefined,
      pane: panel && !isDoor(settings) ? given({ texture: picture ?? 'bars', axis }) : undefined,
      push: push && !panel ? { cells: push } : undefined,
      lift: lift === undefined ? undefined : { to: lift },
    }),
  );
}

function shiftsOf({
  shift,
  floorShift: floor,
  ceilingShift: ceiling,
}: CellSettings): Tile['shifts'] {
  const sides = { north: shift, south: shift, east: shift, west: shift };
  return (shift ?? floor ?? ceiling) && given({ ...sides, floor, ceiling });
}

/** The fields of some settings that have these names and a value. */
export function pick<From extends object, Name extends keyof From>(
  from: From,
  ...names: Name[]
): Pick<From, Name> {
  return given(Object.fromEntries(names.map((name) => [name, from[name]]))) as Pick<From, Name>;
}
