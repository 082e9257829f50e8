// The brute: a giant with tusks, iron armour, large fists and a glowing mouth.

import { polygon } from '../kit/shapes.ts';
import {
  BLACK,
  BRIGHT_METAL,
  DARK_METAL,
  emissive,
  fireball,
  GILT,
  GORE,
  IVORY,
  LEATHER,
} from '../model/materials.ts';
import type { Joint, Material } from '../model/model.ts';
import { CRIMSON, FIRE } from '../palette.ts';
import type { Pose, Skeleton, Species } from './skeleton.ts';

const SKIN: Material = { color: 0x7c6c88, gloss: 0.35, rough: 0.6, soft: 2.2 };
const FUR: Material = { color: 0x3c3040, rough: 1, soft: 3 };
const RAG: Material = { color: CRIMSON, rough: 0.8 };
const LOINCLOTH = [-6, 0, 6, 0, 5.5, -15, 3, -12, 0.5, -18, -2, -13, -5, -16];

function face(head: Joint, { mouth, dead, fire }: Pose): void {
  if (fire) head.at(0, -5.5, 7 + fire * 3).flare(8 * fire, fireball(fire), FIRE);
  head.ball(SKIN, [0, 1, 0], 6, 6, 6.4);
  head.ball(DARK_METAL, [0, 4.2, -0.3], 6.4, 4, 6.6);
  head.ball(SKIN, [0, -0.8, 5.8], 2, 1.4, 1.6);
  head.ball({ color: 0x400c14 }, [0, -4, 3.4], 4, 1.6 + mouth * 2.4, 3);
  const jaw = head.at(0, -3, 0).turn(6 + mouth * 32);
  jaw.ball(SKIN, [0, -2.6, 3], 5.8, 2.8, 5);
  for (const side of jaw.pair()) {
    side.limb(IVORY, [3.8, -1.5, 6, 1.4], [5.4, 1.6, 8, 1], [5.4, 5, 8, 0.2]);
    side.rod(IVORY, [1.2, -1, 7, 0.9], [1.2, 1.4, 7.2, 0.3]);
  }
  for (const side of head.pair()) {
    side
      .at(2.7, 1, 5.4)
      .turn(0, 22, 18)
      .ball(dead ? BLACK : emissive(0xff7010), [0, 0, 0], 1.8, 1, 1.1);
    side.limb(DARK_METAL, [0, 1.9, 6.4, 1], [5, 3.8, 4.2, 1.2]);
    side.limb(IVORY, [5, 4.5, 0, 2.4], [10.5, 5, 1, 2.1], [13, 9, 3, 1.4], [12, 14, 5, 0.2]);
  }
}

