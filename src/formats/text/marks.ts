// How a text map is told from other files with its extension.

/** Three lines that start as rows of cells do. */
const LINES =
  /(^[ \t"'{[(|]*[#.\d,;][ \t,;|"'#.\d_NSEWXDPRhabizr]{2}[^\r\nc-gj-qs-y]*(\r*\n|\r|$)){3}/;
/** The end of one row of numbers and the start of the next. */
const BRACKETED = /\d[\]}],\s{0,40}[[{]\d/;
/** Three strings of cells, with little code between them. */
const STRINGS = /(["'][#1-9][ #.\d_A-Zhabizr]{2,2048}["'][^"']{1,80}){3}/;

/** Matches a `.txt` that holds a map. */
export const ROWS = /* @__PURE__ */ new RegExp(
  `${LINES.source}|${BRACKETED.source}|${STRINGS.source}`,
  'm',
);

/**
 * Matches a `.json` that is a list of rows, by itself or as a field such as `map`. A row is at least
 * three numbers, or a string of cells.
 */
export const BARE_GRID =
  /^\s*(\{[^[]{0,2000}"\w{0,20}(map|grid|level|maze|tiles|cells|walls)\w{0,20}"\s*:\s*(?=\[\s*\[))?\[\s*(\[\s*("?[\w#]+"?\s*,\s*){2}|("[#1-9][ #.\dNSEWXDPRhabizr]{2,2048}"\s*,\s*){2})/i;
