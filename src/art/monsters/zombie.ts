// The zombie: a soldier with a torn uniform and a gun.

import { noise3d } from '../kit/noise.ts';
import {
  BLACK,
  BRIGHT_METAL,
  DARK_METAL,
  emissive,
  flash,
  GILT,
  GORE,
  IVORY,
  LEATHER,
  WOOD,
} from '../model/materials.ts';
import type { Joint, Material } from '../model/model.ts';
import { BLOOD, FIRE } from '../palette.ts';
import type { Pose, Skeleton, Species } from './skeleton.ts';

function stained(color: number, stain: number): Material['color'] {
  return (x, y, z) => (noise3d(x * 2 + 3, y * 2.5, z * 2) > 0.48 ? stain : color);
}

const SKIN: Material = { color: stained(0x90a078, 0x646c4c), gloss: 0.15, rough: 0.5, soft: 1.4 };
const COAT: Material = { color: stained(0x4c6484, 0x542830), rough: 0.7, soft: 2.5 };
const TROUSERS: Material = { color: stained(0x70684c, 0x483c2c), rough: 0.7, soft: 2.5 };
const HELMET: Material = { color: stained(0x566058, 0x74482c), gloss: 0.45, rough: 0.4 };

function face(head: Joint, { mouth, dead }: Pose): void {
  head.ball(SKIN, [0, 1, 0], 4.6, 5.2, 5);
  head.ball(BLACK, [0, -3.4, 2.4], 2.4, 1.4 + mouth * 1.6, 2.2);
  head.ball(BLACK, [0, -0.8, 4.7], 0.7, 0.9, 0.6);
  const jaw = head.at(0, -2.5, 0).turn(16 + mouth * 30, 0, 8);
  jaw.ball(SKIN, [0, -1.6, 2.2], 3, 1.5, 3);
  jaw.ball({ color: BLOOD }, [0.8, -2, 4.2], 1, 1.8, 1.1);
  for (const side of head.pair()) {
    side.ball(BLACK, [2, 0.9, 3.7], 1.8, 1.6, 1.3);
    if (!dead) side.ball(emissive(0xc8ff50), [2, 0.9, 4.7], 0.9);
    side.ball(SKIN, [2.9, -1.3, 2.8], 1.5, 1.1, 1.5);
    side.block(IVORY, [0.9, -2.6, 4.2], 0.65, 0.8, 0.5);
  }
  const helmet = head.at(0, 3.4, -0.4).turn(-12, 0, -9);
  helmet.ball(HELMET, [0, 1, 0], 5.4, 3.9, 5.8);
  helmet.rod(HELMET, [0, -0.7, 0, 7.2], [0, 1, 0, 5.2]);
}

function gun(hand: Joint, fire = 0): void {
  hand.block(DARK_METAL, [0, -4, 2.6], 1.4, 6.5, 1.9);
  hand.block(WOOD, [0, 7, 2.2], 1.2, 4.5, 2.1);
  hand.block(DARK_METAL, [0, -7, -1.5], 1, 1.4, 3.5);
  hand.rod(WOOD, [0, -10, 2.6, 1.8], [0, -16, 2.6, 1.6]);
  hand.rod(BRIGHT_METAL, [0, -16, 3, 1], [0, -23, 3, 1.1]);
  if (fire) hand.at(0, -27, 3).flare(15 * fire, flash(2), FIRE);
}

