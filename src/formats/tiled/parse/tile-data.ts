// The tile numbers of a layer, from each of the forms that Tiled stores them in.

import { bytesOfBase64 } from '../../shared/files/encoding.ts';
import { quote } from '../../shared/reading/source-file.ts';
import { type Entry, numberOf, shown } from './entry.ts';

const LAYER_FORMAT =
  'In Tiled, choose Map → Map Properties, set Tile Layer Format to CSV or Base64 (zlib compressed), and save.';

const DAMAGED = 'Save the map from Tiled again.';

/** The `count` tile numbers in a chunk or a whole layer, or nothing after an error. */
export async function readTileData(
  layer: Entry,
  chunk: Entry,
  count: number,
): Promise<Uint32Array | undefined> {
  const read = await decode(layer, chunk.fields.data ?? [], count);
  if (read instanceof Uint32Array) return read;
  const { field = 'data', code = 'bad-layer-data', fault } = read;
  const message = `The layer ${quote(layer.text('name'))} ${fault}`;
  (field === 'data' ? chunk : layer).error(code, message, field);
  return undefined;
}

/** The rest of a sentence about the layer. */
type Fault = { fault: string; field?: string; code?: string };

async function decode(layer: Entry, data: unknown, count: number): Promise<Uint32Array | Fault> {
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
  const format = COMPRESSIONS.get(compression);
  if (compression && !format) return unsupported('compression');
  const packed = bytesOfBase64(data);
  if (!packed) return { fault: `is not valid base64. ${DAMAGED}` };
  const bytes = format ? await decompress(packed, format, count * 4) : packed.slice();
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

/** What the platform calls each of Tiled's compressions. */
const COMPRESSIONS = new Map<string, CompressionFormat>([
  ['zlib', 'deflate'],
  ['gzip', 'gzip'],
]);

/** Compressed bytes given at a time. A browser unpacks all that it is given before it returns any. */
const STEP = 16 * 1024;

/** The `size` bytes that some data unpacks to, or nothing if it is damaged or has another size. */
async function decompress(
  packed: Uint8Array<ArrayBuffer>,
  format: CompressionFormat,
  size: number,
): Promise<Uint8Array | undefined> {
  let taken = 0;
  const reader = new ReadableStream<BufferSource>({
    pull(stream) {
      if (taken >= packed.length) stream.close();
      else stream.enqueue(packed.subarray(taken, taken + STEP));
      taken += STEP;
    },
  })
    .pipeThrough(new DecompressionStream(format))
    .getReader();
  const bytes = new Uint8Array(size);
  let filled = 0;
  try {
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      // This throws once there is more than `size`.
      bytes.set(part.value, filled);
      filled += part.value.length;
    }
  } catch {
    await reader.cancel().catch(() => {});
    return undefined;
  }
  return filled === size ? bytes : undefined;
}
