// The imp: a thin devil with horns and wings, which throws fire.

import { shade } from '../kit/color.ts';
import { polygon } from '../kit/shapes.ts';
import { BLACK, emissive, fireball, IVORY } from '../model/materials.ts';
import type { Joint, Material } from '../model/model.ts';
import { FIRE } from '../palette.ts';
import type { Pose, Skeleton, Species } from './skeleton.ts';

const SKIN: Material = { color: 0xb8502c, gloss: 0.3, rough: 0.45, soft: 1.6 };
const HIDE: Material = { color: 0x5c2820, gloss: 0.15, rough: 0.9, soft: 2 };
const MEMBRANE: Material = { color: (x, y) => shade(0x862c30, 0.75 + (x - y) / 70), rough: 0.4 };
const EMBER = emissive(0xffc820);
const WING = [0, 0, 11, 15, 29, 9, 24, 3, 26, -7, 19, -5, 15, -15, 9, -9, 1, -12];

function face(head: Joint, { mouth, dead }: Pose): void {
  head.ball(SKIN, [0, 1.5, 0], 5.2, 5.4, 5.6);
  head.ball(SKIN, [0, -1.2, 3.8], 3.2, 2, 3);
  head.ball(dead ? BLACK : emissive(FIRE[1]), [0, -3.2, 2.8], 2.8, 1.2 + mouth * 1.8, 2.6);
  const jaw = head.at(0, -2.5, 0).turn(12 + mouth * 34);
  jaw.limb(SKIN, [0, -0.6, 1, 3], [0, -1.8, 5, 1.7], [0, -4.5, 6, 0.3]);
  for (const side of head.pair()) {
    side
      .at(2.4, 1.3, 4.7)
      .turn(0, 25, 22)
      .ball(dead ? BLACK : EMBER, [0, 0, 0], 1.8, 0.95, 1);
    side.limb(HIDE, [0.6, 1.9, 5.5, 0.8], [4.4, 3.8, 3.6, 1.1]);
    side.limb(IVORY, [3.2, 5, 1, 2], [7, 8, 0, 1.7], [8, 12, 1, 1.1], [6, 16, 3, 0.2]);
    side.rod(SKIN, [4, 0.5, -0.5, 2], [11, 3.5, -3, 0.2]);
    side.rod(IVORY, [1.8, -2.2, 5.8, 0.85], [1.6, -5.6, 6.2, 0.2]);
  }
}

function addSolids({ hips, chest, head, arms, legs }: Skeleton, pose: Pose): void {
  const { sway, fire, dead } = pose;
  face(head.scale(1.15), pose);
  hips.ball(HIDE, [0, 0, 0], 6, 5, 4.6);
  chest.limb(SKIN, [0, -17, 0, 4], [0, -9, 0, 5.4]);
  chest.ball(SKIN, [0, -5, -0.5], 8.6, 7, 5.8);
  chest.limb(SKIN, [0, -1, -1, 4], [0, 4, 2, 2.8]);
  for (let y = 0; y > -18; y -= 4.5)
    chest.rod(IVORY, [0, y, -4.5 - y / 12, 1.4], [0, y + 2, -10 - y / 5, 0.2]);
  for (const side of chest.pair()) {
    side.ball(SKIN, [3.8, -4, 3.6], 4.2, 3.2, 2.7);
    for (let y = -9; y > -16; y -= 3) side.ball(SKIN, [1.7, y, 5 + y / 9], 2, 1.6, 1.7);
    const wing = side.at(3, -2, -5).turn(dead ? 0 : -12, dead ? 4 : 32 + sway * 10, 6 + sway * 7);
    wing.sheet(MEMBRANE, polygon(WING));
    wing.limb(HIDE, [0, 0, 0, 1.7], [11, 15, 0, 1.2], [29, 9, 0, 0.5]);
    for (const i of [8, 12]) wing.rod(HIDE, [11, 15, 0, 0.9], [WING[i], WING[i + 1], 0, 0.5]);
    wing.rod(IVORY, [11, 15, 0, 1.1], [10, 20, 1, 0.2]);
  }
  const tail = hips.turn(dead ? 70 : 0, sway * 25 + 15).turn(dead ? -140 : 0);
  tail.limb(SKIN, [0, 0, -3, 2.2], [0, -8, -11, 1.7], [0, -11, -19, 1.2], [0, -6, -25, 0.8]);
  tail.rod(HIDE, [0, -6, -25, 2], [0, 1, -27, 0.2]);
  for (const { upper, lower, end } of arms) {
    upper.ball(SKIN, [0.3, -0.5, 0], 3.7);
    upper.ball(SKIN, [0, -7, 0.3], 2.7, 6.5, 3);
    upper.rod(IVORY, [1, 1.5, 0, 1.4], [4.5, 6, -1, 0.2]);
    lower.limb(SKIN, [0, 0, 0, 2], [0, -4, 0, 2.6], [0, -13, 0, 1.4]);
    lower.rod(IVORY, [0, -1, -1, 1.3], [0, 3, -5, 0.2]);
    end.ball(HIDE, [0, -1.5, 0], 2.6, 2.6, 1.8);
    for (const x of [-2, 0, 2])
      end.rod(IVORY, [x, -2.5, 0, 1], [x * 1.7, -6, 0.6, 0.8], [x * 1.6, -9, 3, 0.2]);
  }
  for (const { upper, lower, end } of legs) {
    upper.ball(HIDE, [0, -6, 0.3], 4.2, 9, 4.8);
    lower.limb(SKIN, [0, 0, 0, 2.7], [0, -5, -1, 2.8], [0, -15, 0, 1.5]);
    end.limb(HIDE, [0, 0, 0, 1.8], [0, -6, 2.5, 2.2]);
    for (const x of [-1.6, 0, 1.6]) end.rod(IVORY, [x, -6.6, 3, 1.2], [x * 2.3, -7.8, 8, 0.2]);
  }
  if (fire) arms[0].end.at(0, -6, 3).flare(11 * fire, fireball(fire), FIRE);
}

/** Crouches on bent legs, and throws overarm. */
export const IMP: Species = {
  size: 1,
  bones: {
    spine: 19,
    neck: [6, 4],
    shoulder: 9.5,
    upperArm: 13,
    forearm: 13,
    hip: 4,
    thigh: 15,
    shin: 15,
  },
  stance: {
    chest: [20, 0, 0],
    head: [-16, 0, 0],
    arms: [
      [12, 26, 55],
      [18, 24, 48],
    ],
    legs: [
      [38, 15, 72],
      [32, 15, 68],
    ],
    mouth: 0.35,
    sway: 0,
  },
  armSwing: [26, 26],
  attack: [
    {
      chest: [8, -18, 0],
      head: [-6, 16, 0],
      arms: [
        [40, 60, 85],
        [40, 25, 50],
      ],
      fire: 0.7,
    },
    {
      chest: [-6, -30, -6],
      head: [6, 28, 4],
      arms: [
        [150, 42, 55],
        [70, 25, 25],
      ],
      fire: 1.05,
      mouth: 0.8,
      sway: 1,
    },
    {
      chest: [30, 26, 4],
      head: [-30, -24, 0],
      arms: [
        [112, 14, 12],
        [-15, 40, 60],
      ],
      mouth: 1,
      sway: -1,
    },
  ],
  addSolids,
};
