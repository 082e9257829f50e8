// The script of an exported page.

import { fromBase64url } from '@exodus/bytes/base64.js';
import { loadGame } from '../../formats/index.ts';
import { mountGame } from '../app/mount.ts';
import { isPack } from '../rules/pack.ts';

const loading = document.getElementById('loading');

async function play(): Promise<void> {
  const zip = fromBase64url(document.getElementById('levels')?.textContent ?? '');
  // The maker has been told of names that mean nothing. A player could do nothing about them.
  const options = { paintsBuiltins: false, checksNames: false, defersLevels: true };
  const game = await loadGame('levels.zip', new Map([['levels.zip', zip]]), options);
  loading?.remove();
  await mountGame(document.body, {
    ...(isPack(game) ? { pack: game } : { levels: game }),
    title: document.title,
    // Pages on a disk may share one storage, so each keeps its saves under its own path.
    saves: location.pathname,
  });
}

play().catch((error: Error) => {
  loading?.remove();
  document.body.append(`This game cannot start. ${error.message}`);
});
