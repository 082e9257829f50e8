import type { Family } from '../family.ts';
import { BRUTE } from './brute.ts';
import { IMP } from './imp.ts';
import { motions, standing } from './skeleton.ts';
import { ZOMBIE } from './zombie.ts';

export const MONSTERS: Family = {
  imp: () => standing(IMP),
  zombie: () => standing(ZOMBIE),
  brute: () => standing(BRUTE),
};

export const POSES: Family = {
  ...motions('imp', IMP),
  ...motions('zombie', ZOMBIE),
  ...motions('brute', BRUTE),
};
