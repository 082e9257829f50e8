// Health and ammo may be endless, which JSON has no number for.

import * as v from 'valibot';

/** Health or ammo in a file. Version 1 wrote `null` for what is now `"Infinity"`. */
export const AMOUNT = v.union([v.number(), v.literal('Infinity'), v.null()]);

type Stored = v.InferOutput<typeof AMOUNT>;
type With<Holder, Amount> = Omit<Holder, 'health' | 'ammo'> & { health: Amount; ammo: Amount };

/** A copy of a loadout or a player, with its amounts as a file holds them. */
export function storeAmounts<Holder extends With<object, number>>(
  holder: Holder,
): With<Holder, Stored> {
  const store = (amount: number): Stored => (amount === Infinity ? 'Infinity' : amount);
  return { ...holder, health: store(holder.health), ammo: store(holder.ammo) };
}

/** The reverse of `storeAmounts`. */
export function readAmounts<Holder extends With<object, Stored>>(
  holder: Holder,
): With<Holder, number> {
  const read = (amount: Stored): number => (typeof amount === 'number' ? amount : Infinity);
  return { ...holder, health: read(holder.health), ammo: read(holder.ammo) };
}
