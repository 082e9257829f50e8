// The plot in docs/performance.md: each tier's speed in the campaign, and in the scenes that the
// textbook can draw.
import { nameOf } from '../../src/bench/report.ts';

const COLORS = ['#f0a63c', '#c8661c', '#6fb3e0', '#3573a8'];
const [WIDTH, LEFT, TOP, BAR, GAP] = [720, 80, 44, 18, 14];

export function plotOf(results) {
  const scenes = results.filter(
    ({ scene, textbookScene }) => scene === 'campaign' || scene === textbookScene,
  );
  const fastest = Math.max(...scenes.flatMap(({ tiers }) => tiers.map(({ speed }) => speed)));
  const xOf = (speed) => Math.round(LEFT + ((WIDTH - LEFT - 60) * speed) / fastest);
  const group = COLORS.length * BAR + GAP;
  const bottom = TOP + scenes.length * group;
  const text = (x, y, words) => `<text x="${x}" y="${y + 13}">${words}</text>`;
  const bar = (x, y, width, color) =>
    `<rect x="${x}" y="${y}" width="${width}" height="${BAR - 2}" fill="${color}"/>`;
  const key = scenes[0].tiers.flatMap((tier, at) => [
    bar(12 + 172 * at, 12, BAR - 2, COLORS[at]),
    text(34 + 172 * at, 12, nameOf(tier)),
  ]);
  const bars = scenes.flatMap(({ scene, tiers }, index) => [
    text(12, TOP + index * group + 1.5 * BAR, scene),
    ...tiers.flatMap(({ speed }, at) => {
      const y = TOP + index * group + at * BAR;
      return [
        bar(LEFT, y, xOf(speed) - LEFT, COLORS[at]),
        text(xOf(speed) + 6, y, `${speed.toFixed(1)}×`),
      ];
    }),
  ]);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${bottom + 24}" font-family="sans-serif" font-size="12" fill="#222">`,
    '<title>Speed as a multiple of the textbook’s</title>',
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...key,
    ...bars,
    `<path d="M${xOf(1)} ${TOP - 4}V${bottom}" stroke="#222" stroke-dasharray="3"/>`,
    text(xOf(1) - 26, bottom, 'textbook'),
    '</svg>\n',
  ].join('\n');
}
