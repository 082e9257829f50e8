import { brush } from './brush.ts';
import { door, pane, secret } from './door.ts';
import { eraser } from './eraser.ts';
import { exit } from './exit.ts';
import { fill } from './fill.ts';
import { height } from './height.ts';
import { lift } from './lift.ts';
import { light } from './light.ts';
import { line } from './line.ts';
import { pan } from './pan.ts';
import { picker } from './picker.ts';
import { rectangle } from './rectangle.ts';
import { room } from './room.ts';
import { select } from './select.ts';
import { stair } from './stair.ts';
import { start } from './start.ts';
import { wallSwitch } from './switch.ts';
import { thing } from './thing.ts';
import type { Tool } from './tool.ts';

/** The toolbox, row by row. */
export const TOOLS: readonly Tool[] = [
  ...[select, pan, eraser, picker],
  ...[brush, line, rectangle, fill],
  ...[room, door, pane, secret],
  ...[stair, height, lift, wallSwitch],
  ...[thing, light, start, exit],
];
