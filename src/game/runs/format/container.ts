// The outer layout of saves and replays. Numbers are unsigned, 32 bits and little-endian:
//
//   8 letters that name the kind of file, the version, the CRC-32 of all that follows,
//   then for each part: its size, its packed size, and its bytes, deflated.

import { deflateSync } from 'fflate';
import { LIMITS } from '../../../engine/index.ts';
import { crc32, inflate } from '../../../formats/shared/files/inflate.ts';
import { checkIsBytes } from '../../../formats/shared/reading/refusal.ts';
import { damaged, kindOfRunFile, MARKS, RunFileError, type RunFileKind } from '../kinds.ts';

const VERSION = 2;
/** No version has more parts than this. */
const MOST_PARTS = 6;
const HEADER_BYTES = 16;

/** Makes a file of some parts. The first is packed already, so it is only copied. */
export function seal(kind: RunFileKind, parts: readonly Uint8Array[]): Uint8Array {
  const packed = parts.map((part, index) => deflateSync(part, { level: index === 0 ? 0 : 6 }));
  const bytes = new Uint8Array(packed.reduce((sum, part) => sum + 8 + part.length, HEADER_BYTES));
  const numbers = new DataView(bytes.buffer);
  let at = HEADER_BYTES;
  for (const [index, part] of packed.entries()) {
    numbers.setUint32(at, parts[index].length, true);
    numbers.setUint32(at + 4, part.length, true);
    bytes.set(part, at + 8);
    at += 8 + part.length;
  }
  bytes.set(new TextEncoder().encode(MARKS[kind]));
  numbers.setUint32(8, VERSION, true);
  numbers.setUint32(12, crc32(bytes.subarray(HEADER_BYTES)), true);
  return bytes;
}

/** The parts of a file. */
export function unseal(kind: RunFileKind, bytes: Uint8Array): Uint8Array[] {
  checkIsBytes(`The ${kind}`, bytes);
  const found = kindOfRunFile(bytes);
  if (found !== kind) {
    const message = found
      ? `This is a ${found}, not a ${kind}.`
      : `This is not a Bandcast ${kind}.`;
    throw new RunFileError('wrong-kind', message);
  }
  if (bytes.length < HEADER_BYTES) throw damaged(kind);
  const numbers = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const version = numbers.getUint32(8, true);
  if (version > VERSION) {
    const message = `This ${kind} is from a newer version of Bandcast (format ${version}, and this one reads ${VERSION}). Update to open it.`;
    throw new RunFileError('newer-version', message);
  }
  const intact = numbers.getUint32(12, true) === crc32(bytes.subarray(HEADER_BYTES));
  if (version < 1 || !intact) throw damaged(kind);
  const parts: Uint8Array[] = [];
  for (let at = HEADER_BYTES, total = 0; at < bytes.length; ) {
    if (at + 8 > bytes.length || parts.length === MOST_PARTS) throw damaged(kind);
    const size = numbers.getUint32(at, true);
    const end = at + 8 + numbers.getUint32(at + 4, true);
    total += size;
    if (total > LIMITS.totalBytes) {
      const message = `This ${kind} unpacks to more than the limit of ${LIMITS.totalBytes / 2 ** 20} MB.`;
      throw new RunFileError('too-large', message);
    }
    const part = inflate(bytes.subarray(at + 8, end), size);
    if (!part) throw damaged(kind);
    parts.push(part);
    at = end;
  }
  return parts;
}
