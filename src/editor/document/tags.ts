// The tags that link switches and triggers to what they work.

import type { Level, Tile } from '../../engine/index.ts';
import { tilesInUse } from '../../engine/level/cells.ts';
import { namesUsedBy, tagsOf as tagsHeldIn } from '../../formats/shared/names.ts';
import { type Block, mapTiles } from './blocks.ts';
import type { Marker } from './changes.ts';

/** Some tags: all of them, and those that both a switch and a target have. */
interface Tags {
  all: Set<string>;
  linked: Set<string>;
}

/** A tag that nothing in the level has. */
export function freshTag(level: Level): string {
  return firstFreeTag('switch', tagsOfLevel(level).all);
}

/** A tile with the new names of its own tag and its switch's target. */
export function withTagsRenamed(tile: Tile, names: ReadonlyMap<string | undefined, string>): Tile {
  const target = names.get(tile.switch?.target);
  return {
    ...tile,
    tag: names.get(tile.tag) ?? tile.tag,
    switch: tile.switch && target ? { ...tile.switch, target } : tile.switch,
  };
}

/**
 * A block as it is pasted into `level`. A switch that was copied together with its target gets a new
 * tag with it. One that was copied alone stays linked to the original. A block from another level
 * gets a new tag for each that this level knows, so that it is linked to nothing here by chance.
 */
export function withOwnTags(block: Block, level: Level): Block {
  const copied = tagsOf([...new Set(block.tiles)], block);
  if (copied.all.size === 0) return block;
  const present = tagsOfLevel(level);
  const kind = block.source === level ? 'linked' : 'all';
  const taken = new Set([...copied.all, ...present.all]);
  const names = new Map<string | undefined, string>();
  for (const tag of copied[kind]) {
    if (!present[kind].has(tag)) continue;
    const name = firstFreeTag(tag.replace(/-\d+$/, ''), taken);
    names.set(tag, name);
    taken.add(name);
  }
  const own = withBlockTagsRenamed(block, names);
  return block.source === level ? { ...own, things: block.things } : own;
}

/** A block with the new names of the tags of its tiles, things and lights. */
export function withBlockTagsRenamed(
  block: Block,
  names: ReadonlyMap<string | undefined, string>,
): Block {
  const renamed = <Tagged extends Marker>(marker: Tagged): Tagged =>
    names.has(marker.tag) ? { ...marker, tag: names.get(marker.tag) } : marker;
  return {
    ...block,
    tiles: mapTiles(block.tiles, (tile) => withTagsRenamed(tile, names)),
    lights: block.lights.map(renamed),
    things: block.things.map(renamed),
  };
}

function tagsOfLevel(level: Level): Tags {
  const { all, linked } = tagsOf([...tilesInUse(level).values()], level);
  const named = [...namesUsedBy(level)].flatMap(({ kind, name }) => (kind === 'tag' ? name : []));
  return { all: new Set([...all, ...tagsHeldIn(level), ...named]), linked };
}

function tagsOf(tiles: Tile[], { things, lights }: Pick<Level, 'things' | 'lights'>): Tags {
  const ofSwitches = tiles.flatMap((tile) => tile.switch?.target ?? []);
  const ofTargets = new Set([...tiles, ...lights].flatMap(({ tag }) => tag ?? []));
  return {
    all: new Set([...ofSwitches, ...ofTargets, ...things.flatMap(({ tag }) => tag ?? [])]),
    linked: new Set(ofSwitches.filter((tag) => ofTargets.has(tag))),
  };
}

function firstFreeTag(stem: string, taken: ReadonlySet<string>): string {
  let count = 1;
  while (taken.has(`${stem}-${count}`)) count++;
  return `${stem}-${count}`;
}
