import { toBase64url } from '@exodus/bytes/base64.js';
import type { Level } from '../../engine/index.ts';
import { writeZip } from '../../formats/index.ts';

/** One HTML file that holds the game and a level or several, and plays them from a disk with no server. */
export async function exportPage(given: Level | readonly Level[]): Promise<string> {
  const levels = [given].flat();
  if (levels.length === 0) throw new RangeError('A page needs at least one level.');
  const { default: script } = await import('./player.ts?script');
  const title = levels[0].name.trim() || 'Bandcast';
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>${title.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</title>
<link rel="icon" href="data:,">
<body style="position: fixed; inset: 0; margin: 0; background: #0c0a0e; color: #f3e9d8">
<noscript>This game needs JavaScript.</noscript>
<script id="levels" type="application/zip">${toBase64url(await writeZip(levels))}</script>
<script>${script.replace(/<(?=\/script|!--)/gi, '\\x3C')}</script>
</html>
`;
}
