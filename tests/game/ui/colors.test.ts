import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readableOn, shownColors } from '../../../src/game/ui/colors.ts';

test.each([
  [0x0c0a0e, 0xf2b544],
  [0x000000, 0xff0000],
  [0xffffff, 0x000000],
])('on %i, the colour %i can be read, and stays', (background, color) => {
  expect(readableOn(background, color)).toBe(color);
});

test('a dark red on black becomes a brighter red', () => {
  const color = readableOn(0x000000, 0x5a0000);
  expect(color >> 16).toBeGreaterThan(190);
  expect(color & 255).toBeLessThan(50);
});

test('a colour on itself is moved well away, at every grey', () => {
  for (let grey = 0; grey < 256; grey++) {
    const moved = readableOn(grey * 0x010101, grey * 0x010101) & 255;
    expect(Math.abs(moved - grey), `grey ${grey}`).toBeGreaterThan(80);
  }
});

/** WCAG 2's contrast ratio. */
function contrastOf(...colors) {
  const linear = (share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
  const luminances = colors.map((color) =>
    [0.0722, 0.7152, 0.2126].reduce(
      (sum, weight, at) => sum + weight * linear(((color >> (8 * at)) & 255) / 255),
      0.05,
    ),
  );
  return Math.max(...luminances) / Math.min(...luminances);
}

test('a pack that gives only a background has words that can be read on it', () => {
  const property = fc.property(fc.nat(0xffffff), (background) => {
    const { text, accent } = shownColors({ background });
    expect(contrastOf(text, background)).toBeGreaterThanOrEqual(4.5);
    expect(contrastOf(accent, background)).toBeGreaterThanOrEqual(4.5);
  });
  fc.assert(property, { seed: 1, examples: [[0x808080], [0xff0000], [0x00c000]] });
});

test('a pack’s own colour of text is kept', () => {
  expect(shownColors({ text: 0x101010 }).text).toBe(0x101010);
});
