// The lines that teach the controls, in the words of the device in the player's hands.

import { findUsable, openingAt } from '../../engine/index.ts';
import { type Action, type Bindings, type Device, deviceOf } from '../bindings.ts';
import { type Child, el } from '../dom.ts';
import { icon } from '../icons.ts';
import type { Run } from '../rules/index.ts';
import { keycap } from './keycap.ts';

const kbd = (name: Child): HTMLElement => el('kbd', {}, name);

function buttonFor(bindings: Bindings, device: Device, action: Action, locked = true): Child {
  const isAtHand = (name: string): boolean =>
    deviceOf(name) === device && (locked || !name.startsWith('Mouse'));
  const name = bindings[action].find(isAtHand);
  return name && keycap(name);
}

/** The controls that a new player needs. `locked` is whether the game has the pointer. */
export function hintsFor(bindings: Bindings, device: Device, locked: boolean): HTMLElement[] {
  const hint = (label: string, ...keys: Child[]): HTMLElement => el('span', {}, ...keys, label);
  const bound = (action: Action): Child => buttonFor(bindings, device, action, locked);
  if (device === 'touch') return [hint('Left thumb walks'), hint('Right thumb looks')];
  const common = [
    hint('Fire', bound('fire')),
    hint('Weapon', bound('nextWeapon')),
    hint('Open', bound('use')),
    hint('Map', bound('map')),
  ];
  if (device === 'gamepad') {
    const sticks = [hint('Walk', kbd('Left stick')), hint('Look', kbd('Right stick'))];
    return [...sticks, ...common, hint('Menu', bound('pause'))];
  }
  return [
    hint('Walk', bound('forward'), bound('left'), bound('back'), bound('right')),
    ...(locked
      ? [hint('Look', kbd('Mouse'))]
      : [hint('Turn', bound('turnLeft'), bound('turnRight')), hint('Mouse look', kbd('Click'))]),
    ...common,
    hint('Menu', kbd('Esc')),
  ];
}

/** What using would do just now, if anything. A secret wall keeps its secret. */
export function verbOf({ world, player, state }: Run): string {
  const cell = state.phase === 'playing' && findUsable(world, player);
  if (!cell) return '';
  const { tile, x, y } = cell;
  if (tile.solid && tile.exit) return 'Leave';
  if (tile.switch) return 'Switch';
  if (tile.door) return openingAt(world, x, y) === 0 ? 'Open' : '';
  return tile.solid && tile.message ? 'Read' : '';
}

/** The caption for `verb`, with the button that does it. */
export function captionFor(bindings: Bindings, device: Device, verb: string): Child[] {
  return [device === 'touch' ? kbd(icon('use')) : buttonFor(bindings, device, 'use'), verb];
}
