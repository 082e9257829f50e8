// A sprite that stands upright or lies flat, whatever way the camera looks. An upright one is drawn
// in lanes, as a wall is, and a flat one as a see-through plane.

import { createPlane } from '../../level/geometry/solid.ts';
import type { Sprite } from '../../level/scene.ts';
import { FLOAT_ZERO } from '../../math/scalar.ts';
import { WHITE_LIGHT } from '../kernels/shade.ts';
import { mipLevel } from '../kernels/surface.ts';
import {
  LANE_BOTTOM,
  LANE_FOG,
  LANE_LIGHT,
  LANE_STEP,
  LANE_TEXELS,
  LANE_TOP,
  LANE_V,
  LANE_WRAP,
  MODE_ADD,
  PIXEL_SAMPLE,
  PIXEL_TEST,
  STRIP_LANES,
  TEXEL_BITS,
} from '../layout.ts';
import { Material } from '../world/atlas.ts';
import { Plane } from '../world/plane.ts';
import type { CastContext } from './context.ts';
import { Facet } from './facet.ts';
import type { Part } from './layers.ts';
import { Line, ZERO } from './line.ts';
import type { Looks } from './looks.ts';
import { type Planes, PlaneTexture } from './planes.ts';
import { AT_EYE, CellProjection } from './projection.ts';
import { Quad } from './quad.ts';
import type { OrderedSlabs } from './slabs.ts';
import type { Windows } from './windows.ts';

/** An upright one takes its light from this far in front, outside the shadow of a wall that it is on. */
const LIGHT_OFFSET = 0.25;
/** A flat one leaves out this share of its image at each edge, so that rounding never wraps it round. */
const INSET = 1 / 8192;
/** The least distance between the eye and a picture's plane, or the line of its edge. */
const EDGE_ON = 1e-7;

export class FixedPicture {
  /** The least and the greatest of its depths. */
  nearest = FLOAT_ZERO;
  farthest = FLOAT_ZERO;
  readonly facet = new Facet();
  private isFlat = false;
  private readonly quad = new Quad();
  /** For an upright one: the eye's distance from its plane, and u times the scale. */
  private away = FLOAT_ZERO;
  private readonly u = new Line();
  /** For a flat one: its plane, as that of the cell 0,0. And for each edge, the scale of a wall on it. */
  private readonly plane = new Plane(createPlane(0), new Material());
  private readonly edges = [0, 1, 2, 3].map(() => ({ scale: new Line(), isFar: false }));
  private readonly texture = new PlaneTexture();
  private readonly projection: CellProjection;
  private readonly context: CastContext;
  private readonly looks: Looks;

  constructor(context: CastContext, looks: Looks) {
    this.context = context;
    this.looks = looks;
    this.projection = new CellProjection(context.view);
  }

  /** Finds where a sprite is, and returns whether it may show. */
  place(sprite: Sprite, isThing: boolean): boolean {
    const { quad, looks } = this;
    const { view } = this.context;
    looks.read(sprite);
    looks.stand(sprite, isThing);
    quad.z = looks.z;
    quad.place(sprite, looks.texture, looks.image, view, looks.cell);
    this.isFlat = sprite.plane === 'flat';
    const length = this.isFlat ? quad.height : 0;
    const depth = (quad.x - view.x) * view.dirX + (quad.y - view.y) * view.dirY;
    const aside = (quad.y - view.y) * view.dirX - (quad.x - view.x) * view.dirY;
    const reach =
      quad.width * Math.abs(quad.dx * view.dirX + quad.dy * view.dirY) +
      length * Math.abs(quad.dy * view.dirX - quad.dx * view.dirY);
    this.nearest = Math.max(0, depth - reach / 2);
    this.farthest = depth + reach / 2;
    const mostAside = (this.farthest * view.width) / view.focal + quad.width + length;
    const isReal = quad.width > 0 && quad.width + Math.abs(quad.z) < Infinity;
    return isReal && looks.opacity > 0 && this.farthest > 0 && 2 * Math.abs(aside) < mostAside;
  }

  /** Adds the parts that show of the sprite with this index, which was placed last, to the layers. */
  clip(windows: Windows, index: number): boolean {
    const { quad } = this;
    const shows = this.isFlat ? this.clipFlat(windows, index) : this.clipUpright(windows, index);
    const reach = (quad.width + quad.height) / 2 + LIGHT_OFFSET;
    if (shows) windows.seen.includePlace(quad.x - reach, quad.y - reach);
    if (shows) windows.seen.includePlace(quad.x + reach, quad.y + reach);
    return shows;
  }

  /** Gives the parts of a flat one, which has just been clipped, their plane. Returns its index. */
  addPlane(sprite: Sprite, planes: Planes): number {
    const { quad, texture, looks } = this;
    looks.load(sprite);
    const [mip] = looks.mips;
    const across = (1 - 2 * INSET) / quad.width;
    const down = (1 - 2 * INSET) / quad.height;
    texture.mips = mip.address;
    texture.density = mip.width * across * mip.height * down;
    texture.uEast = quad.dx * across;
    texture.uSouth = quad.dy * across;
    texture.vEast = -quad.dy * down;
    texture.vSouth = quad.dx * down;
    texture.u = 0.5 - quad.x * texture.uEast - quad.y * texture.uSouth;
    texture.v = 0.5 - quad.x * texture.vEast - quad.y * texture.vSouth;
    texture.fullbright = looks.isFullbright;
    texture.additive = looks.mode === MODE_ADD;
    texture.tint = looks.tinted(WHITE_LIGHT);
    return planes.add(this.facet, texture);
  }

