// Decorations that stand on the floor or hang from the ceiling.

import { along, mix, shade } from '../kit/color.ts';
import { hash, noise3d, times } from '../kit/noise.ts';
import {
  BLACK,
  BRIGHT_METAL,
  DARK_METAL,
  emissive,
  flame,
  GILT,
  IVORY,
  STONE,
} from '../model/materials.ts';
import type { Joint, Material } from '../model/model.ts';
import { sprite } from '../model/sprite.ts';
import type { Painters } from '../painters.ts';
import { BRASS, FIRE, LEAVES, MOSS, OAK, SOOT } from '../palette.ts';

const FLICKER = { frames: 8, fps: 12, fullbright: true, tilt: 6 };
const BARK: Material = {
  color: (x, y, z) => shade(OAK[0], 1.25 + noise3d(x * 5, y * 2, z * 5) * 0.6),
  soft: 3,
};

/** `count` joints at equal angles round this one. */
function around(joint: Joint, count: number): Joint[] {
  return times(count, (i) => joint.turn(0, (i * 360) / count + 12));
}

function torch(root: Joint, frame: number): void {
  for (const leg of around(root, 3)) {
    leg.limb(DARK_METAL, [0, 13, 1, 1.3], [0, 9, 7, 1.2], [0, 1, 9, 1.1], [0, 1, 12, 1.4]);
  }
  root.rod(DARK_METAL, [0, 8, 0, 1.7], [0, 44, 0, 1.4], [0, 49, 0, 7]);
  for (const y of [14, 29, 42]) root.ball(GILT, [0, y, 0], 2.8, 1.8, 2.8);
  root.rod(GILT, [0, 49, 0, 7.8], [0, 50.6, 0, 7.8]);
  for (const bar of around(root, 7))
    bar.rod(DARK_METAL, [0, 50, 7, 0.9], [0, 55, 8, 0.8], [0, 59, 10, 0.3]);
  root.at(0, 66, 0).flare(18, flame(frame / FLICKER.frames), FIRE);
}

function candles(root: Joint, frame: number): void {
  for (const [x, z, height] of [
    [-7, 0, 9],
    [0, -4, 16],
    [7, 0, 12],
    [1, 6, 5],
  ]) {
    root.ball(IVORY, [x, 0, z], 4.4, 1.3, 4.4);
    root.rod(IVORY, [x, 0, z, 2.3], [x, height, z, 2.1]);
    root.limb(IVORY, [x - 1, height - 0.6, z + 1.8, 0.8], [x - 1, height / 2, z + 2, 0.7]);
    root.at(x, height + 4.4, z).flare(4.6, flame(frame / FLICKER.frames + x), FIRE);
  }
}

function lamp(root: Joint): void {
  root.rod(
    DARK_METAL,
    [0, 0, 0, 9],
    [0, 2.5, 0, 9],
    [0, 6, 0, 4],
    [0, 18, 0, 2.6],
    [0, 52, 0, 1.6],
    [0, 57, 0, 6],
  );
  for (const y of [7, 19, 50]) root.ball(GILT, [0, y, 0], 4.4 - y / 40, 1.4, 4.4 - y / 40);
  root.rod(emissive(0xffc860), [0, 57, 0, 5], [0, 71, 0, 7.6]);
  for (const bar of around(root.turn(0, 18), 6))
    bar.rod(DARK_METAL, [0, 57, 5.4, 0.6], [0, 71, 8, 0.6]);
  root.rod(DARK_METAL, [0, 71, 0, 10], [0, 72.5, 0, 10], [0, 78, 0, 3], [0, 80, 0, 1]);
  root.ball(GILT, [0, 81, 0], 1.8);
}

function urn(root: Joint): void {
  const clay: Material = { color: 0xb06a3c, gloss: 0.3, rough: 0.35 };
  const painted = (x: number, y: number): number => {
    const zigzag = Math.abs(((x * 4 + 8) % 2) - 1) * 0.36 - 0.08;
    const band = Math.abs(y - 0.1);
    if (Math.abs(y - zigzag) < 0.06 || Math.abs(band - 0.42) < 0.04) return 0xe0c088;
    return band < 0.32 ? 0x30201c : 0xb06a3c;
  };
  root.rod(clay, [0, 0, 0, 7.5], [0, 2, 0, 7], [0, 4, 0, 4.5], [0, 15, 0, 11]);
  root.ball({ ...clay, color: painted }, [0, 20, 0], 13);
  root.rod(clay, [0, 30, 0, 6], [0, 36, 0, 4.8], [0, 39, 0, 8], [0, 40.5, 0, 8]);
  root.rod(BLACK, [0, 40, 0, 6], [0, 40.7, 0, 6]);
  for (const side of root.pair())
    side.limb(clay, [5, 35, 0, 1.3], [11, 37, 0, 1.3], [14, 33, 0, 1.3], [11, 27, 0, 1.3]);
}

function pillar(root: Joint): void {
  for (const end of [root, root.at(0, 96.4, 0).scale(1, -1, 1)]) {
    end.block(STONE, [0, 3, 0], 17, 3, 17);
    end.ball(STONE, [0, 8, 0], 15.5, 3.4, 15.5);
    end.rod(STONE, [0, 9, 0, 14], [0, 14, 0, 12]);
    end.rod({ ...GILT, color: BRASS }, [0, 14, 0, 12.8], [0, 16, 0, 12.8]);
  }
  const weathered: Material = {
    color: (x, y, z) => mix(0xaca490, MOSS, noise3d(x, y * 7, z) - y - 0.7),
    rough: 0.5,
  };
  for (const flute of around(root, 14)) flute.rod(weathered, [0, 16, 9.4, 2.8], [0, 81, 8.6, 2.6]);
}

