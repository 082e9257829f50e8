/** A colour of the level, 0xRRGGBB, as CSS and colour inputs write it. */
export function cssColor(color: number): string {
  return `#${color.toString(16).padStart(6, '0')}`;
}

/** The colour that `#rrggbb` stands for. */
export function parseColor(text: string): number {
  return Number.parseInt(text.slice(1), 16);
}
