// A level in a link: `#level=VERSION.DATA`, where the data is the level's zip in base64. A browser
// sends the fragment to no server.

import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { LevelError } from '../../engine/level/diagnostics.ts';
import { createLevel, type Level } from '../../engine/level/level.ts';
import { createTile } from '../../engine/level/tile.ts';
import { withoutSource } from '../json/source.ts';
import { hasOwnImages } from '../json/write.ts';
import { loadLevels } from '../load.ts';
import { quote } from '../shared/reading/source-file.ts';
import { writeZip } from '../zip/index.ts';

const VERSION = 1;
/** Chat programs and mail cut longer links short. */
const MOST_CHARACTERS = 8000;
/** Pictures that are named as the cause of a link that is too long. */
const MOST_NAMED = 3;

/**
 * A link to the game at `address` that carries `level` in its fragment.
 * @throws {RangeError} when the level is too large for a link.
 */
export async function levelLink(level: Level, address: string | URL): Promise<string> {
  const linkOf = async (carried: Level): Promise<string> =>
    new URL(`#level=${VERSION}.${toBase64url(await writeZip([carried]))}`, address).href;
  // A maker's comments are for the maker, and would only make the link longer.
  const bare = withoutSource(level);
  const link = await linkOf(bare);
  if (link.length <= MOST_CHARACTERS) return link;
  const { length } = link;
  const cause = await explainLength(bare, length, async (part) => (await linkOf(part)).length);
  throw new RangeError(
    `This level is too large for a link: it needs ${length} characters, and a link survives only ${MOST_CHARACTERS}. ${cause}`,
  );
}

/** Names the pictures that make a link too long, the largest first, or else blames the map. */
async function explainLength(
  level: Level,
  length: number,
  measure: (part: Level) => Promise<number>,
): Promise<string> {
  const mapLength = await measure({ ...level, textures: new Map() });
  if (mapLength > MOST_CHARACTERS) {
    return `Its map, things and lights alone need ${mapLength}. Send it as a file.`;
  }
  const empty = createLevel({ width: 1, height: 1, tiles: [createTile()] });
  const emptyLength = await measure(empty);
  const pictures: { name: string; size: number }[] = [];
  for (const [name, texture] of level.textures) {
    const alone = { ...empty, textures: new Map([[name, texture]]) };
    if (hasOwnImages(alone)) pictures.push({ name, size: (await measure(alone)) - emptyLength });
  }
  pictures.sort((a, b) => b.size - a.size);
  let left = length;
  const causes = pictures.filter(({ size }) => {
    left -= size;
    return left + size > MOST_CHARACTERS;
  });
  if (causes.length === 0) return 'Send it as a file.';
  const named = causes.slice(0, MOST_NAMED).map(({ name, size }) => `${quote(name)} takes ${size}`);
  if (causes.length > MOST_NAMED) named.push(`${causes.length - MOST_NAMED} more do not fit`);
  const them = causes.length > 1 ? 'them' : 'it';
  return `The picture ${new Intl.ListFormat('en').format(named)}. Scale ${them} down or remove ${them}, or send the level as a file.`;
}

/** The levels in a link's fragment, which begins with `#level=`. */
export async function levelsOfLink(fragment: string): Promise<Level[]> {
  // Chat programs take the full stop or bracket after a link for a part of it.
  const [, version, data] = /^#level=(\d+)\.([\w-]*)/.exec(fragment) ?? [];
  if (Number(version) > VERSION) {
    throw new Error('This link was made by a newer version of Bandcast.');
  }
  const damaged = (cause: unknown): Error =>
    new Error('This link is damaged, or was cut short on its way. Ask for it again.', { cause });
  let zip: Uint8Array;
  try {
    zip = fromBase64url(data ?? '');
  } catch (error) {
    throw damaged(error);
  }
  return loadLevels('link.zip', new Map([['link.zip', zip]])).catch((error) => {
    const isDamaged = error instanceof LevelError && error.diagnostics[0].code !== 'newer-version';
    throw isDamaged ? damaged(error) : error;
  });
}
