// A player's settings. They are small and needed before the first frame, so they live in
// localStorage, and all games on one site share them.

import { allActions, type Bindings, canBind, defaultBindings } from '../bindings.ts';

const KEY = 'bandcast-settings';
const VERSION = 1;

/** The least, the most and the step of each setting that is a number. */
export const RANGES = {
  sensitivity: { min: 0.2, max: 3, step: 0.1 },
  fovDegrees: { min: 40, max: 120, step: 5 },
  volume: { min: 0, max: 1, step: 0.05 },
  musicVolume: { min: 0, max: 1, step: 0.05 },
} as const;

/** The values of each setting that is a choice. The first is the usual one. */
export const CHOICES = {
  invertLook: [false, true],
  /** A share of the screen's own width and height, or whatever the machine keeps up with. */
  resolution: ['auto', 1, 0.75, 0.5, 0.25],
  motion: ['system', 'reduced', 'full'],
} as const;

/** All that a player can set. */
export type Settings = Record<keyof typeof RANGES, number> & {
  -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number];
} & { bindings: Bindings };

/** The settings of someone who has changed none. */
export function defaultSettings(): Settings {
  return {
    sensitivity: 1,
    fovDegrees: 80,
    volume: 0.8,
    musicVolume: 0.6,
    invertLook: false,
    resolution: 'auto',
    motion: 'system',
    bindings: defaultBindings(),
  };
}

/** The stored settings, with the usual value for each that is missing or makes no sense. */
export function loadSettings(): Settings {
  const settings = defaultSettings();
  const stored = readStored();
  if (stored.version !== VERSION) return settings;
  const take = (name: string): Settings => Object.assign(settings, { [name]: stored[name] });
  for (const [name, { min, max }] of Object.entries(RANGES)) {
    const value = stored[name];
    if (typeof value === 'number' && value >= min && value <= max) take(name);
  }
  for (const [name, values] of Object.entries<readonly unknown[]>(CHOICES)) {
    if (values.includes(stored[name])) take(name);
  }
  for (const action of allActions()) {
    const buttons = (stored.bindings as Record<string, unknown> | undefined)?.[action];
    if (!Array.isArray(buttons)) continue;
    settings.bindings[action] = buttons.filter((name) => typeof name === 'string' && canBind(name));
  }
  return settings;
}

/** Why settings cannot be read and kept here, if a newer release has stored its own. */
export function settingsConflict(): string | undefined {
  if (!(Number(readStored().version) > VERSION)) return undefined;
  return 'Your settings are from a newer version of Bandcast, and are left as they are. Changes made here last until the page is closed.';
}

/** Gives the settings that are to differ from some others. */
export type SettingsChange = (settings: Settings) => Partial<Settings>;

/**
 * Keeps a change for the next visit, or returns why it could not. It is made to what is stored now,
 * which another tab may have changed since this one opened.
 */
export function storeSettings(change: SettingsChange): string | undefined {
  const conflict = settingsConflict();
  if (conflict) return conflict;
  const stored = loadSettings();
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...stored, ...change(stored) }));
  } catch {
    return 'This browser’s storage is full or turned off, so these settings last only until the page is closed.';
  }
}

function readStored(): Record<string, unknown> {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? '') ?? {};
  } catch {
    return {};
  }
}
