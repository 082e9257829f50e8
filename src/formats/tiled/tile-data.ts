// The tile numbers of a layer, from each of the forms that Tiled stores them in.

import { crc32, inflate } from '../shared/files/inflate.ts';
import { quote } from '../shared/reading/source-file.ts';
import { type Entry, numberOf, shown } from './entry.ts';

const LAYER_FORMAT =
  'In Tiled, choose Map → Map Properties, set Tile Layer Format to CSV or Base64 (zlib compressed), and save.';

const DAMAGED = 'Save the map from Tiled again.';

/** The `count` tile numbers in a chunk or a whole layer, or nothing after an error. */
export function readTileData(layer: Entry, chunk: Entry, count: number): Uint32Array | undefined {
  const read = decode(layer, chunk.fields.data ?? [], count);
  if (read instanceof Uint32Array) return read;
  const { field = 'data', code = 'bad-layer-data', fault } = read;
  const message = `The layer ${quote(layer.text('name'))} ${fault}`;
  (field === 'data' ? chunk : layer).error(code, message, field);
  return undefined;
}

/** The rest of a sentence about the layer. */
type Fault = { fault: string; field?: string; code?: string };

function decode(layer: Entry, data: unknown, count: number): Uint32Array | Fault {
  const unsupported = (field: string): Fault => ({
    field,
    code: 'unsupported-layer-format',
    fault: `has the ${field} ${quote(layer.text(field))}, which cannot be read. ${LAYER_FORMAT}`,
  });
  if (Array.isArray(data)) return fromNumbers(data, count);
  if (typeof data !== 'string') return { fault: `has no list of tiles. ${DAMAGED}` };
  const encoding = layer.text('encoding').toLowerCase() || 'csv';
  if (encoding === 'csv') return fromNumbers(wordsOf(data), count);
  if (encoding !== 'base64') return unsupported('encoding');
  const compression = layer.text('compression').toLowerCase();
  const unpack = UNPACKERS.get(compression);
  if (!unpack) return unsupported('compression');
  const packed = fromBase64(data);
  if (!packed) return { fault: `is not valid base64. ${DAMAGED}` };
  const bytes = unpack(packed, count * 4);
  if (!bytes) {
    return { fault: `has ${compression} data that is damaged, or not ${count} tiles. ${DAMAGED}` };
  }
  if (bytes.length !== count * 4) return miscounted(bytes.length / 4, count);
  // The numbers are little-endian, as every machine that runs a browser is.
  return new Uint32Array(bytes.buffer);
}

function* wordsOf(csv: string): Generator<string> {
  for (const [word] of csv.matchAll(/[^\s,]+/g)) yield word;
}

function fromNumbers(values: Iterable<unknown>, count: number): Uint32Array | Fault {
  const gids = new Uint32Array(count);
  let found = 0;
  for (const value of values) {
    const gid = numberOf(value) ?? -1;
    if (gid !== gid >>> 0) {
      return { fault: `has ${shown(value)} for its tile ${found + 1}, which is no tile number.` };
    }
    if (found < count) gids[found] = gid;
    found++;
  }
  return found === count ? gids : miscounted(found, count);
}

function miscounted(found: number, count: number): Fault {
  return { fault: `has ${found} tiles here, and its width and height need ${count}. ${DAMAGED}` };
}

function fromBase64(text: string): Uint8Array | undefined {
  try {
    const binary = atob(text);
    const bytes = new Uint8Array(binary.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
    return bytes;
  } catch {
    return undefined;
  }
}

/** Unpacking stops at `size` bytes, so it is the checksum that tells of data that goes on. */
type Unpacker = (packed: Uint8Array, size: number) => Uint8Array | undefined;

const UNPACKERS = new Map<string, Unpacker>([
  ['', (packed) => packed],
  ['zlib', unzlib],
  ['gzip', gunzip],
]);

/** RFC 1950: two bytes, deflate data, and an Adler-32. */
function unzlib(packed: Uint8Array, size: number): Uint8Array | undefined {
  const bytes = inflate(packed.subarray(2, -4), size);
  if (!bytes) return undefined;
  let [low, high] = [1, 0];
  for (let at = 0; at < size; at++) {
    low = (low + bytes[at]) % 65521;
    high = (high + low) % 65521;
  }
  const sum = new DataView(packed.buffer).getUint32(packed.length - 4);
  return sum === high * 65536 + low ? bytes : undefined;
}

/** RFC 1952: ten bytes, the optional parts that their flags name, deflate data, a CRC, a size. */
function gunzip(packed: Uint8Array, size: number): Uint8Array | undefined {
  const [hasHeaderCrc, hasExtra, hasName, hasComment] = [2, 4, 8, 16].map((bit) => packed[3] & bit);
  let start = 10;
  if (hasExtra) start += 2 + packed[start] + packed[start + 1] * 256;
  if (hasName) start = packed.indexOf(0, start) + 1;
  if (hasComment) start = packed.indexOf(0, start) + 1;
  if (hasHeaderCrc) start += 2;
  const bytes = inflate(packed.subarray(start, -8), size);
  if (!bytes) return undefined;
  const sum = new DataView(packed.buffer).getUint32(packed.length - 8, true);
  return sum === crc32(bytes) ? bytes : undefined;
}
