// The beam of a spotlight: a wedge on the map, which fades toward its edges.

import type { Light } from '../../level/level.ts';
import { FLOAT_ZERO } from '../../math/scalar.ts';
import { cos, sin } from '../../math/trigonometry.ts';
import { POINTS_PER_CELL } from '../layout.ts';

/** The share of a cone's width that has all of its light. */
const CORE = 0.4;
/**
 * Near its start a cone is narrower than the points are apart, and would flicker as it moves. So it is
 * this many points wider on each side there, and less so up to NEAR points away.
 */
const MOUTH = 0.75;
const NEAR = 8;

export function isSpotlight({ cone }: Light): boolean {
  return (cone ?? Infinity) < 2 * Math.PI;
}

export class Cone {
  /** False for a light that shines all round. */
  isNarrow = false;
  /** The share of the light at the last point that it reached. */
  share = FLOAT_ZERO;
  /** Its start, in points, and its direction. */
  private x = FLOAT_ZERO;
  private y = FLOAT_ZERO;
  private dx = FLOAT_ZERO;
  private dy = FLOAT_ZERO;
  /** The cosines of the angles from its middle to its edge, and to its core's. */
  private edge = FLOAT_ZERO;
  private core = FLOAT_ZERO;

  set(light: Light): void {
    const cone = light.cone ?? 0;
    this.isNarrow = isSpotlight(light);
    this.share = 1;
    if (!this.isNarrow) return;
    this.x = light.x * POINTS_PER_CELL;
    this.y = light.y * POINTS_PER_CELL;
    this.dx = cos(light.angle ?? 0);
    this.dy = sin(light.angle ?? 0);
    this.edge = cone > 0 ? cos(cone / 2) : Infinity;
    this.core = cos((CORE * cone) / 2);
  }

  /** Whether any of its light falls on a point. If so, it sets `share`. */
  reaches(x: number, y: number): boolean {
    const ahead = (x - this.x) * this.dx + (y - this.y) * this.dy;
    const mouth = ahead > 0 && ahead < NEAR ? MOUTH * (1 - ahead / NEAR) : 0;
    const beyond = Math.abs((y - this.y) * this.dx - (x - this.x) * this.dy) - mouth;
    const aside = beyond > 0 ? beyond : 0;
    const distance = Math.sqrt(ahead * ahead + aside * aside) + 1e-9;
    const inside = ahead - this.edge * distance;
    if (!(inside > 0)) return false;
    const fringe = (this.core - this.edge) * distance;
    const part = inside < fringe ? inside / fringe : 1;
    this.share = part * part * (3 - 2 * part);
    return true;
  }
}
