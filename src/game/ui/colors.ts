// A pack's colours, as the variables that the styles use.

import type { Pack } from '../rules/index.ts';

type Colors = NonNullable<Pack['colors']>;

/** These stand in for the colours that a pack leaves out, by whether its background is light. */
const ON_DARK = { text: 0xf3e9d8, accent: 0xf2b544 };
const ON_LIGHT = { text: 0x1c1814, accent: 0x8a4a00 };
const USUAL_BACKGROUND = 0x0c0a0e;

/** The least contrast ratio, as WCAG defines it, between words and their background. */
const LEAST_CONTRAST = 4.5;

/** 0xRRGGBB as styles and canvases take it. */
export function cssColor(color: number): string {
  return `#${color.toString(16).padStart(6, '0')}`;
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

/** Whether black stands out more than white does. One of the two is always enough. */
function isLight(background: number): boolean {
  const behind = luminanceOf(channelsOf(background));
  return behind / 0.05 > 1.05 / behind;
}

/** `color`, made as much lighter or darker as it takes to read words in it on a background. */
export function readableOn(background: number, color: number): number {
  const behind = luminanceOf(channelsOf(background));
  const lightens = !isLight(background);
  const step = (byte: number): number =>
    lightens ? Math.min(255, Math.ceil(byte * 1.04) + 1) : Math.floor(byte * 0.96);
  for (let channels = channelsOf(color); ; channels = channels.map(step)) {
    const ratio = luminanceOf(channels) / behind;
    if (Math.max(ratio, 1 / ratio) < LEAST_CONTRAST) continue;
    return channels.reduce((whole, byte) => (whole << 8) | byte);
  }
}

/** The colours that are shown for those of a pack, which may leave out any. */
export function shownColors(colors: Colors = {}): Required<Colors> {
  const { background = USUAL_BACKGROUND } = colors;
  const usual = isLight(background) ? ON_LIGHT : ON_DARK;
  return {
    accent: readableOn(background, colors.accent ?? usual.accent),
    text: colors.text ?? readableOn(background, usual.text),
    background,
  };
}

/** Gives a game's element a pack's colours. */
export function applyColors({ style }: HTMLElement, colors?: Colors): void {
  for (const [name, color] of Object.entries(shownColors(colors))) {
    style.setProperty(`--${name}`, cssColor(color));
  }
}
