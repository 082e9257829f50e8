/**
 * Every button of every device, by name: a `KeyboardEvent.code` such as `KeyW`, `Mouse0` to
 * `Mouse4`, `WheelUp` and `WheelDown`, and `Pad0` to `Pad16` in a standard gamepad's order.
 */
export interface Buttons {
  /** Whether one of `names` is held, or was tapped since the last `settle`. */
  isDown(names: readonly string[]): boolean;
  /** Whether one of `names` went down since the last `settle`. */
  wasPressed(names: readonly string[]): boolean;
  /** Presses or releases a button. Controls drawn on the screen may use names of their own. */
  set(name: string, down: boolean): void;
  /** Forgets the presses so far. Call it after each tick, so that each counts once. */
  settle(): void;
  /** Releases all buttons. */
  reset(): void;
}

/** Makes buttons that are all up. `onPress` is called for each one that goes down. */
export function createButtons(onPress?: (name: string) => void): Buttons {
  const held = new Set<string>();
  const pressed = new Set<string>();
  const hasAny = (set: Set<string>, names: readonly string[]): boolean => {
    for (let i = 0; i < names.length; i++) if (set.has(names[i])) return true;
    return false;
  };
  return {
    isDown: (names) => hasAny(held, names) || hasAny(pressed, names),
    wasPressed: (names) => hasAny(pressed, names),
    set(name: string, down: boolean): void {
      if (!down) held.delete(name);
      else if (!held.has(name)) {
        held.add(name);
        pressed.add(name);
        onPress?.(name);
      }
    },
    settle(): void {
      if (pressed.size > 0) pressed.clear();
    },
    reset(): void {
      held.clear();
      pressed.clear();
    },
  };
}
