/** The start tag of the element that holds a page's levels, also as a minifier rewrites it. */
export const LEVELS_TAG = /<script\s[^<>]{0,80}\btype=["']?application\/zip\b[^<>]{0,80}>/i;
