// Photographs figures from every side that is needed, and trims the pictures to one size.

import { createTexture, type Image, type Texture } from '../../engine/level/texture.ts';
import { times } from '../kit/noise.ts';
import { type Bounds, expose, union } from './camera.ts';
import { type Joint, sculpt } from './figure.ts';
import { turned, within } from './space.ts';
import { print } from './studio.ts';

/** A sprite's animation, and how it is photographed. */
export interface SpriteOptions extends Partial<Pick<Texture, 'facings' | 'fps' | 'fullbright'>> {
  frames?: number;
  /** The degrees by which it is seen from above. */
  tilt?: number;
  /** Pixels to a hundredth of a cell. */
  zoom?: number;
  /** Whether the origin is the middle of the picture, as for what flies. If not, it stands. */
  centered?: boolean;
}

/** So far away that there is no perspective to speak of. */
const DISTANCE = 2000;

/** A picture, where its top left lies from the origin, and the bounds of what it shows. */
interface Shot {
  image: Image;
  left: number;
  top: number;
  shown: Bounds;
}

function shownOf({ width, height, pixels }: Image): Bounds {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    let first = 0;
    let end = width;
    while (first < end && pixels[(y * width + first) * 4 + 3] === 0) first++;
    if (first === end) continue;
    while (end > right && pixels[(y * width + end) * 4 - 1] === 0) end--;
    left = Math.min(left, first);
    top = Math.min(top, y);
    right = end;
    bottom = y + 1;
  }
  return [left, top, right, bottom];
}

function mount(
  { image, left, top, shown }: Shot,
  width: number,
  height: number,
  above: number,
): Image {
  const pixels = new Uint8Array(width * height * 4);
  for (let y = shown[1]; y < shown[3]; y++) {
    const row = image.pixels.subarray(
      (y * image.width + shown[0]) * 4,
      (y * image.width + shown[2]) * 4,
    );
    pixels.set(row, ((above + top + y) * width + width / 2 + left + shown[0]) * 4);
  }
  return { width, height, pixels };
}

/**
 * A sprite of what `sculptor` builds for each frame. Its height in cells follows from the figure's
 * size, and a clear pixel is left on every side but the one that it stands on.
 */
export function sprite(
  sculptor: (root: Joint, frame: number) => void,
  { frames = 1, tilt = 0, zoom = 1.2, centered = false, ...fields }: SpriteOptions = {},
): Texture {
  const shots = times(frames, (frame) => {
    const figure = sculpt((root) => sculptor(root, frame));
    return times(fields.facings ?? 1, (facing): Shot => {
      const view = within(turned(tilt), turned(0, facing * -45));
      const exposure = expose(figure, { view, zoom, distance: DISTANCE });
      const image = print(exposure);
      const shown = shownOf(image);
      return { image, shown, left: exposure.left, top: centered ? exposure.top : -shown[3] };
    });
  }).flat();
  const [left, top, right, bottom] = union(
    shots.map((shot) => shot.shown.map((edge, i) => edge + (i % 2 ? shot.top : shot.left))),
  );
  const width = 2 * Math.max(-left, right) + 2;
  const above = Math.max(-top, bottom) + 1;
  const height = centered ? 2 * above : above;
  const images = shots.map((shot) => mount(shot, width, height, above));
  return createTexture(images, {
    ...fields,
    width: width / zoom / 100,
    height: height / zoom / 100,
  });
}
