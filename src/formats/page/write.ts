// An exported page: one HTML file with a zip of levels in base64, and the script that plays them.

import { toBase64url } from '@exodus/bytes/base64.js';

/** The text of a page. `script` finds the zip in the element with the id `levels`. */
export function writePage(title: string, zip: Uint8Array, script: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>${title.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</title>
<link rel="icon" href="data:,">
<body style="position: fixed; inset: 0; margin: 0; background: #0c0a0e; color: #f3e9d8">
<noscript><style>#loading { display: none }</style>This game needs JavaScript.</noscript>
<p id="loading" style="margin: 45vh 0 0; text-align: center; font: 1.25rem system-ui">Loading…</p>
<script id="levels" type="application/zip">${toBase64url(zip)}</script>
<script>${script.replace(/<(?=\/script|!--)/gi, '\\x3C')}</script>
</html>
`;
}
