// The parts of the light map that must be baked again. Each waits until a frame sees it.

import { Patch } from './map.ts';

/** What is seen is rounded outward to so many points, or a turning camera would bake a sliver in each frame. */
const ROUNDING = 8;
/** Baking a patch loops over all lights, so more than this many become one. */
const MOST_PATCHES = 256;

export class StalePatches {
  private patches: Patch[] = [];

  add(patch: Patch): void {
    const added = new Patch();
    added.include(patch);
    if (this.patches.length > MOST_PATCHES) for (const other of this.patches) added.include(other);
    this.patches = this.patches.filter((other) => !added.contains(other));
    this.patches.push(added);
  }

  /**
   * Takes out some of what is stale in and near `seen`, if there is any. Patches that overlap come
   * as one, so that no point is baked once for each of its lights.
   */
  take(seen: Patch): Patch | undefined {
    const { patches } = this;
    let taken: Patch | undefined;
    for (let index = patches.length - 1; index >= 0; index--) {
      const whole = patches[index];
      if (!seen.overlaps(whole) || taken?.overlaps(whole) === false) continue;
      const part = new Patch().set(
        seen.left & -ROUNDING,
        seen.top & -ROUNDING,
        seen.right | (ROUNDING - 1),
        seen.bottom | (ROUNDING - 1),
      );
      part.clip(whole);
      patches.splice(index, 1, ...restOf(whole, part));
      taken ??= part;
      taken.include(part);
    }
    return taken;
  }
}

function restOf({ left, top, right, bottom }: Patch, part: Patch): Patch[] {
  return [
    new Patch().set(left, top, right, part.top - 1),
    new Patch().set(left, part.bottom + 1, right, bottom),
    new Patch().set(left, part.top, part.left - 1, part.bottom),
    new Patch().set(part.right + 1, part.top, right, part.bottom),
  ].filter(({ empty }) => !empty);
}
