// All that a player does in a tick. A command is stored before it is played, and what is played is
// read back from the store, so a replay cannot differ from the run that it records.

import { type Action, clamp, given, wrapAngle } from '../../engine/index.ts';

/** One tick's input. */
export interface Command {
  /** From -1, full speed back, to 1. */
  forward: number;
  /** From -1, full speed left, to 1. */
  strafe: number;
  /** Radians clockwise. */
  turn: number;
  /** Radians upward. */
  look: number;
  fire: boolean;
  /** Acts once, in the tick when it becomes true. */
  use: boolean;
  /** The weapon to take out, counted from 1 in the table's order, or 0. */
  weapon: number;
  /** 1 takes out the next weapon, and -1 the one before. */
  cycle: number;
  /** Goes on to the next level, if this one is finished. */
  proceed: boolean;
  /** Starts the level again, with what the player brought to it. */
  restart: boolean;
  /** True while held. Each acts only where the level's `moves` allow it. */
  run: boolean;
  jump: boolean;
  crouch: boolean;
  /** The answer to the open dialogue, counted from 1, or 0. Any answer closes a page. */
  choice: number;
  /** The player's settings, given in each tick. A shot goes exactly where they look. */
  manualAim: boolean;
  /** They keep the weapon in hand when they pick up another. */
  keepWeapon: boolean;
}

/** The commands of a run so far, `COMMAND_BYTES` to a tick. `bytes` may have room to spare. */
export interface Recording {
  bytes: Uint8Array;
  ticks: number;
  /** The actions that a program has run, each list after so many ticks. */
  calls: { tick: number; actions: readonly Action[] }[];
}

/** A stored command: forward, strafe, turn (2), look (2), buttons, weapon, more buttons, choice. */
export const COMMAND_BYTES = 10;

/** The smallest turn. */
export const ANGLE_STEP = Math.PI / 32768;

/** Files hold degrees, and the last bits of an angle do not survive the journey. */
export function roundAngle(angle: number): number {
  return Math.round(angle / ANGLE_STEP) * ANGLE_STEP;
}

/** A command that does nothing, but for `fields`. */
export function createCommand(fields: Partial<Command> = {}): Command {
  return {
    forward: 0,
    strafe: 0,
    turn: 0,
    look: 0,
    fire: false,
    use: false,
    weapon: 0,
    cycle: 0,
    proceed: false,
    restart: false,
    run: false,
    jump: false,
    crouch: false,
    choice: 0,
    manualAim: false,
    keepWeapon: false,
    ...given(fields),
  };
}

/** Adds a command to a recording. NaN is stored as 0. */
export function recordCommand(recording: Recording, command: Command): void {
  const at = recording.ticks++ * COMMAND_BYTES;
  if (at >= recording.bytes.length) {
    const larger = new Uint8Array(Math.max(at * 2, 4096 * COMMAND_BYTES));
    larger.set(recording.bytes);
    recording.bytes = larger;
  }
  const { bytes } = recording;
  const turn = Math.round(wrapAngle(command.turn) / ANGLE_STEP);
  const look = Math.round(clamp(command.look, -3, 3) / ANGLE_STEP);
  bytes[at] = Math.round(clamp(command.forward, -1, 1) * 127);
  bytes[at + 1] = Math.round(clamp(command.strafe, -1, 1) * 127);
  bytes[at + 2] = turn;
  bytes[at + 3] = turn >> 8;
  bytes[at + 4] = look;
  bytes[at + 5] = look >> 8;
  bytes[at + 6] =
    (command.fire ? 1 : 0) |
    (command.use ? 2 : 0) |
    (command.cycle > 0 ? 4 : 0) |
    (command.cycle < 0 ? 8 : 0) |
    (command.proceed ? 16 : 0) |
    (command.restart ? 32 : 0);
  bytes[at + 7] = clamp(command.weapon, 0, 255);
  bytes[at + 8] =
    (command.run ? 1 : 0) |
    (command.jump ? 2 : 0) |
    (command.crouch ? 4 : 0) |
    (command.manualAim ? 8 : 0) |
    (command.keepWeapon ? 16 : 0);
  bytes[at + 9] = clamp(command.choice, 0, 255);
}

/** Sets `command` to the one that was recorded for a tick, and returns it. */
export function commandAt({ bytes }: Recording, tick: number, command: Command): Command {
  const at = tick * COMMAND_BYTES;
  const buttons = bytes[at + 6];
  command.forward = signed(bytes[at]) / 127;
  command.strafe = signed(bytes[at + 1]) / 127;
  command.turn = (signed(bytes[at + 3]) * 256 + bytes[at + 2]) * ANGLE_STEP;
  command.look = (signed(bytes[at + 5]) * 256 + bytes[at + 4]) * ANGLE_STEP;
  command.fire = (buttons & 1) > 0;
  command.use = (buttons & 2) > 0;
  command.cycle = ((buttons >> 2) & 1) - ((buttons >> 3) & 1);
  command.proceed = (buttons & 16) > 0;
  command.restart = (buttons & 32) > 0;
  command.weapon = bytes[at + 7];
  const more = bytes[at + 8];
  command.run = (more & 1) > 0;
  command.jump = (more & 2) > 0;
  command.crouch = (more & 4) > 0;
  command.manualAim = (more & 8) > 0;
  command.keepWeapon = (more & 16) > 0;
  command.choice = bytes[at + 9];
  return command;
}

function signed(byte: number): number {
  return (byte << 24) >> 24;
}
