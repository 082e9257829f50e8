// Picking things up.

import { firstBody, hypot, nextBody, removeBody } from '../../engine/index.ts';
import type { ItemKind } from './kinds.ts';
import { say } from './messages.ts';
import { type Actor, emit, FULL_HEALTH, type Player, type Run } from './state.ts';
import { DIFFICULTIES } from './tables.ts';
import { bestWeapon } from './weapons.ts';

/** Cells on the map within which an item is picked up. */
export const PICKUP_CELLS = 0.5;

/** Cells that the floor under an item may be above or below the player's. */
export const PICKUP_HEIGHT = 1;

const MOST_AMMO = 999;

/** Gives the player the items within reach. */
export function pickUpItems(run: Run): void {
  const { player, world } = run;
  for (let y = Math.floor(player.y - PICKUP_CELLS); y <= player.y + PICKUP_CELLS; y++) {
    for (let x = Math.floor(player.x - PICKUP_CELLS); x <= player.x + PICKUP_CELLS; x++) {
      for (let item = firstBody(world, x, y); item; item = nextBody(world, item)) {
        if (item.role !== 'item' || Math.abs(item.z - player.z) > PICKUP_HEIGHT) continue;
        if (hypot(item.x - player.x, item.y - player.y) <= PICKUP_CELLS + 1e-9) pickUp(run, item);
      }
    }
  }
}

/** Whether a player would pick an item up. */
export function wouldTake(player: Player, { health, ammo, key, weapon }: ItemKind): boolean {
  return !health || player.health < FULL_HEALTH || Boolean(ammo || key || weapon);
}

function pickUp(run: Run, item: Actor): void {
  const { player, state } = run;
  const kind = run.rules.items[item.type];
  if (!wouldTake(player, kind)) return;
  const { health = 0, ammo = 0, key, weapon } = kind;
  const hadRunOut = player.ammo === 0;
  player.health = Math.max(player.health, Math.min(player.health + health, FULL_HEALTH));
  player.ammo += Math.round(ammo * DIFFICULTIES[run.difficulty].ammo);
  player.ammo = Math.min(player.ammo, MOST_AMMO);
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
