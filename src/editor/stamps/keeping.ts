// The maker's own stamps. Each is a small level, named as the stamp is.

import { createLevel, type Level, type Thing } from '../../engine/index.ts';
import { internTile } from '../../engine/level/cells.ts';
import { type Block, shifted } from '../document/blocks.ts';
import { compacted } from '../document/pictures.ts';
import type { Project } from '../document/project.ts';

/** Keeps a copy under a name, in place of any stamp that has that name. */
export function keepStamp(project: Project, name: string, block: Block): void {
  const { area } = block;
  const offset = { x: -area.x, y: -area.y };
  const tiles: Level['tiles'] = [];
  const cells = Uint32Array.from(block.tiles, (tile) => internTile(tiles, tile));
  const things = block.things.map((thing) => shifted(thing, offset));
  const lights = block.lights.map((light) => shifted(light, offset));
  const { width, height } = area;
  const stamp = compacted(createLevel({ name, width, height, tiles, cells, things, lights }));
  for (const [used, missing] of stamp.textures)
    stamp.textures.set(used, block.textures.get(used) ?? missing);
  project.history.setSignal(project.stamps, [...without(project, name), stamp]);
}

/** Takes away the stamp with a name. */
export function removeStamp(project: Project, name: string): void {
  project.history.setSignal(project.stamps, without(project, name));
}

/** A stamp whose things show other pictures of the project. If none changes, it is the same stamp. */
export function withPicturesOfThings(
  project: Project,
  stamp: Level,
  pictureOf: (thing: Thing) => string,
): Level {
  if (stamp.things.every((thing) => thing.texture === pictureOf(thing))) return stamp;
  const things = stamp.things.map((thing) => ({ ...thing, texture: pictureOf(thing) }));
  const textures = new Map(stamp.textures);
  for (const { texture: name } of things) {
    const texture = project.textures.value.get(name);
    if (texture) textures.set(name, texture);
  }
  return compacted({ ...stamp, things, textures });
}

function without({ stamps }: Project, name: string): Level[] {
  return stamps.value.filter((stamp) => stamp.name !== name);
}
