import type { Family } from '../family.ts';
import { BRUTE } from './brute.ts';
import { IMP } from './imp.ts';
import { motions, standing } from './skeleton.ts';
import { ZOMBIE } from './zombie.ts';

/** Each monster as it stands. */
export const MONSTERS: Family = {
  imp: () => standing(IMP),
  zombie: () => standing(ZOMBIE),
  brute: () => standing(BRUTE),
};

/** Each monster's walk, attack, pain and death. */
export const POSES: Family = {
  ...motions('imp', IMP),
  ...motions('zombie', ZOMBIE),
  ...motions('brute', BRUTE),
};
