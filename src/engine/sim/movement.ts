// Moving a body. It is a circle on the map: it takes short strides, and after each is pushed out of
// what it overlaps, deepest first. So it slides along walls and rolls round corners, and the seam
// between two cells of one wall never catches it.

import { BODY_HEIGHT, HEIGHT_SLACK } from '../level/body.ts';
import { isClosed, panelAxis, tileAt } from '../level/cells.ts';
import type { Tile } from '../level/tile.ts';
import { clamp } from '../math/scalar.ts';
import { hypot } from '../math/trigonometry.ts';
import { firstBody, MOST_RADIUS, markMoving, nextBody, overlapsCell, shiftBody } from './bodies.ts';
import { TICKS_PER_SECOND } from './clock.ts';
import { gapOf } from './doors.ts';
import { isWalledOff } from './push-walls.ts';
import { type Body, floorOf, type World } from './world.ts';

/** Cells a second, each second. */
const GRAVITY = 14;

/** The share of a body's `dip` that is left after a tick. */
const DIP_KEPT = 0.85;

/** A stride that so many pushes do not free is not taken. */
const MOST_PUSHES = 4;

/** A body comes this much nearer to a door or pane, so that half a cell is room to walk along it. */
const PANEL_GIVE = 0.01;

// Fractions pass between functions in these records: as arguments, each would be allocated.

/** The move being made, the stride being tried, and the deepest overlap there with its way out. */
const trial = { neighbours: 0, room: 0, dx: 0, dy: 0, x: 0, y: 0, depth: 0, outX: 0, outY: 0 };

/** How far above a body's feet to look for ground, and the height of what was found. */
const footing = { climb: 0, ground: 0 };

/** What the trial is to keep `margin` away from. */
const box = { west: 0, north: 0, east: 0, south: 0, margin: 0 };

/** For each body near the trial: its x, its y, and the distance to keep from it. */
const neighbours: number[] = [];

/**
 * Moves a body by `dx`, `dy` as far as it can go. It slides along walls, shut doors, panes and
 * solid bodies, climbs steps, and is stopped by low ceilings. `fallBody` brings it down ledges.
 */
export function moveBody(world: World, body: Body, dx: number, dy: number): void {
  trial.dx = dx;
  trial.dy = dy;
  takeStrides(world, body);
}

function takeStrides(world: World, body: Body): void {
  const { dx, dy } = trial;
  const length = hypot(dx, dy);
  if (!Number.isFinite(length)) throw new RangeError(`A body cannot move by ${dx},${dy}.`);
  markMoving(world, body);
  trial.room = roomFor(body);
  const strides = Math.max(Math.ceil(length / (body.radius / 2)), 1);
  for (let stride = 0; stride < strides; stride++) {
    trial.x = body.x + dx / strides;
    trial.y = body.y + dy / strides;
    if (!freeTrial(world, body) || (trial.x === body.x && trial.y === body.y)) return;
    shiftBody(world, body, trial);
    footing.climb = climbOf(body);
    findGround(world, body);
    const rise = footing.ground - body.z;
    if (rise <= 0) continue;
    body.z += rise;
    body.dip = Math.min(body.dip + rise, body.climb);
  }
}

/** Lets gravity act on a body for a tick. If it lands, returns its speed in cells a second. */
export function fallBody(world: World, body: Body): number {
  markMoving(world, body);
  body.dip = body.dip > 1e-3 ? body.dip * DIP_KEPT : 0;
  const ground = groundUnder(world, body, 0);
  const speed = body.fall;
  body.fall += GRAVITY / TICKS_PER_SECOND;
  body.z -= body.fall / TICKS_PER_SECOND;
  if (body.z > ground) return 0;
  body.z = ground;
  body.fall = 0;
  return speed;
}

/** The highest floor under any part of a body, of those at most `climb` above its feet. */
export function groundUnder(world: World, body: Body, climb: number): number {
  footing.climb = climb;
  findGround(world, body);
  return footing.ground;
}

function findGround(world: World, body: Body): void {
  const { climb } = footing;
  const middle = tileAt(world.level, body.x | 0, body.y | 0);
  let ground = middle ? floorOf(world, middle, body.x | 0, body.y | 0) : body.z;
  for (let y = Math.floor(body.y - body.radius); y < body.y + body.radius; y++) {
    for (let x = Math.floor(body.x - body.radius); x < body.x + body.radius; x++) {
      const tile = tileAt(world.level, x, y);
      if (!tile || isClosed(tile)) continue;
      const floor = floorOf(world, tile, x, y);
      if (floor <= ground || floor > body.z + climb + HEIGHT_SLACK) continue;
      if (overlapsCell(body, x, y)) ground = floor;
    }
  }
  footing.ground = ground;
}

/** The lowest ceiling over any part of a body. */
export function roofOver(world: World, body: Body): number {
  let roof = Infinity;
  for (let y = Math.floor(body.y - body.radius); y < body.y + body.radius; y++) {
    for (let x = Math.floor(body.x - body.radius); x < body.x + body.radius; x++) {
      const tile = tileAt(world.level, x, y);
      if (tile && !isClosed(tile) && overlapsCell(body, x, y)) roof = Math.min(roof, tile.ceiling);
    }
  }
  return roof;
}

