// The draw list: all that the cast tells the kernels, as 32-bit words in one memory. The
// AssemblyScript kernels and their TypeScript twins both import this file, so it holds nothing but
// constants. Addresses and offsets count words. A colour is one word: red in the lowest byte, then
// green, blue and alpha.

/** Rows in a band. More spread a strip's set-up over more pixels; fewer share out more evenly. */
export const BAND_ROWS = 48;
/** About so many pixels go to a screen at a time: few enough to stay in a core's own cache. */
export const SLICE_PIXELS = 100_000;

/** Texture coordinates count texels, with this many bits of fraction. */
export const TEXEL_BITS = 18;

/** Light multiplies each byte of a texel, with this many bits of fraction: up to twice as bright. */
export const LIGHT_BITS = 7;
export const FULL_LIGHT = 1 << LIGHT_BITS;

// A texture is stored column by column. Its first row is repeated below its last, so that the texel
// below can be loaded without wrapping, and its first column after its last, for a u that rounds up.

// The light map is a table of chunks. A chunk is a square of colours sampled on a grid, and shares
// its last row and column with its neighbours. Places on the grid have POINT_BITS of fraction.
export const POINT_BITS = 16;
export const CHUNK_BITS = 5;
export const CHUNK_PITCH = (1 << CHUNK_BITS) + 1;

// A job is one frame.
/** The bands that nobody has claimed, and those not yet drawn. They have a cache line to themselves. */
export const JOB_UNCLAIMED = 0;
export const JOB_UNFINISHED = 1;
/** 1 once the calling thread has left the job, and needs a message to learn that it is done. */
export const JOB_AWAITED = 2;
export const JOB_WIDTH = 16;
export const JOB_HEIGHT = 17;
export const JOB_FRAME = 18;
/** SPARE_ROWS for each band to work in, SPILL wider than the frame. */
export const JOB_SPARE = 19;
/** For each row, the address of its first flat, or 0. */
export const JOB_FLATS = 20;
export const JOB_CHUNKS = 21;
export const JOB_CHUNK_COLUMNS = 22;
/**
 * A strip list of walls and sky, in whole slabs. They never overlap, and are drawn over the flats'
 * ragged ends.
 */
export const JOB_WALLS = 23;
/** A strip list of sprites and panes from near to far. It is drawn from its end. */
export const JOB_SPRITES = 26;
export const JOB_SIZE = 32;

// A flat is a piece of floor or ceiling along one row. A row's flats come from left to right. It is
// made of samples, each one shaded texel: one for each pixel, unless it is stretched.
/** The address of the row's next flat, or 0. */
export const FLAT_NEXT = 0;
export const FLAT_LEFT = 1;
export const FLAT_RIGHT = 2;
export const FLAT_TEXELS = 3;
/** Coordinates of the first sample, steps a sample, and the sizes at which they wrap: none negative. */
export const FLAT_U = 4;
export const FLAT_V = 5;
export const FLAT_U_STEP = 6;
export const FLAT_V_STEP = 7;
export const FLAT_U_WRAP = 8;
export const FLAT_V_WRAP = 9;
/** The first sample's place on the light map, and its step a sample. */
export const FLAT_X = 10;
export const FLAT_Y = 11;
export const FLAT_X_STEP = 12;
export const FLAT_Y_STEP = 13;
/** The share of the light that the fog lets through, up to FULL_LIGHT, and the colour it adds. */
export const FLAT_VISIBILITY = 14;
export const FLAT_FOG = 15;
/** Log2 of the samples from one look at the light map to the next. Light is linear in between. */
export const FLAT_RAMP_BITS = 16;
export const FLAT_SAMPLES = 17;
/** The vectors of four pixels that cover its widest sample, or 0 if it is not stretched. */
export const FLAT_STRETCH = 18;
// In a stretched flat, a sample's lead is its phase modulo the square, less a phase step. It starts at
// its place plus its lead times a lag: the u lag if the lead is negative. See cast/stretch.ts.
export const FLAT_SQUARE = 19;
export const FLAT_PHASE = 20;
export const FLAT_PHASE_STEP = 21;
/** Pixels from the left end, with PLACE_BITS of fraction. Lags have LAG_BITS more. */
export const FLAT_PLACE = 22;
export const FLAT_PLACE_STEP = 23;
export const FLAT_U_LAG = 24;
export const FLAT_V_LAG = 25;
export const FLAT_SIZE = 26;
export const PLACE_BITS = 18;
export const LAG_BITS = 8;
/** The most pixels past a flat's end that drawing it may write over. */
export const SPILL = 48;
export const SPARE_ROWS = 2;

// A strip list is three words of the job. Its entries are small and apart from their strips, so
// that a band can pass over those that it does not touch without loading them.
export const LIST_COUNT = 0;
export const LIST_ENTRIES = 1;
export const LIST_STRIPS = 2;

/** The first row of any lane in the low half, and the row past the last in the high half. */
export const ENTRY_ROWS = 0;
/** The first lane's column in the low half, and the mode in the high half. */
export const ENTRY_PLACE = 1;
export const ENTRY_SIZE = 2;

/** A wall's mode. */
export const MODE_SOLID = 0;
/** A texel is drawn whole if its alpha is at least half, and else not at all. */
export const MODE_CUTOUT = 1;
export const MODE_BLEND = 2;
export const MODE_ADD = 3;

// A strip is four neighbouring columns, its lanes. Each field is four words, one a lane, so that it
// loads as a vector. An unused lane has no rows, and keeps its other fields from an earlier frame.
export const LANES = 4;
export const STRIP_TOP = 0;
export const STRIP_BOTTOM = 4;
/** The address of a column of texels. */
export const STRIP_TEXELS = 8;
/** The coordinate at the top row, its step a row, and the size at which it wraps. */
export const STRIP_V = 12;
export const STRIP_STEP = 16;
export const STRIP_WRAP = 20;
/** Multiplies the texel. Its alpha is a sprite's opacity. */
export const STRIP_LIGHT = 24;
/** Is then added to it. Its alpha is 255 for a wall, and 0 for a sprite. */
export const STRIP_FOG = 28;
export const STRIP_SIZE = 32;

/** A slab is so many strips, side by side. */
export const SLAB_STRIPS = 4;
