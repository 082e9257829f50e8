// A level in a link: `#level=VERSION.DATA`, where the data is the level's zip in base64. A browser
// sends the fragment to no server.

import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { LevelError } from '../../engine/level/diagnostics.ts';
import type { Level } from '../../engine/level/level.ts';
import { loadLevels } from '../load.ts';
import { writeZip } from '../zip/index.ts';

const VERSION = 1;
/** Chat programs and mail cut longer links short. */
const MOST_CHARACTERS = 8000;

/**
 * A link to the game at `address` that carries `level` in its fragment.
 * @throws {RangeError} when the level is too large for a link.
 */
export async function levelLink(level: Level, address: string | URL): Promise<string> {
  const url = new URL(address);
  url.hash = `level=${VERSION}.${toBase64url(await writeZip([level]))}`;
  const { href } = url;
  if (href.length <= MOST_CHARACTERS) return href;
  throw new RangeError(
    `This level is too large for a link: it needs ${href.length} characters, and a link survives only ${MOST_CHARACTERS}. Send it as a file.`,
  );
}

/** The levels in a link's fragment, which begins with `#level=`. */
export async function levelsOfLink(fragment: string): Promise<Level[]> {
  // Chat programs take the full stop or bracket after a link for a part of it.
  const [, version, data] = /^#level=(\d+)\.([\w-]*)/.exec(fragment) ?? [];
  if (Number(version) > VERSION) {
    throw new Error('This link was made by a newer version of Bandcast.');
  }
  try {
    return await loadLevels('link.zip', new Map([['link.zip', fromBase64url(data ?? '')]]));
  } catch (error) {
    const isNewer = error instanceof LevelError && error.diagnostics[0].code === 'newer-version';
    if (isNewer) throw error;
    const message = 'This link is damaged, or was cut short on its way. Ask for it again.';
    throw new Error(message, { cause: error });
  }
}
