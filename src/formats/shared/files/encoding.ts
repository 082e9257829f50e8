// Bytes as text, in the encodings that editors and shells save.

/** A file's text. */
export interface Decoded {
  /** Every line of it ends in `\n`. */
  text: string;
  /** Whether it is not Unicode, and is taken for Windows' Western code page. */
  isGuessed: boolean;
}

/** The text of some bytes, or nothing if they are not UTF-8. */
export function utf8Of(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Reads UTF-8, or UTF-16 with a byte order mark, as PowerShell and Excel write it. */
export function decodeText(bytes: Uint8Array): Decoded {
  const mark = (bytes[0] << 8) | bytes[1];
  const wide = mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : undefined;
  const unicode = wide ? new TextDecoder(wide).decode(bytes) : utf8Of(bytes);
  // Unless it streams, Node 20 takes this code page for Latin-1, which has no curly quotes.
  const text = unicode ?? new TextDecoder('windows-1252').decode(bytes, { stream: true });
  // A program that writes CRLF to a text file on Windows gets two CRs.
  return { text: text.replace(/\r\r?\n|\r/g, '\n'), isGuessed: unicode === undefined };
}