  /** Fills in the lanes of a part of an upright one, which was placed and loaded last. */
  list(part: Part, slabs: OrderedSlabs): void {
    const { quad, looks, facet, u } = this;
    const { view, heap } = this.context;
    const { mips, spot } = looks;
    this.projectUpright();
    const offset = Math.sign(this.away) * LIGHT_OFFSET;
    const density = (mips[0].height / quad.height) ** 2;
    let mip = mips[0];
    spot.z = quad.z;
    const { left, right } = part.columns;
    for (let column = left; column < right; column++) {
      const pixel = 1 / facet.scale.at(column);
      const across = Math.max(0, Math.min(u.at(column) * pixel, 1));
      // The mip, the light and the fog change slowly, so a strip's lanes share them.
      if (column === left || column % STRIP_LANES === 0) {
        spot.x = quad.x + (across - 0.5) * quad.width * quad.dx - offset * quad.dy;
        spot.y = quad.y + (across - 0.5) * quad.width * quad.dy + offset * quad.dx;
        spot.depth = pixel * view.focal;
        looks.shade();
        const area = (density * pixel * pixel * spot.depth) / Math.abs(this.away);
        mip = mips[Math.min(mipLevel(area), mips.length - 1)];
      }
      const top = Math.max(part.top.rowAt(column), 0);
      const bottom = Math.min(part.bottom.rowAt(column), view.height);
      if (top >= bottom) continue;
      const wrap = mip.height << TEXEL_BITS;
      const step = (wrap * pixel) / quad.height;
      const v = (top - facet.top.at(column) + PIXEL_SAMPLE - PIXEL_TEST) * step;
      const texels = Math.min((across * mip.width) | 0, mip.width - 1) * (mip.height + 1);
      const lane = slabs.take(column, looks.mode);
      const { words } = heap;
      words[lane + LANE_TOP] = top;
      words[lane + LANE_BOTTOM] = bottom;
      words[lane + LANE_TEXELS] = mip.texels + texels;
      words[lane + LANE_V] = Math.max(0, Math.min(v, wrap - 1));
      words[lane + LANE_STEP] = Math.min(step, wrap - 1);
      words[lane + LANE_WRAP] = wrap;
      words[lane + LANE_LIGHT] = looks.light;
      words[lane + LANE_FOG] = looks.fog;
    }
  }

  private projectUpright(): void {
    const { quad, facet, u } = this;
    const { view } = this.context;
    const { dx, dy, width } = quad;
    const { scale } = facet;
    this.away = (view.y - quad.y) * dx - (view.x - quad.x) * dy;
    scale.start = (view.focal * (view.rayX * dy - view.rayY * dx)) / this.away;
    scale.step = (view.focal * (view.rayXStep * dy - view.rayYStep * dx)) / this.away;
    facet.scaleDown = 0;
    const uAtEye = 0.5 + ((view.x - quad.x) * dx + (view.y - quad.y) * dy) / width;
    u.start = uAtEye * scale.start + (view.focal * (view.rayX * dx + view.rayY * dy)) / width;
    u.step = uAtEye * scale.step + (view.focal * (view.rayXStep * dx + view.rayYStep * dy)) / width;
    for (let end = 0; end < 2; end++) {
      const edge = end ? facet.bottom : facet.top;
      const drop = view.z - quad.z + (end - 0.5) * quad.height;
      edge.start = view.horizon - PIXEL_TEST + drop * scale.start;
      edge.step = drop * scale.step;
    }
  }

  private clipUpright(windows: Windows, index: number): boolean {
    const { facet, u } = this;
    const { width } = this.context.view;
    this.projectUpright();
    if (Math.abs(this.away) < EDGE_ON) return false;
    const { columns } = facet;
    for (columns.left = 0; columns.left < width; columns.left = columns.right) {
      columns.right = width;
      if (u.exceeds(ZERO, columns) && facet.scale.exceeds(u, columns))
        return windows.clip(facet, index);
    }
    return false;
  }

  /** A column shows it from the last edge that its ray crosses inward, to the first that it crosses outward. */
  private clipFlat(windows: Windows, index: number): boolean {
    const { quad, facet, plane, edges, projection } = this;
    const { view } = this.context;
    plane.east = quad.support?.east ?? 0;
    plane.south = quad.support?.south ?? 0;
    plane.z = quad.z + plane.east * (0.5 - quad.x) + plane.south * (0.5 - quad.y);
    projection.moveTo(projection);
    if (projection.sideOf(plane) === 0) return false;
    for (let edge = 0, outX = quad.dx, outY = quad.dy; edge < 4; edge++) {
      const half = (edge & 1 ? quad.height : quad.width) / 2;
      const inside = half - (view.x - quad.x) * outX - (view.y - quad.y) * outY;
      const nearness = view.focal / (Math.abs(inside) < EDGE_ON ? EDGE_ON : inside);
      edges[edge].isFar = nearness > 0;
      edges[edge].scale.start = nearness * (view.rayX * outX + view.rayY * outY);
      edges[edge].scale.step = nearness * (view.rayXStep * outX + view.rayYStep * outY);
      const turned = -outY;
      outY = outX;
      outX = turned;
    }
    let shows = false;
    const { columns } = facet;
    for (columns.left = 0; columns.left < view.width; columns.left = columns.right) {
      let near = AT_EYE;
      let far = ZERO;
      columns.right = view.width;
      for (let edge = 0; edge < 4; edge++) {
        const { scale, isFar } = edges[edge];
        if (isFar && scale.exceeds(far, columns)) far = scale;
        if (!isFar && near.exceeds(scale, columns)) near = scale;
      }
      if (!near.exceeds(far, columns)) continue;
      shows = windows.clip(projection.showPlane(facet, plane, near, far), index) || shows;
    }
    return shows;
  }
}
