// The draw list.
export const STRIP_WIDTH = 4;
