// Picking things up.

import { canTouch, firstBody, hypot, nextBody, removeBody } from '../../engine/index.ts';
import type { ItemKind } from './kinds.ts';
import { say } from './messages.ts';
import { type Actor, emit, type Run } from './state.ts';
import { bestWeapon } from './weapons.ts';

/** Gives the player the items within reach. */
export function pickUpItems(run: Run): void {
  const { player, world } = run;
  const { range, rise } = run.mechanics.items;
  for (let y = Math.floor(player.y - range); y <= player.y + range; y++) {
    for (let x = Math.floor(player.x - range); x <= player.x + range; x++) {
      for (let item = firstBody(world, x, y); item; item = nextBody(world, item)) {
        if (item.role !== 'item' || Math.abs(item.z - player.z) > rise) continue;
        if (hypot(item.x - player.x, item.y - player.y) > range + 1e-9) continue;
        if (canTouch(world, player, item)) pickUp(run, item);
      }
    }
  }
}

/** Whether an item gives health and nothing else. */
export function onlyHeals({ health, ammo, key, weapon }: ItemKind): boolean {
  return Boolean(health) && !ammo && !key && !weapon;
}

/** Whether the player would pick an item up. */
export function wouldTake({ player, mechanics }: Run, kind: ItemKind): boolean {
  return !onlyHeals(kind) || player.health < mechanics.player.fullHealth;
}

function pickUp(run: Run, item: Actor): void {
  const { player, state, mechanics } = run;
  const kind = run.rules.items[item.type];
  if (!wouldTake(run, kind)) return;
  const { health = 0, ammo = 0, key, weapon } = kind;
  const hadRunOut = player.ammo === 0;
  const { fullHealth } = mechanics.player;
  const { mostAmmo, keepsExtraAmmo } = mechanics.items;
  player.health = Math.max(player.health, Math.min(player.health + health, fullHealth));
  const filled = Math.min(player.ammo + Math.round(ammo * mechanics.difficulty.ammo), mostAmmo);
  player.ammo = keepsExtraAmmo ? Math.max(player.ammo, filled) : filled;
  if (key && !player.keys.includes(key)) player.keys.push(key);
  if (weapon && !player.weapons.includes(weapon)) {
    player.weapons.push(weapon);
    player.wanted = weapon;
  } else if (hadRunOut && ammo > 0) player.wanted = bestWeapon(run);
  if (item.thing >= 0) state.tally.items.found++;
  removeBody(run.world, item);
  say(run, kind.message);
  emit(run, 'pickup', item, item.type);
}
