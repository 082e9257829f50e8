// One column's ray on its way out. The cast passes this record round in place of its numbers,
// since an engine must allocate for each fraction that it passes to a function it has not inlined.

export class Ray {
  column = 0;
  /** Cells travelled along each axis for one of depth. */
  x = 0.5;
  y = 0.5;
  /** The rows that nothing has covered yet. */
  top = 0;
  bottom = 0;
  /** Where it meets a surface: the depth, and the pixels to a cell there. */
  depth = 0.5;
  scale = 0.5;
  /** The face that it meets, and how far along it from the left, in cells. */
  face = 0;
  along = 0.5;
  /** The height at which that surface's texture starts. */
  anchor = 0.5;
  /** The place on the light map that lights it. */
  lightX = 0;
  lightY = 0;
}