function addSolids({ hips, chest, head, arms, legs }: Skeleton, pose: Pose): void {
  face(head.scale(1.15), pose);
  hips.ball(FUR, [0, -1, 0], 11, 7, 8);
  hips.scale(1, 1, 0.85).rod(LEATHER, [0, 0.5, 1, 11.6], [0, 5, 1, 11.6]);
  hips.ball(GILT, [0, 2.6, 10.6], 4, 3.6, 1.8);
  for (const z of [10, -8.6]) {
    const cloth = hips.at(0, 1, z).turn(-z / 2);
    cloth.sheet(RAG, polygon(LOINCLOTH));
    cloth.ball(RAG, [0, -8, 0], 2, 9, 1.2);
  }
  chest.ball(SKIN, [0, -19, 1.5], 11, 10, 9);
  chest.ball(SKIN, [0, -7, -1], 16, 11.5, 10.5);
  chest.ball(FUR, [0, 1, -4], 9, 7, 8);
  for (let y = 5; y > -18; y -= 6)
    chest.rod(IVORY, [0, y - 1, -9, 2.4], [0, y + 3, -18 - y / 5, 0.2]);
  for (const side of chest.pair()) {
    side.ball(SKIN, [6.8, -7, 7], 7.4, 5.4, 4.6);
    side.ball(SKIN, [7, -7, -7], 7, 8, 4.6);
    side.limb(SKIN, [3, 2, -1, 5], [13, -1, -1, 4.5]);
    for (const y of [-14.5, -19]) side.ball(SKIN, [3, y, 8.6], 3.4, 2.5, 2.6);
  }
  for (const x of [4, 7, 10])
    chest.rod(GORE, [x, -4, 11.8 - x / 8, 0.6], [x - 2.5, -10, 11.4, 0.5]);
  arms.forEach(({ upper, lower, end }, armored) => {
    upper.ball(SKIN, [0.5, -1, 0], 7.2);
    upper.ball(SKIN, [0, -9, 1], 5.6, 8, 6.2);
    if (armored) {
      upper.ball(DARK_METAL, [1.5, 1.5, 0], 8.4, 6.4, 8.6);
      upper.ball(DARK_METAL, [3.5, -3.5, 0], 5.6, 4.4, 7.4);
      for (const z of [-4, 4]) upper.rod(BRIGHT_METAL, [4, 5, z, 2.1], [9, 12, z * 1.7, 0.2]);
    }
    lower.limb(SKIN, [0, 0, 0, 4.6], [0, -5, 0, 5.8]);
    lower.rod(DARK_METAL, [0, -7, 0, 6.2], [0, -14, 0, 5.2]);
    lower.rod(GILT, [0, -6.4, 0, 6.6], [0, -8, 0, 6.5]);
    for (const yaw of [-70, 0, 70])
      lower.turn(0, yaw).rod(BRIGHT_METAL, [5, -11, 0, 1.6], [10, -11, 0, 0.2]);
    end.ball(SKIN, [0, -3.5, 0], 5.6, 5.4, 5.4);
    for (const x of [-3.3, 0, 3.3]) end.ball(SKIN, [x, -7, 1.8], 2.1, 2.6, 3.4);
  });
  for (const { upper, lower, end } of legs) {
    upper.ball(FUR, [0, -6, 0], 7, 10, 7.4);
    lower.limb(SKIN, [0, 0, 0, 4.8], [0, -5, -1, 5.2], [0, -13, 0, 3.8]);
    lower.ball(DARK_METAL, [0, -1, 3], 4.4, 5, 3);
    end.ball(SKIN, [0, -1.5, 2], 5.2, 3.2, 7);
    for (const x of [-3, 0, 3]) end.rod(IVORY, [x, -2.4, 6.5, 1.6], [x * 1.3, -4, 11.5, 0.3]);
  }
}

/** Raises both fists, and brings them down with a roar. */
export const BRUTE: Species = {
  size: 1.07,
  bones: {
    spine: 28,
    neck: [4.5, 8],
    shoulder: 18,
    upperArm: 16,
    forearm: 14,
    hip: 7,
    thigh: 15,
    shin: 14,
  },
  stance: {
    chest: [15, 0, 0],
    head: [-12, 0, 0],
    arms: [
      [8, 18, 36],
      [8, 18, 36],
    ],
    legs: [
      [22, 13, 34],
      [18, 13, 30],
    ],
    mouth: 0.2,
    sway: 0,
  },
  armSwing: [22, 22],
  attack: [
    {
      chest: [2, 0, 0],
      arms: [
        [70, 42, 80],
        [70, 42, 80],
      ],
      mouth: 0.6,
    },
    {
      chest: [-10, 0, 0],
      head: [0, 0, 0],
      arms: [
        [112, 34, 78],
        [112, 34, 78],
      ],
      mouth: 1,
      fire: 0.6,
    },
    {
      chest: [38, 0, 0],
      head: [-36, 0, 0],
      arms: [
        [84, -12, 14],
        [84, -12, 14],
      ],
      legs: [
        [48, 16, 66],
        [14, 16, 52],
      ],
      mouth: 1,
      fire: 1,
    },
  ],
  addSolids,
};
