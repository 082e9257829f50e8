// Bytes as text, and text in base64 as bytes.

import { fromBase64any } from '@exodus/bytes/base64.js';
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** What stands in a decoded text for bytes that are not Unicode. */
export const NOT_UNICODE = '\ufffd';

/** Bytes as text: UTF-8, or what a byte order mark says. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** The bytes of some base64, which may be indented and wrapped, or nothing if it is not base64. */
export function bytesOfBase64(text: string): Uint8Array<ArrayBuffer> | undefined {
  try {
    return fromBase64any(text.replace(/\s+/g, ''));
  } catch {
    return undefined;
  }
}
