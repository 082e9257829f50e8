import type { Painters } from '../painters.ts';
import { BRUTE } from './brute.ts';
import { IMP } from './imp.ts';
import { motions, standing } from './skeleton.ts';
import { ZOMBIE } from './zombie.ts';

/** Each monster as it stands. */
export const MONSTERS: Painters = {
  imp: () => standing(IMP),
  zombie: () => standing(ZOMBIE),
  brute: () => standing(BRUTE),
};

/** Each monster's walk, attack, pain and death. */
export const POSES: Painters = {
  ...motions('imp', IMP),
  ...motions('zombie', ZOMBIE),
  ...motions('brute', BRUTE),
};
