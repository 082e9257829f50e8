// Cloudflare Pages and Vite answer a request for a missing file with the site's front page, and the
// status 200.

/** Whether the bytes that a host gave for `path` are a web page, though none was asked for. */
export function isFallbackPage(path: string, bytes: Uint8Array): boolean {
  if (/\.html?$/i.test(path)) return false;
  return /^\s*<(!doctype html|html)\b/i.test(new TextDecoder().decode(bytes.subarray(0, 256)));
}
