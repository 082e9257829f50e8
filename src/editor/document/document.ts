// A level being edited. Each change is recorded in the project's history, and told to the views.

import { type Signal, signal } from '@preact/signals';
import { type Area, type Level, LIMITS, type Texture, type Tile } from '../../engine/index.ts';
import { indexOf, internTile } from '../../engine/level/cells.ts';
import { findShapeFault } from '../../engine/level/shape-faults.ts';
import { texturesOfTile } from '../../engine/level/tile.ts';
import { resolveTexture } from '../../formats/index.ts';
import { tidy } from '../shapes/planes.ts';
import {
  type Change,
  type Fields,
  type Invalidation,
  type Marker,
  type MarkerList,
  type Markers,
  swap,
} from './changes.ts';
import type { History } from './history.ts';
import { heightAfterMove, thingAfterChange } from './lights.ts';
import { texturesOfTriggers } from './triggers.ts';

/** An edit that cannot be made. Its message is for the user. */
export class Refusal extends Error {}

/** What the levels of a project share. */
export interface Shared {
  readonly history: History;
  readonly textures: Signal<ReadonlyMap<string, Texture>>;
  readonly documents: Signal<readonly LevelDocument[]>;
}

/** A level of a project. All edits of the level go through it. */
export class LevelDocument {
  /** Its `textures` are those that it has used so far. */
  readonly level: Level;
  /** Counts changes, undone ones too. A view that reads it follows the level. */
  readonly revision = signal(0);
  /** The part of the map that each resize so far has kept, oldest first. */
  readonly resizes = signal<readonly Area[]>([]);
  /** Counts the changes to its textures. */
  readonly #textureRevision = signal(0);
  readonly #shared: Shared;
  readonly #watchers = new Set<(invalid: Invalidation) => void>();

  constructor(level: Level, shared: Shared) {
    this.level = level;
    this.#shared = shared;
  }

  /** Calls `watcher` after each change, until the function that it returns is called. */
  watch(watcher: (invalid: Invalidation) => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** Takes back the project's edits since the last mark. */
  revert(): void {
    this.#shared.history.revert();
  }

  /** What a name means in this level, used yet or not. A view that calls it follows that picture. */
  textureOf(name: string): Texture | undefined {
    return this.ownTexture(name) ?? resolveTexture(name);
  }

  /** As `textureOf`, but it does not paint a built-in texture that the level has not used. */
  ownTexture(name: string): Texture | undefined {
    void this.#textureRevision.value;
    const shared = this.#shared.textures.value.get(name);
    return this.level.textures.get(name) ?? shared;
  }

  /** The names of the maker's own pictures, oldest first. A view that calls it follows them. */
  ownPictures(): string[] {
    void this.#textureRevision.value;
    const names = new Set([...this.#shared.textures.value.keys(), ...this.level.textures.keys()]);
    return [...names].filter((name) => !resolveTexture(name));
  }

  /**
   * Replaces the tile of each cell, which is listed once, with what `edit` makes of it. `edit` is
   * called once for each kind of tile. Lights and things follow a floor that moves.
   */
  editCells(indexes: readonly number[], edit: (tile: Tile) => Tile): void {
    const { tiles, cells } = this.level;
    const results: number[] = [];
    this.#carryMarkers(() =>
      this.#writeCells(indexes, (at) => {
        const old = cells[indexes[at]];
        if (results[old] === undefined) {
          const tile = edit(tiles[old]);
          results[old] = tile === tiles[old] ? old : this.intern(tile);
        }
        return results[old];
      }),
    );
  }

  /** As `putCells`, but lights and things follow a floor that moves. */
  reshapeCells(indexes: readonly number[], tiles: readonly Tile[]): void {
    this.#carryMarkers(() => this.putCells(indexes, tiles));
  }

  /** Gives each of some cells its own tile. */
  putCells(indexes: readonly number[], tiles: readonly Tile[]): void {
    const known = new Map([...new Set(tiles)].map((tile) => [tile, this.intern(tile)]));
    this.#writeCells(indexes, (at) => known.get(tiles[at]) as number);
  }

  /** Adds a tile to the level if it is new, with the textures that it names. Gives its index. */
  intern(tile: Tile): number {
    if ((tile.prisms?.length ?? 0) > LIMITS.prisms) {
      throw new Refusal(
        `That would put more than ${LIMITS.prisms} pieces in one cell. Move it a little, or erase something there.`,
      );
    }
    const fault = findShapeFault(tile);
    if (fault) throw new Refusal(fault.message);
    for (const name of texturesOfTile(tile)) this.#need(name);
    return internTile(this.level.tiles, tile);
  }

  /** Adds a thing or a light, and gives its index. */
  add<List extends MarkerList>(list: List, marker: Markers[List]): number {
    const index = this.level[list].length;
    if (index >= LIMITS[list]) {
      throw new Refusal(`A level holds at most ${LIMITS[list].toLocaleString('en')} ${list}.`);
    }
    this.#splice(list, index, 0, [marker]);
    return index;
  }