/** The room that a body needs under a ceiling. A tall one ducks, and goes where a player does. */
export function roomFor(body: Body): number {
  return Math.min(body.height, BODY_HEIGHT) - HEIGHT_SLACK;
}

/** A falling body climbs nothing, or it would skip over a pit one cell wide. */
function climbOf(body: Body): number {
  return body.fall > 0 ? 0 : body.climb;
}

/** Pushes the trial out of all that it overlaps, and tells whether that worked. */
function freeTrial(world: World, body: Body): boolean {
  findNeighbours(world, body);
  for (let pushes = 0; pushes <= MOST_PUSHES; pushes++) {
    trial.depth = 1e-9;
    trial.outX = 0;
    trial.outY = 0;
    meetCells(world, body);
    meetNeighbours();
    if (trial.outX === 0 && trial.outY === 0) return true;
    trial.x += trial.outX * trial.depth;
    trial.y += trial.outY * trial.depth;
  }
  return false;
}

function meetCells(world: World, body: Body): void {
  const { radius } = body;
  for (let y = Math.floor(trial.y - radius); y < trial.y + radius; y++) {
    for (let x = Math.floor(trial.x - radius); x < trial.x + radius; x++) {
      const tile = tileAt(world.level, x, y);
      if (!tile || keepsOut(world, body, tile, x, y)) meetWall(body, x, y);
      else if (tile.door || tile.pane) meetPanel(world, body, tile, x, y);
    }
  }
}

function meetWall(body: Body, x: number, y: number): void {
  box.west = x;
  box.north = y;
  box.east = x + 1;
  box.south = y + 1;
  box.margin = body.radius;
  meetBox();
}

function meetPanel(world: World, body: Body, tile: Tile, x: number, y: number): void {
  const gap = gapOf(world, tile, x, y);
  if (gap === 1) return;
  const alongX = panelAxis(world.level, x, y) === 'x';
  box.west = x + (alongX ? gap : 0.5);
  box.north = y + (alongX ? 0.5 : gap);
  box.east = x + (alongX ? 1 : 0.5);
  box.south = y + (alongX ? 0.5 : 1);
  box.margin = body.radius - Math.min(PANEL_GIVE, body.radius / 4);
  meetBox();
}

function keepsOut(world: World, body: Body, tile: Tile, x: number, y: number): boolean {
  if (tile.solid || isWalledOff(world, tile, x, y)) return true;
  const floor = floorOf(world, tile, x, y);
  const { room } = trial;
  if (floor <= body.z) return tile.ceiling - body.z < Math.max(room, HEIGHT_SLACK);
  if (floor > body.z + climbOf(body) + HEIGHT_SLACK) return true;
  return Math.min(tile.ceiling, roofOver(world, body)) - floor < room;
}

function meetBox(): void {
  const { west, north, east, south, margin } = box;
  const dx = trial.x - clamp(trial.x, west, east);
  const dy = trial.y - clamp(trial.y, north, south);
  const distance = hypot(dx, dy);
  if (distance > 0) {
    meet(margin - distance, dx / distance, dy / distance);
    return;
  }
  // Only a body that was put there has its middle in a wall. It leaves by the nearest side.
  const across = Math.min(trial.x - west, east - trial.x);
  const down = Math.min(trial.y - north, south - trial.y);
  if (across < down) meet(margin + across, trial.x * 2 < west + east ? -1 : 1, 0);
  else meet(margin + down, 0, trial.y * 2 < north + south ? -1 : 1);
}

/** Lists the solid bodies that the trial, and the pushes that follow it, could bring a body into. */
function findNeighbours(world: World, body: Body): void {
  const reach = body.radius + Math.abs(trial.x - body.x) + Math.abs(trial.y - body.y);
  const search = reach + MOST_RADIUS;
  trial.neighbours = 0;
  if (!body.solid) return;
  for (let y = Math.floor(trial.y - search); y < trial.y + search; y++) {
    for (let x = Math.floor(trial.x - search); x < trial.x + search; x++) {
      for (let other = firstBody(world, x, y); other; other = nextBody(world, other)) {
        const within = reach + other.radius;
        if (Math.abs(trial.x - other.x) > within || Math.abs(trial.y - other.y) > within) continue;
        if (!other.solid || other === body) continue;
        if (other.z >= body.z + body.height || body.z >= other.z + other.height) continue;
        // Bodies that overlap already, as when one has fallen on the other, may only come no nearer.
        const dx = body.x - other.x;
        const dy = body.y - other.y;
        const at = trial.neighbours++ * 3;
        neighbours[at] = other.x;
        neighbours[at + 1] = other.y;
        neighbours[at + 2] = Math.min(body.radius + other.radius, Math.sqrt(dx * dx + dy * dy));
      }
    }
  }
}

function meetNeighbours(): void {
  for (let at = 0; at < trial.neighbours * 3; at += 3) {
    const dx = trial.x - neighbours[at];
    const dy = trial.y - neighbours[at + 1];
    const distance = Math.sqrt(dx * dx + dy * dy);
    const depth = neighbours[at + 2] - distance;
    if (depth <= trial.depth || distance === 0) continue;
    trial.depth = depth;
    trial.outX = dx / distance;
    trial.outY = dy / distance;
  }
}

function meet(depth: number, outX: number, outY: number): void {
  if (depth <= trial.depth) return;
  trial.depth = depth;
  trial.outX = outX;
  trial.outY = outY;
}
