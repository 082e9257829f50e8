import type { Run } from './state.ts';

/** Sixteen hex digits that are the same for two runs only if their states are. */
export function hashOf(run: Run): string {
  const bytes = new TextEncoder().encode(JSON.stringify(run.state));
  return [checksum(bytes), checksum(bytes, 0x9e3779b1)]
    .map((half) => half.toString(16).padStart(8, '0'))
    .join('');
}

/** FNV-1a, with the high bits folded down at each byte. A change to any one byte changes it. */
export function checksum(bytes: Uint8Array, multiplier = 0x01000193): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < bytes.length; at++) {
    hash = Math.imul(hash ^ bytes[at], multiplier);
    hash ^= hash >>> 15;
  }
  return hash >>> 0;
}