  update<List extends MarkerList>(list: List, index: number, fields: Partial<Markers[List]>): void {
    const old = this.level[list][index];
    if (differs(old, fields)) this.#splice(list, index, 1, [{ ...old, ...fields }]);
  }

  remove(list: MarkerList, indexes: readonly number[]): void {
    for (const index of indexes.toSorted((a, b) => b - a)) this.#splice(list, index, 1, []);
  }

  set(fields: Fields): void {
    if (fields.sky) this.#need(fields.sky);
    for (const name of texturesOfTriggers(fields.triggers ?? [])) this.#need(name);
    if (fields.cells || differs(this.level, fields)) this.#record({ kind: 'fields', fields });
  }

  /**
   * Adds, replaces or removes a picture of the project, in every level that has it. If this level
   * came with a picture of its own under that name, only that one changes.
   */
  setTexture(name: string, texture: Texture | undefined): void {
    const { history, textures, documents } = this.#shared;
    const builtin = resolveTexture(name);
    const old = textures.peek().get(name) ?? builtin;
    const held = this.level.textures.get(name);
    if (held && held !== old) {
      this.#record({ kind: 'texture', name, texture: texture ?? old });
      return;
    }
    const shared = texture === builtin ? undefined : texture;
    history.setSignal(textures, withEntry(textures.peek(), name, shared));
    for (const document of old ? documents.peek() : []) {
      if (document.level.textures.get(name) === old)
        document.#record({ kind: 'texture', name, texture: texture ?? builtin });
    }
  }

  /** Sets a signal, such as the selection, as a part of the step: undo and redo set it too. */
  setSignal<Value>(signal: Signal<Value>, value: Value): void {
    this.#shared.history.setSignal(signal, value);
  }

  #carryMarkers(change: () => void): void {
    const { level } = this;
    const tileUnder = (marker: Marker): Tile => level.tiles[level.cells[indexOf(level, marker)]];
    const [things, lights] = [level.things.map(tileUnder), level.lights.map(tileUnder)];
    change();
    const lifted = new Map<string, number>();
    things.forEach((old, index) => {
      const thing = level.things[index];
      if (!old?.prisms || old === tileUnder(thing)) return;
      const { z, rise } = thingAfterChange(thing, old, tileUnder(thing));
      lifted.set(`${thing.x} ${thing.y}`, rise);
      this.update('things', index, { z });
    });
    lights.forEach((old, index) => {
      const light = level.lights[index];
      if (old === tileUnder(light)) return;
      const rise = lifted.get(`${light.x} ${light.y}`);
      const z =
        rise === undefined
          ? heightAfterMove(light, old, tileUnder(light), level.things)
          : tidy(light.z + rise);
      this.update('lights', index, { z });
    });
  }

  #writeCells(indexes: readonly number[], tileAt: (at: number) => number): void {
    const changed = new Uint32Array(indexes.length);
    const tiles = new Uint32Array(indexes.length);
    let count = 0;
    indexes.forEach((index, at) => {
      changed[count] = index;
      tiles[count] = tileAt(at);
      if (tiles[count] !== this.level.cells[index]) count++;
    });
    if (count === 0) return;
    this.#record({ kind: 'cells', indexes: changed.slice(0, count), tiles: tiles.slice(0, count) });
  }

  #splice(list: MarkerList, index: number, count: number, markers: Marker[]): void {
    for (const marker of markers) if ('texture' in marker) this.#need(marker.texture);
    this.#record({ kind: 'markers', list, index, count, markers });
  }

  /** Gives the level a picture of the project, or a built-in one. */
  #need(name: string): void {
    if (this.level.textures.has(name)) return;
    const shared = this.#shared.textures.peek().get(name);
    const builtin = resolveTexture(name);
    if (shared) this.#record({ kind: 'texture', name, texture: shared });
    // This needs no undo, because unused built-in textures are not saved.
    else if (builtin) this.level.textures.set(name, builtin);
  }

  #record(change: Change): void {
    const isTexture = change.kind === 'texture';
    const apply = (): void => {
      const invalid = swap(this.level, change);
      for (const watcher of this.#watchers) watcher(invalid);
      if (isTexture) this.#textureRevision.value = this.#textureRevision.peek() + 1;
      this.revision.value = this.revision.peek() + 1;
    };
    this.#shared.history.record(apply, isTexture ? undefined : this.level);
  }
}

/** Whether any of some fields, which are plain data, would change an object. */
export function differs<Whole extends object>(whole: Whole, fields: Partial<Whole>): boolean {
  const names = Object.keys(fields) as (keyof Whole)[];
  return names.some((name) => JSON.stringify(whole[name]) !== JSON.stringify(fields[name]));
}

/** A copy of a map with an entry added, replaced or removed. */
export function withEntry<Value>(
  map: ReadonlyMap<string, Value>,
  name: string,
  value: Value | undefined,
): Map<string, Value> {
  const copy = new Map(map);
  if (value === undefined) copy.delete(name);
  else copy.set(name, value);
  return copy;
}