/** A branch that forks `forks` more times, and then ends in `foliage` if there is any. */
function branch(joint: Joint, forks: number, seed: number, foliage?: Material): void {
  const [reach, girth] = [15 + forks * 6, 0.9 + forks * forks * 0.4];
  const bend = (hash(seed) - 0.5) * 7;
  joint.limb(BARK, [0, 0, 0, girth * 1.4], [bend, reach / 2, 0, girth], [0, reach, 0, girth * 0.8]);
  const tip = joint.at(0, reach, 0);
  if (forks > 0) {
    around(tip.turn(0, hash(seed, 1) * 120), 3).forEach((fork, i) => {
      branch(fork.turn(22 + hash(seed, i, 2) * 28), forks - 1, seed * 3 + i, foliage);
    });
  }
  for (let i = 0; foliage && forks < 2 && i < 44; i++) {
    const place = [0, 1, 2].map((axis) => (hash(seed, i, axis) - 0.5) * 27);
    tip
      .at(place[0], place[1] * 0.7, place[2])
      .turn(i * 7 - 150, i * 67, i * 31)
      .ball(foliage, [0, 0, 0], 4, 1.2, 2.2);
  }
}

function tree(root: Joint, foliage?: Material): void {
  for (const spur of around(root, 5)) spur.limb(BARK, [0, 16, 1, 5], [0, 5, 6, 4], [0, 1, 15, 1.4]);
  branch(root.at(0, 14, 0), 3, 1, foliage);
}

const FOLIAGE: Material = {
  color: (x) => along(LEAVES, 0.62 + x * 0.25),
  soft: 3,
};

function bones(root: Joint): void {
  for (let i = 0; i < 9; i++) {
    const bone = root
      .at(hash(i, 1) * 26 - 13, hash(i, 2) * 3, hash(i, 3) * 14 - 7)
      .turn(0, i * 67, i * 2);
    bone.rod(IVORY, [-7, 0, 0, 1], [7, 0, 0, 1]);
    for (const end of bone.pair()) for (const z of [-1, 1]) end.ball(IVORY, [7, 0, z], 1.5);
  }
  for (const [x, y, z] of [
    [-7, 6, 6],
    [6, 6, 5],
    [0, 12, 0],
  ]) {
    const skull = root.at(x, y, z).turn(-16, x * 3, x);
    skull.ball(IVORY, [0, 1, 0], 4.6, 4.4, 5);
    for (const side of skull.pair()) {
      side.ball(BLACK, [1.9, 0.2, 3.9], 1.4);
      side.block(IVORY, [1.1, -3.4, 2.6], 1, 1.6, 1.6);
    }
    skull.ball(BLACK, [0, -1.7, 4], 0.7);
  }
}

function stalagmite(root: Joint): void {
  const rock: Material = { color: 0x86705c, rough: 0.9, soft: 3, gloss: 0.15 };
  for (const [x, z, height] of [
    [0, 0, 66],
    [-10, 4, 32],
    [9, 3, 42],
    [3, 10, 16],
  ]) {
    const girth = 4 + height / 9;
    root.rod(
      rock,
      [x, 0, z, girth],
      [x + 1, height * 0.3, z, girth * 0.62],
      [x - 1, height * 0.62, z, girth * 0.45],
      [x, height, z, 0.6],
    );
  }
}

function crystal(root: Joint): void {
  root.ball({ color: mix(SOOT, 0x7060a0, 0.5), rough: 1 }, [0, 0, 0], 13, 4, 10);
  const facets: Material = {
    color: (x, y) =>
      along([0x2838a0, 0x38a0e8, 0xc0fcff], 0.5 + y * 0.2 - Math.round(x * 1.4) * 0.28),
    glow: true,
  };
  for (const [lean, z, height] of [
    [4, 0, 42],
    [30, 2, 27],
    [-24, 1, 32],
    [-52, 5, 18],
    [14, 8, 15],
  ]) {
    root
      .at(-lean / 8, 0, z)
      .turn(0, 0, lean)
      .rod(facets, [0, 0, 0, 2.6], [0, height - 7, 0, 4.4], [0, height, 0, 0.2]);
  }
}

function chain(root: Joint): void {
  for (let y = 15; y < 70; y += 8) {
    root.rod(DARK_METAL, [0, y - 4, 1, 0.9], [0, y + 1, 1, 0.9]);
    for (const side of root.pair())
      side.limb(
        BRIGHT_METAL,
        [0, y - 1, 0, 0.7],
        [2, y + 1, 0, 0.7],
        [2, y + 3, 0, 0.7],
        [0, y + 5, 0, 0.7],
      );
  }
  root.limb(
    BRIGHT_METAL,
    [0, 12, 0, 1.6],
    [-3.5, 6, 0, 1.6],
    [-1, 1, 0, 1.5],
    [4, 2, 0, 1.2],
    [5, 8, 0, 0.2],
  );
}

/** Sprites that have no meaning in the game's rules. */
export const DECORATIONS: Painters = {
  torch: () => sprite(torch, FLICKER),
  lamp: () => sprite(lamp, { fullbright: true }),
  urn: () => sprite(urn, { tilt: 12 }),
  pillar: () => sprite(pillar),
  tree: () => sprite((root) => tree(root.scale(1.3), FOLIAGE), { zoom: 1 }),
  'dead-tree': () => sprite((root) => tree(root.scale(1.1)), { zoom: 1 }),
  candles: () => sprite(candles, { ...FLICKER, zoom: 2 }),
  bones: () => sprite(bones, { tilt: 16, zoom: 1.6 }),
  stalagmite: () => sprite(stalagmite),
  crystal: () => sprite(crystal, { fullbright: true, tilt: 8 }),
  chain: () => sprite(chain),
};
