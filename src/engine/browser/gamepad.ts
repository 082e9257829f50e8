import type { Buttons } from './buttons.ts';
import type { Axes } from './mouse.ts';
import { type AxisMapper, createAxisMapper } from './raw-axes.ts';

/** A stick at rest reports up to this much. */
const DEAD_ZONE = 0.2;

/** Sets `stick` from a raw position: 0 within the dead zone, and from there linear up to a length of 1. */
export function readStick(stick: Axes, x: number, y: number): void {
  const length = Math.sqrt(x * x + y * y);
  const scale =
    length > DEAD_ZONE ? (Math.min(length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / length : 0;
  stick.x = x * scale;
  stick.y = y * scale;
}

/** The gamepad that was touched last. A page that may not use gamepads has none. */
function currentGamepad(): Gamepad | undefined {
  let current: Gamepad | undefined;
  try {
    for (const pad of navigator.getGamepads()) {
      if (pad && (!current || pad.timestamp > current.timestamp)) current = pad;
    }
  } catch {}
  return current;
}

/** A gamepad's sticks. A gamepad sends an event only when it is plugged in, so it must be polled. */
export interface Pad {
  readonly connected: boolean;
  readonly left: Readonly<Axes>;
  readonly right: Readonly<Axes>;
  /** Reads the sticks and feeds the buttons. With no gamepad, it costs nothing. */
  poll(): void;
}

/** Watches for gamepads, and calls `onConnect` when one arrives. */
export function watchGamepad(buttons: Buttons, onConnect: () => void, signal: AbortSignal): Pad {
  const wasDown: boolean[] = [];
  const mappers = new Map<string, AxisMapper>();

  function sticksOf({ id, index, mapping, axes }: Gamepad): readonly number[] {
    if (mapping === 'standard') return axes;
    const key = `${index} ${id}`;
    const mapper = mappers.get(key) ?? createAxisMapper();
    mappers.set(key, mapper);
    return mapper(axes, performance.now());
  }

  const pad = {
    connected: currentGamepad() !== undefined,
    left: { x: 0, y: 0 },
    right: { x: 0, y: 0 },
    poll(): void {
      if (!pad.connected) return;
      const device = currentGamepad();
      pad.connected = device !== undefined;
      const sticks = device && sticksOf(device);
      readStick(pad.left, sticks?.[0] ?? 0, sticks?.[1] ?? 0);
      readStick(pad.right, sticks?.[2] ?? 0, sticks?.[3] ?? 0);
      // Only changes count, so the press that closes a menu does not also count in play.
      for (let i = 0; i < Math.max(device?.buttons.length ?? 0, wasDown.length); i++) {
        const down = device?.buttons[i]?.pressed ?? false;
        if (down === (wasDown[i] ?? false)) continue;
        wasDown[i] = down;
        buttons.set(`Pad${i}`, down);
      }
    },
  };
  const connect = (): void => {
    pad.connected = true;
    onConnect();
  };
  window.addEventListener('gamepadconnected', connect, { signal });
  return pad;
}
