export { panelAxis, setTile, tileAt } from './cells.ts';
export { type Diagnostic, LevelError } from './diagnostics.ts';
export type { Area, Blend, Fog, Level, Light, PlacedLight, Pose, Thing } from './level.ts';
export { createLevel, createLight, createThing } from './level.ts';
export { LIMITS } from './limits.ts';
export { type Camera, type Cell, EYE_HEIGHT, type Scene, type Sprite } from './scene.ts';
export { colorTexture, createTexture, type Image, type Texture } from './texture.ts';
export type { Axis, Door, Face, KeyColor, Pane, Tile, TileFields } from './tile.ts';
export { createTile, KEY_COLORS } from './tile.ts';
