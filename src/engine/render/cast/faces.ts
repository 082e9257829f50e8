// Writing faces: one record for each piece of an upright surface that shows. The kernels work out
// its columns from that.

import { FLOAT_ZERO } from '../../math/scalar.ts';
import { lightHeight } from '../kernels/light.ts';
import { OPAQUE } from '../kernels/shade.ts';
import { mipLevel } from '../kernels/surface.ts';
import {
  FACE_AREA,
  FACE_BOTTOM,
  FACE_COLOR,
  FACE_FULLBRIGHT,
  FACE_LEFT,
  FACE_LIGHT_HEIGHT,
  FACE_LOWER_END,
  FACE_MIPS,
  FACE_PLACE,
  FACE_PLACE_STEP,
  FACE_RIGHT,
  FACE_SCALE,
  FACE_SHARE,
  FACE_TOP,
  FACE_U,
  FACE_U_HIGH,
  FACE_U_LOW,
  FACE_UPPER_END,
  FACE_V,
  FACE_V_STEP,
  FULL_LIGHT,
  JOB_PLAIN_MIP,
  MODE_BLEND,
  MODE_CUTOUT,
  PIXEL_TEST,
} from '../layout.ts';
import type { Material } from '../world/atlas.ts';
import type { Side } from '../world/prism.ts';
import type { Columns } from './columns.ts';
import type { CastContext } from './context.ts';
import type { Facet } from './facet.ts';
import type { Part } from './layers.ts';
import { ENDLESS, Line } from './line.ts';
import { shareOfWall } from './shading.ts';
import { WallSlabs } from './slabs.ts';

/** What stands inside a cell takes its light from this far in front, outside its own shadow. */
const LIGHT_OFFSET = 0.25;
/** Keeps a rounding error at a face's end from wrapping its texture round. */
const INSET = 1e-9;

/** How a face looks: the fields of its record, but for its columns and edges. See layout.ts. */
export class Surface {
  readonly scale = new Line();
  readonly u = new Line();
  uLow = -ENDLESS;
  uHigh = ENDLESS;
  upperEnd = -ENDLESS;
  lowerEnd = ENDLESS;
  v = FLOAT_ZERO;
  vStep = FLOAT_ZERO;
  x = FLOAT_ZERO;
  y = FLOAT_ZERO;
  xStep = FLOAT_ZERO;
  yStep = FLOAT_ZERO;
  area = FLOAT_ZERO;
  mips = 0;
  readonly share = new Line().fill(FULL_LIGHT);
  lightHeight = 0;
  fullbright = true;
  color = 0;
}

export class Faces {
  private readonly wall = new Surface();
  private readonly plain = new Surface();
  private readonly slabs: WallSlabs;
  private readonly context: CastContext;

  constructor(context: CastContext) {
    this.context = context;
    this.slabs = new WallSlabs(context);
    this.plain.scale.start = 1;
    this.plain.share.fill(0);
  }

  begin(): void {
    this.slabs.begin();
  }

  /** Adds an opaque face between two edges. */
  add(columns: Columns, top: Line, bottom: Line, surface: Surface): void {
    const { left, right } = columns;
    this.slabs.assign(
      this.write(columns, top, bottom, surface),
      columns,
      (this.rowOf(top, surface, left) + this.rowOf(bottom, surface, left)) >> 1,
      this.rowOf(top, surface, right - 1),
      this.rowOf(bottom, surface, right - 1),
    );
  }

  addWall(columns: Columns, top: Line, bottom: Line, facet: Facet): void {
    this.describe(facet, columns, top, bottom);
    this.add(columns, top, bottom, this.wall);
  }

  /** A face of one colour is any texel in no light, with the colour added. Ground shows only below the horizon. */
  addPlain(columns: Columns, top: Line, bottom: Line, color: number, isGround = false): void {
    const { plain } = this;
    plain.upperEnd = isGround ? 0 : -ENDLESS;
    plain.mips = this.context.job.address + JOB_PLAIN_MIP;
    plain.color = color | OPAQUE;
    this.add(columns, top, bottom, plain);
  }

  /** Gives a part of a see-through side its face and its mode. It gets its slabs later, among the sprites. */
  addPane(part: Part, pane: Facet): void {
    const { wall } = this;
    this.describe(pane, pane.columns, pane.top, pane.bottom);
    part.face = this.write(part.columns, part.top, part.bottom, wall);
    // Thin bars fade in a smaller mip, and must be blended.
    const { left, right } = part.columns;
    const smallest = Math.min(wall.scale.at(left), wall.scale.at(right - 1));
    const isSharp = mipLevel(wall.area / (smallest * smallest * smallest)) === 0;
    part.mode = isSharp && !(pane.material as Material).translucent ? MODE_CUTOUT : MODE_BLEND;
  }

