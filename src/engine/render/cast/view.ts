// A camera as a projection onto a frame, and the rule for which pixels an edge takes.

import { type Camera, EYE_HEIGHT } from '../../level/scene.ts';
import { clamp } from '../../math/scalar.ts';
import { cos, sin } from '../../math/trigonometry.ts';
import { PIXEL_TEST } from '../layout.ts';
import type { Grid } from '../world/grid.ts';
import { Shape } from '../world/shape.ts';

/** The first pixel whose centre lies at or past `edge`, kept from `low` to `high`. */
export function firstPixel(edge: number, low: number, high: number): number {
  const at = edge - PIXEL_TEST;
  return at > low ? (at < high ? Math.ceil(at) | 0 : high) : low;
}

/** Beyond this many cells from the map nothing of it shows, and precision would run out. */
const FARTHEST = 1e6;
const STEEPEST = 1.4;
/** The least room between the eye and a floor or ceiling. */
const HEADROOM = 0.001;

/** Moves a coordinate very slightly off any line that a wall or door could lie on, where depth is zero. */
function offLines(at: number): number {
  const near = clamp(at, -FARTHEST, FARTHEST);
  const line = Math.round(2 * near) / 2;
  return Math.abs(near - line) < 1e-7 ? line + (near < line ? -1e-7 : 1e-7) : near;
}

export class View {
  width = 0;
  height = 0;
  x = 0;
  y = 0;
  z = 0;
  angle = 0;
  dirX = 0;
  dirY = 0;
  /** Pixels to a cell at a depth of one. */
  focal = 0;
  /** The first column's ray, as cells along each axis for one of depth, and the step to the next. */
  rayX = 0;
  rayY = 0;
  rayXStep = 0;
  rayYStep = 0;
  /** The horizon's y on the frame. */
  horizon = 0;
  /** The cell that the eye is in. Inside a wall or outside the map, rays start at the first open one. */
  home = new Shape();
  inSolid = false;

  set(camera: Camera, grid: Grid): void {
    const pitch = clamp(camera.pitch ?? 0, -STEEPEST, STEEPEST);
    const halfFov = clamp(camera.fov / 2, 1e-4, Math.PI / 2 - 1e-4);
    this.x = offLines(camera.x);
    this.y = offLines(camera.y);
    this.angle = camera.angle % (2 * Math.PI);
    this.dirX = cos(this.angle);
    this.dirY = sin(this.angle);
    this.focal = ((this.width / 2) * cos(halfFov)) / sin(halfFov);
    this.rayXStep = -this.dirY / this.focal;
    this.rayYStep = this.dirX / this.focal;
    this.rayX = this.dirX + (0.5 - this.width / 2) * this.rayXStep;
    this.rayY = this.dirY + (0.5 - this.width / 2) * this.rayYStep;
    this.horizon = this.height / 2 + (this.focal * sin(pitch)) / cos(pitch);

    const home = grid.shapeAt(Math.floor(this.x) | 0, Math.floor(this.y) | 0);
    const roof = Math.min(home.roof, FARTHEST);
    this.home = home;
    this.inSolid = home.solid || roof - home.floor <= 2 * HEADROOM;
    const z = camera.z ?? (home.floorPlane ? home.floor : 0) + EYE_HEIGHT;
    this.z = this.inSolid
      ? clamp(z, -FARTHEST, FARTHEST)
      : clamp(z, home.floor + HEADROOM, roof - HEADROOM);
  }
}
