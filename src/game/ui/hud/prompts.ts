// The lines that teach the controls, with the buttons of the device in use.

import { findUsable, openShareAt } from '../../../engine/index.ts';
import {
  ACTIONS,
  type Action,
  type Bindings,
  type Device,
  deviceOf,
  nameOfButton,
} from '../../input/bindings.ts';
import { type Run, usableOf } from '../../rules/index.ts';
import { type Child, el } from '../dom.ts';
import { icon } from '../icons.ts';
import { keycap } from '../keycap.ts';
import { hasPart } from './parts.ts';

const kbd = (name: Child): HTMLElement => el('kbd', {}, name);

function buttonFor(bindings: Bindings, device: Device, action: Action, hasMouse = true): Child {
  const isAvailable = (name: string): boolean =>
    deviceOf(name) === device && (hasMouse || !name.startsWith('Mouse'));
  const name = bindings[action].find(isAvailable);
  return name && keycap(name);
}

/** The controls that a new player of a run needs. `hasMouse` is whether the mouse steers. */
export function hintsFor(
  { level, player, pack }: Run,
  bindings: Bindings,
  device: Device,
  hasMouse: boolean,
): HTMLElement[] {
  const hint = (label: string, ...keys: Child[]): HTMLElement => el('span', {}, ...keys, label);
  const bound = (action: Action): Child => buttonFor(bindings, device, action, hasMouse);
  if (device === 'touch') return [hint('Left thumb walks'), hint('Right thumb looks')];
  const common = [
    ...level.moves.map((move) => hint(ACTIONS[move].label, bound(move))),
    ...(player.weapons.length > 0 ? [hint('Fire', bound('fire'))] : []),
    ...(player.weapons.length > 1 ? [hint('Weapon', bound('nextWeapon'))] : []),
    hint('Open', bound('use')),
    ...(hasPart(pack, 'map')
      ? [hint('Map', bound('map')), hint('Full map', bound('fullMap'))]
      : []),
  ];
  if (device === 'gamepad') {
    const sticks = [hint('Walk', kbd('Left stick')), hint('Look', kbd('Right stick'))];
    return [...sticks, ...common, hint('Menu', bound('pause'))];
  }
  return [
    hint('Walk', bound('forward'), bound('left'), bound('back'), bound('right')),
    ...(hasMouse
      ? [hint('Look', kbd('Mouse'))]
      : [hint('Turn', bound('turnLeft'), bound('turnRight')), hint('Mouse look', kbd('Click'))]),
    ...common,
    hint('Menu', kbd('Esc')),
  ];
}

/** Tells how to leave the demo. A gamepad counts once it is plugged in, since its first press may leave. */
export function demoBanner({ use }: Bindings, hasGamepad: boolean): string {
  const button = hasGamepad && use.find((name) => deviceOf(name) === 'gamepad');
  return button
    ? `Demo · Click, tap, or press Enter or the gamepad’s ${nameOfButton(button)} to play`
    : 'Demo · Click, tap or press Enter to play';
}

/** What the use button would do now, or ''. It gives no hint of a secret wall. */
export function verbOf(run: Run): string {
  if (run.state.phase !== 'playing') return '';
  const triggered = usableOf(run);
  if (triggered?.actor) {
    const { verb, name } = triggered;
    return name && verb === 'Talk' ? `Talk to ${name}` : verb;
  }
  return verbOfCell(run) || (triggered?.verb ?? '');
}

function verbOfCell({ world, player }: Run): string {
  const cell = findUsable(world, player);
  if (!cell) return '';
  const { tile, x, y } = cell;
  if (tile.solid && tile.exit) return 'Leave';
  if (tile.switch) return 'Switch';
  if (tile.door) return openShareAt(world, x, y) === 0 ? 'Open' : '';
  return tile.solid && tile.message ? 'Read' : '';
}

/** The caption for `verb`, with the button that does it. */
export function captionFor(bindings: Bindings, device: Device, verb: string): Child[] {
  return [device === 'touch' ? kbd(icon('use')) : buttonFor(bindings, device, 'use'), verb];
}
