// Opens a zip as a source of files. Sizes are checked from its directory before anything is
// unpacked, and a file is unpacked only when it is asked for. The directory is read here because
// fflate's reader neither checks CRCs nor stops at an entry's stated size, and zip.js is six times
// as large.

import type { Diagnostic } from '../../engine/level/diagnostics.ts';
import { LIMITS } from '../../engine/level/limits.ts';
import type { Archive } from '../shared/files/archive.ts';
import { decodeText, NOT_UNICODE } from '../shared/files/encoding.ts';
import { crc32, inflate } from '../shared/files/inflate.ts';
import { isJunk, joinPaths, leadsOutside } from '../shared/files/paths.ts';
import type { FoundFile } from '../shared/files/source.ts';
import { checkFileSize, Refusal, type Spend } from '../shared/reading/refusal.ts';
import { quote } from '../shared/reading/source-file.ts';

interface Entry {
  name: string;
  encrypted: boolean;
  method: number;
  checksum: number;
  size: number;
  packedSize: number;
  /** Where its local header is. */
  offset: number;
}

const SIGNATURE = { entry: 0x02014b50, end: 0x06054b50, end64Locator: 0x07064b50 };
const END_SIZE = 22;
const STORED = 0;
const DEFLATED = 8;

/** The ids of an entry's extra fields. */
const EXTRA = { zip64: 1, unicodePath: 0x7075 };

/** The upper half of code page 437, which a name that is not UTF-8 is in. */
const DOS_LETTERS =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

const damaged = (): Refusal =>
  new Refusal(
    'bad-zip',
    'This zip is damaged or cut short, or is not a zip. Copy or pack it again.',
  );

/** The opener of `.zip` files. */
export function openZip({ path: file, bytes }: FoundFile, spend: Spend): Archive {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const entries = new Map<string, Entry>();
  const warnings: Diagnostic[] = [];
  const ignore = (code: string, message: string): void => {
    warnings.push({ severity: 'warning', code, message, file });
  };
  for (const entry of withinBounds(() => readDirectory(view, bytes))) {
    const path = joinPaths(entry.name);
    if (leadsOutside(path)) {
      ignore(
        'unsafe-path',
        `The entry ${quote(entry.name)} leads outside the zip, and is ignored.`,
      );
    } else if (path.split('/').length > LIMITS.nesting) {
      throw new Refusal(
        'too-large',
        `Folders are nested deeper than the limit of ${LIMITS.nesting}.`,
      );
    } else if (!isJunk(path) && !/[/\\]$/.test(entry.name)) {
      checkFileSize(quote(path), entry.size);
      spend(entry.size);
      if (entries.has(path))
        ignore('repeated-file', `${quote(path)} is in the zip twice. The later one is used.`);
      entries.set(path, entry);
    }
  }

  const unpacked = new Map<string, Uint8Array>();
  const read = (path: string): Uint8Array => {
    const data =
      unpacked.get(path) ?? withinBounds(() => unpack(entries.get(path) as Entry, view, bytes));
    unpacked.set(path, data);
    return data;
  };
  return { paths: [...entries.keys()], read, warnings };
}

/** A `DataView` throws a `RangeError` where a damaged zip points past its own end. */
function withinBounds<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof RangeError ? damaged() : error;
  }
}

function readDirectory(view: DataView, bytes: Uint8Array): Entry[] {
  const u16 = (at: number): number => view.getUint16(at, true);
  const u32 = (at: number): number => view.getUint32(at, true);
  const u64 = (at: number): number => Number(view.getBigUint64(at, true));

  // The end record is followed by a comment of up to 64 kB.
  let end = bytes.length - END_SIZE;
  while (u32(end) !== SIGNATURE.end) if (bytes.length - --end > END_SIZE + 0xffff) throw damaged();
  const end64 = end >= 20 && u32(end - 20) === SIGNATURE.end64Locator ? u64(end - 12) : undefined;
  const count = end64 === undefined ? u16(end + 10) : u64(end64 + 32);
  let at = end64 === undefined ? u32(end + 16) : u64(end64 + 48);
  if (count > LIMITS.zipEntries) {
    throw new Refusal(
      'too-large',
      `This zip has ${count} entries, and the limit is ${LIMITS.zipEntries}.`,
    );
  }

  return Array.from({ length: count }, () => {
    if (u32(at) !== SIGNATURE.entry) throw damaged();
    const extras = at + 46 + u16(at + 28);
    const comment = extras + u16(at + 30);
    const findExtra = (id: number): number => {
      let field = extras;
      while (field < comment && u16(field) !== id) field += 4 + u16(field + 2);
      return field;
    };
    // In this field, the name comes after an id, a size, a version and a CRC.
    const unicode = findExtra(EXTRA.unicodePath);
    const name =
      unicode < comment && u16(unicode + 2) > 5
        ? bytes.subarray(unicode + 9, unicode + 4 + u16(unicode + 2))
        : bytes.subarray(at + 46, extras);
    // 0xffffffff means that the real value is the next number in the zip64 field.
    const wide = findExtra(EXTRA.zip64);
    let widened = 0;
    const [size, packedSize, offset] = [24, 20, 42].map((field) =>
      u32(at + field) === 0xffffffff ? u64(wide + 4 + 8 * widened++) : u32(at + field),
    );
    const entry = {
      name: textOfName(name),
      encrypted: (u16(at + 8) & 1) === 1,
      method: u16(at + 10),
      checksum: u32(at + 16),
    };
    at = comment + u16(at + 32);
    return { ...entry, size, packedSize, offset };
  });
}

/** A zip has a flag for names in UTF-8, but macOS writes them without it. */
function textOfName(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (!text.includes(NOT_UNICODE)) return text;
  const letterOf = (byte: number): string => DOS_LETTERS[byte - 128] ?? String.fromCharCode(byte);
  return Array.from(bytes, letterOf).join('');
}

function unpack(entry: Entry, view: DataView, bytes: Uint8Array): Uint8Array {
  const { name, offset, method, size } = entry;
  if (entry.encrypted) {
    throw new Refusal(
      'bad-zip',
      `${quote(name)} is locked with a password. Pack the zip without one.`,
    );
  }
  if (method !== STORED && method !== DEFLATED) {
    throw new Refusal(
      'bad-zip',
      `${quote(name)} is packed by a rare method. Pack the zip with Deflate.`,
    );
  }
  const start = offset + 30 + view.getUint16(offset + 26, true) + view.getUint16(offset + 28, true);
  const packed = bytes.subarray(start, start + entry.packedSize);
  const data = method === STORED ? packed : inflate(packed, size);
  if (data?.length === size && crc32(data) === entry.checksum) return data;
  throw new Refusal(
    'bad-zip',
    `${quote(name)} is damaged in this zip. Copy or pack the zip again.`,
  );
}
