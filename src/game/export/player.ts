// The script of an exported page.

import { fromBase64url } from '@exodus/bytes/base64.js';
import { loadLevels } from '../../formats/index.ts';
import { mountGame } from '../app/mount.ts';

async function play(): Promise<void> {
  const zip = fromBase64url(document.getElementById('levels')?.textContent ?? '');
  const levels = await loadLevels('levels.zip', new Map([['levels.zip', zip]]));
  // Pages on a disk may share one storage, so each keeps its saves under its own path.
  await mountGame(document.body, { levels, title: document.title, saves: location.pathname });
}

play().catch((error: Error) => document.body.append(`This game cannot start. ${error.message}`));
