// The script of an exported page.

import { loadLevels } from '../../importers/index.ts';
import { mountGame } from '../mount.ts';
import { fromBase64 } from './base64.ts';

async function play(): Promise<void> {
  const zip = fromBase64(document.getElementById('levels')?.textContent ?? '');
  const levels = await loadLevels('levels.zip', new Map([['levels.zip', zip]]));
  // Pages on a disk may share one storage, so each keeps its saves under its own path.
  await mountGame(document.body, { levels, title: document.title, saves: location.pathname });
}

play().catch((error: Error) => document.body.append(`This game cannot start. ${error.message}`));
