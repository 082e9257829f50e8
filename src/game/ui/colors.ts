// A pack's colours, as the variables that the styles use.

import type { Pack } from '../rules/index.ts';

/** On a light background, these stand in for the colours that a pack leaves out. */
const ON_LIGHT = { text: 0x1c1814, accent: 0x8a4a00 };

/** The least contrast ratio, as WCAG defines it, between the accent and the background. */
const LEAST_CONTRAST = 4.5;
const USUAL_BACKGROUND = 0x0c0a0e;

/** 0xRRGGBB as styles and canvases take it. */
export function cssColor(color: number): string {
  return `#${color.toString(16).padStart(6, '0')}`;
}

function isLight(color: number): boolean {
  return 0.3 * (color >> 16) + 0.59 * ((color >> 8) & 255) + 0.11 * (color & 255) > 140;
}

function channelsOf(color: number): number[] {
  return [color >> 16, (color >> 8) & 255, color & 255];
}

/** WCAG's relative luminance, with the 0.05 that its ratio adds. */
function luminanceOf(channels: readonly number[]): number {
  const [red, green, blue] = channels.map((byte) =>
    byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}

/** `color`, made as much lighter or darker as it takes to read words in it on a background. */
export function readableOn(background: number, color: number): number {
  const behind = luminanceOf(channelsOf(background));
  // White or black, whichever stands out more, is always enough.
  const lightens = 1.05 / behind > behind / 0.05;
  const step = (byte: number): number =>
    lightens ? Math.min(255, Math.ceil(byte * 1.04) + 1) : Math.floor(byte * 0.96);
  for (let channels = channelsOf(color); ; channels = channels.map(step)) {
    const ratio = luminanceOf(channels) / behind;
    if (Math.max(ratio, 1 / ratio) < LEAST_CONTRAST) continue;
    return channels.reduce((whole, byte) => (whole << 8) | byte);
  }
}

/** Gives a game's element some colours. Those that are left out are the usual ones. */
export function applyColors({ style }: HTMLElement, colors: Pack['colors'] = {}): void {
  const { background } = colors;
  const onLight = background !== undefined && isLight(background) ? ON_LIGHT : undefined;
  const { text = onLight?.text, accent: wanted = onLight?.accent } = colors;
  const accent = wanted === undefined ? wanted : readableOn(background ?? USUAL_BACKGROUND, wanted);
  for (const [name, color] of Object.entries({ text, accent, background })) {
    style.setProperty(`--${name}`, color === undefined ? '' : cssColor(color));
  }
}
