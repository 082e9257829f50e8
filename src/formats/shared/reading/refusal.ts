import { LIMITS } from '../../../engine/level/limits.ts';

/** Why some bytes cannot be used. A caller that knows the file and the place makes it a diagnostic. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  /** The diagnostic's code. Every limit has `too-large`. */
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

const megabytes = (bytes: number): string => `${Math.ceil(bytes / 2 ** 20)} MB`;

/** Refuses a file that is past the limit. */
export function checkFileSize(path: string, bytes: number): void {
  if (bytes <= LIMITS.fileBytes) return;
  const limit = megabytes(LIMITS.fileBytes);
  throw new Refusal(
    'too-large',
    `${path} is ${megabytes(bytes)}, and the limit for one file is ${limit}.`,
  );
}

/** Throws if a program has given something else for bytes. `what` begins the message. */
export function checkIsBytes(what: string, bytes: Uint8Array): void {
  if (!ArrayBuffer.isView(bytes)) {
    throw new TypeError(
      `${what} must be given as a Uint8Array, such as new Uint8Array(buffer) or new TextEncoder().encode(text).`,
    );
  }
}

/** Refuses what a caller gave as a file, if it is not a typed array or is past the limit. */
export function checkBytes(path: string, bytes: Uint8Array): void {
  checkIsBytes(path, bytes);
  checkFileSize(path, bytes.length);
}

/** Refuses a map that is past the limit. */
export function checkMapSize(width: number, height: number): void {
  const side = LIMITS.mapSide;
  if (width <= side && height <= side) return;
  throw new Refusal(
    'too-large',
    `The map is ${width}×${height} cells, and the limit is ${side}×${side}.`,
  );
}

/** Refuses an image that is past the limit. */
export function checkImageSize(width: number, height: number): void {
  const side = LIMITS.imageSide;
  if (width <= side && height <= side) return;
  throw new Refusal(
    'too-large',
    `The image is ${width}×${height} pixels, and the limit is ${side}×${side}. Scale it down.`,
  );
}

/** Refuses more things, lights or triggers than a level may have. */
export function checkCount(kind: 'things' | 'lights' | 'triggers', count: number): void {
  if (count <= LIMITS[kind]) return;
  throw new Refusal('too-large', `The level has more ${kind} than the limit of ${LIMITS[kind]}.`);
}

/** Counts bytes that are about to be allocated, and throws a `Refusal` once their sum is past the limit. */
export type Spend = (bytes: number) => void;

/** The allowance for all that one level or zip unpacks and decodes to. */
export function createAllowance(): Spend {
  let spent = 0;
  return (bytes) => {
    spent += bytes;
    if (spent <= LIMITS.totalBytes) return;
    throw new Refusal(
      'too-large',
      `This unpacks and decodes to more than the limit of ${megabytes(LIMITS.totalBytes)}. Use fewer or smaller images, layers and objects.`,
    );
  };
}