function addSolids({ hips, chest, head, arms, legs }: Skeleton, pose: Pose): void {
  face(head.scale(1.22), pose);
  hips.scale(1, 1, 0.75).rod(COAT, [0, -7, 0, 8.4], [0, 3, 0, 6.4]);
  hips.scale(1, 1, 0.78).rod(LEATHER, [0, 1, 0, 7.2], [0, 3.8, 0, 7]);
  hips.block(GILT, [0, 2.4, 5.4], 1.6, 1.4, 0.6);
  chest.ball(COAT, [0, -14, 0], 6.6, 8, 4.8);
  chest.ball(COAT, [0, -6, 0], 8.8, 8, 5.6);
  chest.limb(SKIN, [0, -2, 1, 3], [0, 4, 2, 2]);
  chest.ball(GORE, [3, -9, 3.2], 4, 5.4, 2.8);
  for (let y = -6; y > -13; y -= 2.6)
    chest.limb(IVORY, [0.8, y, 5.8, 0.65], [3.8, y - 0.5, 5.9, 0.7], [6.4, y, 4, 0.6]);
  chest.limb(LEATHER, [-5, -17, 3.5, 1.1], [-3.6, -7, 5.2, 1.2], [-4.6, 0.6, 1.5, 1.2]);
  chest.block(LEATHER, [0, -8, -6.4], 5, 5.4, 2.4);
  chest.limb(TROUSERS, [-5, -1, -6.4, 2.3], [5, -1, -6.4, 2.3]);
  for (const side of hips.pair()) side.block(LEATHER, [5.6, 0, 3.8], 1.9, 2.4, 1.5);
  for (const [bare, { upper, lower, end }] of arms.entries()) {
    upper.limb(COAT, [0, -0.5, 0, 3.6], [0, bare ? -5 : -13, 0, 2.9]);
    if (bare) upper.limb(SKIN, [0, -5, 0, 2.4], [0, -13, 0, 1.8]);
    else upper.ball(HELMET, [0.8, 0.6, 0], 4.3, 3.2, 4.3);
    lower.limb(SKIN, [0, 0, 0, 1.9], [0, -3, 0, 2.3], [0, -12, 0, 1.4]);
    end.ball(SKIN, [0, -1.4, 0], 2.2, 2.5, 2);
  }
  gun(arms[0].end, pose.fire);
  arms[1].lower.ball(GORE, [0.6, -5, 0.6], 1.8, 2.6);
  for (const x of [-1.5, 0, 1.5]) {
    arms[1].end.rod(SKIN, [x, -2, 0, 0.8], [x * 1.6, -5.5, 0, 0.7], [x * 1.6, -7.5, -2, 0.4]);
  }
  legs.forEach(({ upper, lower, end }, torn) => {
    upper.limb(TROUSERS, [0, -1, 0, 4], [0, -16, 0, 3.1]);
    lower.limb(torn ? SKIN : TROUSERS, [0, 0, 0.3, 2.8], [0, -8, 0, 2.5 - torn / 2]);
    lower.rod(LEATHER, [0, -7, 0, 3.1], [0, -16, 0, 2.5]);
    end.ball(LEATHER, [0, -1, 2], 2.9, 2.4, 5.4);
    end.block(BLACK, [0, -2.8, 2], 2.6, 0.6, 4.8);
  });
}

const AIMING: Partial<Pose> = {
  chest: [4, 10, 0],
  head: [6, -8, 8],
  arms: [
    [36, -10, 54],
    [62, -30, 26],
  ],
};

/** Walks with one arm out, and fires from the chest. */
export const ZOMBIE: Species = {
  size: 1.05,
  bones: {
    spine: 22,
    neck: [6.5, 3],
    shoulder: 9.5,
    upperArm: 13,
    forearm: 12,
    hip: 4,
    thigh: 16,
    shin: 16,
  },
  stance: {
    chest: [16, 8, 6],
    head: [-10, -6, -16],
    arms: [
      [10, 16, 58],
      [62, 20, 30],
    ],
    legs: [
      [18, 8, 26],
      [8, 11, 22],
    ],
    mouth: 0.45,
    sway: 0,
  },
  armSwing: [8, 20],
  attack: [
    {
      arms: [
        [22, 4, 52],
        [58, -14, 34],
      ],
    },
    AIMING,
    { ...AIMING, chest: [-2, 10, 0], fire: 1, mouth: 1 },
  ],
  addSolids,
};