  /** Sets `wall` to show a facet. Its light is read halfway between two edges. */
  private describe(facet: Facet, { left, right }: Columns, top: Line, bottom: Line): void {
    const { wall } = this;
    const { view } = this.context;
    const { scale, prism } = facet;
    const material = facet.material as Material;
    const side = facet.side as Side;
    const { dx, dy } = side;
    const { uScale } = material;
    const x = facet.cellX + side.x;
    const y = facet.cellY + side.y;
    const uAtEye = (facet.across + view.x * dx + view.y * dy) * uScale;
    const ray = view.focal * uScale;
    wall.scale.copy(scale);
    wall.u.start = uAtEye * scale.start + ray * (view.rayX * dx + view.rayY * dy);
    wall.u.step = uAtEye * scale.step + ray * (view.rayXStep * dx + view.rayYStep * dy);
    const start = facet.across + x * dx + y * dy;
    wall.uLow = (start + INSET) * uScale;
    wall.uHigh = (start + side.length + facet.moreCells - INSET) * uScale;
    wall.vStep = material.vScale;
    wall.v = (facet.anchor - view.z) * wall.vStep;

    const away = (view.y - y) * dx - (view.x - x) * dy;
    const offset = prism ? Math.sign(away) * LIGHT_OFFSET : 0;
    const middle = (left + right - 1) / 2;
    const row = (top.start + bottom.start + middle * (top.step + bottom.step)) / 2 + PIXEL_TEST;
    wall.x = x - start * dx - offset * dy;
    wall.y = y - start * dy + offset * dx;
    wall.xStep = dx / uScale;
    wall.yStep = dy / uScale;
    wall.lightHeight = lightHeight(
      view.z + (view.horizon - row) / (scale.start + middle * scale.step),
    );
    // Texels under a pixel grow as its size squared, and by the slant: the depth over the distance.
    wall.area = (material.density * view.focal) / Math.abs(away);
    wall.mips = material.mips[0].address;
    wall.fullbright = material.fullbright;
    this.shade(side, prism?.isRound ?? false);
  }

  /** The sides of a round prism are shaded as its circle is at their ends. */
  private shade({ x, y, dx, dy, length }: Side, isRound: boolean): void {
    const { share, fullbright, uLow, uHigh } = this.wall;
    if (fullbright || !this.context.settings.lighting) share.fill(FULL_LIGHT);
    else if (!isRound || uLow >= uHigh) share.fill(shareOfWall(-dy, dx));
    else {
      const perRadius = 1 / Math.sqrt((x - 0.5) * (x - 0.5) + (y - 0.5) * (y - 0.5));
      const first = shareOfWall((x - 0.5) * perRadius, (y - 0.5) * perRadius);
      const endX = (x + dx * length - 0.5) * perRadius;
      const endY = (y + dy * length - 0.5) * perRadius;
      share.step = (shareOfWall(endX, endY) - first) / (uHigh - uLow);
      share.start = first - uLow * share.step;
    }
  }

  /** An edge's row in a column, kept between a surface's own ends. */
  private rowOf(edge: Line, { scale, upperEnd, lowerEnd }: Surface, column: number): number {
    const { horizon, height } = this.context.view;
    const cell = scale.start + column * scale.step;
    const row = Math.max(edge.start + column * edge.step, horizon + upperEnd * cell);
    return Math.max(0, Math.min(row + 1, horizon + lowerEnd * cell, height)) | 0;
  }

  private write({ left, right }: Columns, top: Line, bottom: Line, surface: Surface): number {
    const { job, heap } = this.context;
    const face = job.faces.add();
    const { words, doubles } = heap;
    const at = face >> 1;
    top.store(doubles, at + FACE_TOP);
    bottom.store(doubles, at + FACE_BOTTOM);
    surface.scale.store(doubles, at + FACE_SCALE);
    surface.u.store(doubles, at + FACE_U);
    doubles[at + FACE_U_LOW] = surface.uLow;
    doubles[at + FACE_U_HIGH] = surface.uHigh;
    doubles[at + FACE_UPPER_END] = surface.upperEnd;
    doubles[at + FACE_LOWER_END] = surface.lowerEnd;
    doubles[at + FACE_V] = surface.v;
    doubles[at + FACE_V_STEP] = surface.vStep;
    doubles[at + FACE_PLACE] = surface.x;
    doubles[at + FACE_PLACE + 1] = surface.y;
    doubles[at + FACE_PLACE_STEP] = surface.xStep;
    doubles[at + FACE_PLACE_STEP + 1] = surface.yStep;
    doubles[at + FACE_AREA] = surface.area;
    surface.share.store(doubles, at + FACE_SHARE);
    words[face + FACE_LEFT] = left;
    words[face + FACE_RIGHT] = right;
    words[face + FACE_MIPS] = surface.mips;
    words[face + FACE_LIGHT_HEIGHT] = surface.lightHeight;
    words[face + FACE_FULLBRIGHT] = surface.fullbright ? 1 : 0;
    words[face + FACE_COLOR] = surface.color;
    return job.faces.count - 1;
  }
}
