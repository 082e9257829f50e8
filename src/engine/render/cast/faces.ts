// Writing faces: one record for each piece of an upright surface that shows. The kernels work out
// its columns from that.

import { OPAQUE } from '../kernels/shade.ts';
import { mipLevel } from '../kernels/surface.ts';
import {
  FACE_AREA,
  FACE_BOTTOM,
  FACE_COLOR,
  FACE_FULLBRIGHT,
  FACE_LEFT,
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
} from '../layout.ts';
import type { Material } from '../world/atlas.ts';
import { EAST, type Shape } from '../world/shape.ts';
import type { CastContext } from './context.ts';
import type { Piece } from './cover.ts';
import { type Columns, Line } from './line.ts';
import { WallSlabs } from './slabs.ts';
import { SIDE, type Span } from './span.ts';

/** The end of a surface that goes on past both of its edges. */
export const ENDLESS = 1e30;
/** What stands inside a cell takes its light from this far in front, outside its own shadow. */
const LIGHT_OFFSET = 0.25;
/** Keeps a rounding error at a face's end from wrapping its texture round. */
const INSET = 1e-9;
/** North and south faces are darker, so that corners show. */
const SIDE_SHARE = 0.75 * FULL_LIGHT;

/** How a face looks: the fields of its record, but for its columns and edges. See layout.ts. */
export class Surface {
  readonly scale = new Line();
  readonly u = new Line();
  uLow = -ENDLESS;
  uHigh = ENDLESS;
  upperEnd = -ENDLESS;
  lowerEnd = ENDLESS;
  v = 0;
  vStep = 0;
  x = 0;
  y = 0;
  xStep = 0;
  yStep = 0;
  area = 0;
  mips = 0;
  share = FULL_LIGHT;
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
    this.plain.share = 0;
  }

  begin(): void {
    this.slabs.begin();
  }

  /** Adds an opaque face between two edges. */
  add(columns: Columns, top: Line, bottom: Line, surface: Surface): void {
    this.slabs.assign(this.write(columns, top, bottom, surface), columns);
  }

  addWall(span: Span, top: Line, bottom: Line, { material, anchor }: Piece): void {
    const { wall } = this;
    this.describe(span, material as Material);
    wall.v = (anchor - this.context.view.z) * wall.vStep;
    this.add(span, top, bottom, wall);
  }

  /** A face of one colour is any texel in no light, with the colour added. */
  addPlain(columns: Columns, top: Line, bottom: Line, color: number): void {
    const { plain } = this;
    plain.mips = this.context.job.address + JOB_PLAIN_MIP;
    plain.color = color | OPAQUE;
    this.add(columns, top, bottom, plain);
  }

  /** Adds a see-through face and returns its index. It gets its slabs later, among the sprites. */
  addPane(span: Span, top: Line, bottom: Line, material: Material, cell: Shape): number {
    const { wall } = this;
    const { z } = this.context.view;
    this.describe(span, material);
    wall.v = (cell.floor - z) * wall.vStep;
    wall.upperEnd = z - cell.ceiling;
    wall.lowerEnd = z - cell.floor;
    return this.write(span, top, bottom, wall);
  }

  /** The mode of the pane that was just added. Thin bars fade in a smaller mip, and must be blended. */
  modeOfPane({ left, right }: Span, material: Material): number {
    const { scale, area } = this.wall;
    const smallest = Math.min(scale.at(left), scale.at(right - 1));
    const isSharp = mipLevel(area / (smallest * smallest * smallest)) === 0;
    return isSharp && !material.translucent ? MODE_CUTOUT : MODE_BLEND;
  }

  /** Sets `wall` to show a material on a span's face. */
  private describe(span: Span, material: Material): void {
    const { wall } = this;
    const { view, settings } = this.context;
    const facesX = span.face >= EAST;
    const away = span.line - (facesX ? view.x : view.y);
    const uStep = span.rightward * material.uScale;
    const uStart = span.offset * material.uScale;
    const uAtEye = uStart + (facesX ? view.y : view.x) * uStep;
    const ray = view.focal * uStep;
    wall.scale.copy(span.scale);
    wall.u.start = uAtEye * span.scale.start + ray * (facesX ? view.rayY : view.rayX);
    wall.u.step = uAtEye * span.scale.step + ray * (facesX ? view.rayYStep : view.rayXStep);
    const uFrom = uStart + (span.low + INSET) * uStep;
    const uTo = uStart + (span.high - INSET) * uStep;
    wall.uLow = Math.min(uFrom, uTo);
    wall.uHigh = Math.max(uFrom, uTo);
    wall.upperEnd = -ENDLESS;
    wall.lowerEnd = ENDLESS;
    wall.vStep = material.vScale;

    const across = span.line - (span.meets === SIDE ? 0 : Math.sign(away) * LIGHT_OFFSET);
    const along = -span.offset * span.rightward;
    wall.x = facesX ? across : along;
    wall.y = facesX ? along : across;
    wall.xStep = facesX ? 0 : 1 / uStep;
    wall.yStep = facesX ? 1 / uStep : 0;
    // Texels under a pixel grow as its size squared, and by the slant: the depth over the distance.
    wall.area = (material.density * view.focal) / Math.abs(away);
    wall.mips = material.mips[0].address;
    wall.fullbright = material.fullbright;
    wall.share = facesX || material.fullbright || !settings.lighting ? FULL_LIGHT : SIDE_SHARE;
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
    words[face + FACE_LEFT] = left;
    words[face + FACE_RIGHT] = right;
    words[face + FACE_MIPS] = surface.mips;
    words[face + FACE_SHARE] = surface.share;
    words[face + FACE_FULLBRIGHT] = surface.fullbright ? 1 : 0;
    words[face + FACE_COLOR] = surface.color;
    return job.faces.count - 1;
  }
}
