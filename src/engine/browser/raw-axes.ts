// Finds the sticks of a gamepad that has no standard mapping. Its axes come in any order, and some
// are triggers or hats, which rest far from the centre.

/** An axis within this of 0 is at the centre, and one below the second number is at its end. */
const CENTRE = 0.3;
const END = -0.99;
/** A trigger passes the centre more quickly than this. */
const CENTRED_MS = 300;
/**
 * Some browsers report 0 for a trigger until it is first pulled, and -1 ever after. No player turns
 * for this long without a break.
 */
const AT_END_MS = 2000;

interface Axis {
  isStick: boolean;
  place: 'centre' | 'end' | 'between';
  /** When it came to that place. */
  since: number;
}

/** Takes a gamepad's axes and the time, and returns the left stick's x and y and the right's. */
export type AxisMapper = (raw: readonly number[], now: number) => readonly number[];

/**
 * Makes a mapper for one gamepad. The left stick is axes 0 and 1, and the right stick is the next two
 * that rest at the centre. An axis that is not known to rest there gives 0.
 */
export function createAxisMapper(): AxisMapper {
  const axes: Axis[] = [];
  const sticks = [0, 0, 0, 0];
  return (raw, now) => {
    sticks.fill(0);
    for (let index = 0, next = 2; index < raw.length; index++) {
      const value = raw[index];
      const place = Math.abs(value) < CENTRE ? 'centre' : value <= END ? 'end' : 'between';
      axes[index] ??= { isStick: place === 'centre', place, since: now };
      const axis = axes[index];
      if (place !== axis.place) Object.assign(axis, { place, since: now });
      if (place === 'centre' && now - axis.since >= CENTRED_MS) axis.isStick = true;
      if (place === 'end' && now - axis.since >= AT_END_MS && index >= 2) axis.isStick = false;
      if (axis.isStick && next < sticks.length) sticks[index < 2 ? index : next++] = value;
    }
    return sticks;
  };
}
