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

/** A comment or a Markdown fence at the start of a file. */
const PREAMBLE = /^(\s*(\/\/|```).*\n){0,20}\s*/;
/** An object up to a list of lists in a field such as `map`. */
const FIELD =
  /\{[^[]{0,2000}"\w{0,20}(map|grid|level|maze|tiles|cells|walls)\w{0,20}"\s*:\s*(?=\[\s*\[)/;
/** The start of a list of rows: a row of three values or more, or three strings of cells. */
const LIST =
  /\[\s*(\[\s*([^\s,[\]{]{1,40}\s*,\s*){2}|("[#1-9][ #.\dNSEWXDPRhabizr]{2,2048}"\s*,\s*){2})/;

/** Matches a `.json` that is a list of rows, by itself or in a field. */
export const BARE_GRID = /* @__PURE__ */ new RegExp(
  `${PREAMBLE.source}(${FIELD.source})?${LIST.source}`,
  'i',
);
