// Which picture, and which frame of it, shows an actor.

import { builtinTexture } from '../../art/index.ts';
import { type Level, lerp, type Sprite } from '../../engine/index.ts';
import { createRules } from './extend.ts';
import type { Rules } from './kinds.ts';
import type { Actor, Run } from './state.ts';

/** A sprite with every field, so that one object can be any sprite. */
export type Look = Required<Omit<Sprite, 'frame'>> & Pick<Sprite, 'frame'>;

/** The endings of a monster's other textures, by the mode that each shows. */
const POSES = { chase: '-walk', attack: '-attack', pain: '-pain', dying: '-die', dead: '-die' };

const PAIN_TINT = 0xff5848;

/** Cells that a monster covers in one round of its walking frames. */
const GAIT_CELLS = 1.1;

/** By mode and texture, the joined name, which would otherwise be made anew in each frame. */
const poseNames: Partial<Record<Actor['mode'], Map<string, string>>> = {};

/**
 * The textures that a run of a level may show, beyond those of its cells and things. Each of them
 * that exists should be put in the level's `textures`.
 */
export function texturesOfRun(level: Level, added?: Partial<Rules>): string[] {
  const { monsters, weapons, items, projectiles, effects } = createRules(added);
  const names = new Set<string>();
  for (const { texture } of [weapons, projectiles, effects].flatMap(Object.values)) {
    if (texture) names.add(texture);
  }
  for (const { type, texture } of level.things) {
    if (!Object.hasOwn(monsters, type)) continue;
    // A level's own picture under a built-in name must not take turns with the built-in poses.
    const own = level.textures.get(texture);
    if (!own || own === builtinTexture(texture)) {
      for (const ending of Object.values(POSES)) names.add(texture + ending);
    }
    const { drop } = monsters[type];
    if (drop) names.add(items[drop].texture ?? drop);
  }
  return [...names];
}

/**
 * Gives a sprite, or a new one, the usual value in each optional field. A new one does not begin
 * with `x`: V8 would share its layout with unrelated objects, and box each number written to it.
 */
export function resetLook(sprite = { fullbright: false, x: 0, y: 0, z: 0 } as Look): Look {
  sprite.frame = undefined;
  sprite.angle = 0;
  sprite.scale = 1;
  sprite.tint = 0xffffff;
  sprite.opacity = 1;
  sprite.blend = 'normal';
  sprite.fullbright = false;
  return sprite;
}

/** Makes a sprite that stands where an actor does look like it. */
export function setActorLook(sprite: Look, run: Run, actor: Actor): void {
  sprite.angle = actor.angle;
  if (actor.thing < 0) {
    const { texture = actor.type, scale = 1 } = run.rules.items[actor.type];
    sprite.texture = texture;
    sprite.scale = scale;
    // A little toward the player, or the body that dropped it might hide it.
    sprite.x += Math.sign(run.player.x - actor.x) * 0.02;
    sprite.y += Math.sign(run.player.y - actor.y) * 0.02;
    return;
  }
  const thing = run.level.things[actor.thing];
  sprite.z += thing.z * (1 - fallenOf(run, actor));
  sprite.texture = thing.texture;
  sprite.scale = thing.scale;
  sprite.tint = thing.tint;
  sprite.opacity = thing.opacity;
  sprite.blend = thing.blend;
  sprite.fullbright = thing.fullbright || (actor.role === 'barrel' && actor.mode === 'dying');
  if (actor.role === 'monster') pose(sprite, run, actor);
}

/** The frame that is a share of the way through a texture's frames, from frame `first` on. */
export function frameAt(level: Level, texture: string, share: number, first = 0): number {
  const last = lastFrame(level, texture);
  return Math.min(first + Math.floor(share * (last + 1 - first)), last);
}

function lastFrame(level: Level, name: string): number {
  const texture = level.textures.get(name);
  return texture ? texture.images.length / texture.facings - 1 : 0;
}

function pose(sprite: Look, run: Run, monster: Actor): void {
  const { level, rules, mechanics } = run;
  const { mode, age } = monster;
  if (monster.redness > 0) sprite.tint = PAIN_TINT;
  if (mode === 'idle') return;
  const { attacks } = rules.monsters[monster.type];
  const standing = monster.lastX === monster.x && monster.lastY === monster.y;
  if (mode === 'chase' && standing && monster.clearShot) return;
  const fallen = fallenOf(run, monster);
  const texture = poseName(sprite.texture, mode);
  const picture = level.textures.get(texture);
  if (!picture) {
    // A monster with one picture still shows that it is about to strike, and that it is dead.
    if (mode === 'attack') sprite.scale *= 1.12;
    sprite.scale *= 1 - 0.65 * fallen;
    if (mode === 'dead') sprite.tint = 0x804040;
    return;
  }
  sprite.texture = texture;
  // A body that is wider than the room kept for it settles to fit.
  const { width, height } = picture.images[0];
  const fit = (2 * mechanics.monsters.corpseRadius * height) / (picture.height * width);
  if (fit < 1) sprite.scale *= lerp(1, fit, fallen);
  if (mode === 'chase') {
    const frames = lastFrame(level, texture) + 1;
    sprite.frame = Math.floor((monster.walked / GAIT_CELLS) * frames) % frames;
  } else if (mode === 'attack') {
    // The last frame is the strike, and those before it share the wind-up.
    const wound = Math.min(age / Math.max(attacks[monster.attack].windUp, 1), 1);
    sprite.frame = Math.floor(wound * lastFrame(level, texture));
  } else sprite.frame = frameAt(level, texture, fallen);
}

/** From 0, for all but a dying monster, to 1 when it lies still. */
function fallenOf({ mechanics }: Run, { role, mode, age }: Actor): number {
  if (mode === 'dead') return 1;
  return role === 'monster' && mode === 'dying'
    ? Math.min(age / mechanics.monsters.dyingTicks, 1)
    : 0;
}

function poseName(texture: string, mode: keyof typeof POSES): string {
  poseNames[mode] ??= new Map();
  const names = poseNames[mode];
  if (!names.has(texture)) names.set(texture, texture + POSES[mode]);
  return names.get(texture) as string;
}
