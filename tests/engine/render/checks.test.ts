// A value of the wrong type or range is an error that names it, and never a wrong picture.
import { expect, onTestFinished, test } from 'vitest';
import { createLight, createRenderer, createThing } from '../../../src/engine/index.ts';
import { agreement, keep, plain, shoot, sketch } from './worlds.ts';

const CAMERA = { x: 0.5, y: 0.5, angle: 0, fov: 1.5 };
const FOG = { color: 0, distance: 20, limit: 0.75 };
const SPRITE = { x: 2, y: 0.5, texture: 'floor' };
const light = (fields) => createLight({ x: 1, y: 0.5, ...fields });

async function start(level) {
  const renderer = await createRenderer({ width: 32, height: 20, workers: 0 });
  onTestFinished(() => renderer.dispose());
  await renderer.setLevel(level);
  return renderer;
}

test.each([
  [{ ambient: '#808080' }, /ambient must be a number from 0x000000 to 0xffffff, not "#808080"/],
  [{ ambient: undefined }, /ambient .* not undefined/],
  [{ ambient: [128, 128, 128] }, /ambient .* not an array/],
  [{ ambient: 0x808080ff }, /ambient/],
  [{ fog: 0x808080 }, /fog must be \{ color, distance, limit \}/],
  [{ fog: { ...FOG, color: 'grey' } }, /fog's color/],
  [{ fog: { ...FOG, distance: -1 } }, /fog's distance/],
  [{ fog: { ...FOG, limit: 75 } }, /fog's limit must be from 0 to 1, not 75/],
  [{ fog: { color: 0, distance: 5 } }, /fog's limit/],
  [{ lights: [light({ color: -1 })] }, /light's color/],
  [{ lights: [light({ x: '1' })] }, /light needs numbers/],
  [{ lights: [{ ...light({}), on: undefined }] }, /light's on must be true or false/],
  [{ lights: new Set() }, /lights must be an array, not this Set/],
  [{ cells: new Uint32Array(2) }, /has 3 cells, not 2/],
])('a level with %o is refused by setLevel and by refresh', async (fields, message) => {
  const level = sketch(['...']);
  const renderer = await start(level);
  const before = keep(await renderer.render(CAMERA));
  await expect(renderer.setLevel({ ...level, ...fields })).rejects.toThrow(message);
  expect(agreement((await renderer.render(CAMERA)).pixels, before.pixels)).toBe(1);
  Object.assign(level, fields);
  expect(() => renderer.refresh()).toThrow(message);
});

test.each([
  [{ floor: '0.25' }, /tile's floor must be a finite number, not "0.25"/],
  [{ ceiling: Number.NaN }, /tile's ceiling/],
  [{ solid: 'false' }, /tile's solid must be true or false/],
  [{ door: { texture: 'wall', axis: 'z' } }, /axis must be "x" or "y"/],
  [{ door: { texture: 'wall', open: 0.5 } }, /door.open must be true or false/],
])('a tile with %o is refused', async (fields, message) => {
  await expect(shoot(sketch(['.a'], { a: fields }), CAMERA)).rejects.toThrow(message);
});

test('a bad shape is refused in a tile that createTile did not make', async () => {
  const level = sketch(['.']);
  level.tiles[0] = { ...level.tiles[0], prisms: [{ bottom: 0.8, top: 0.2 }] };
  await expect(shoot(level, CAMERA)).rejects.toThrow(/prisms/);
});

test.each([
  [{ width: '2' }, /width and a height above 0, not "2"/],
  [{ height: Infinity }, /above 0/],
  [{ fps: undefined }, /fps/],
  [{ facings: 0.5 }, /1 or 8 facings/],
  [{ images: [{ width: 1, height: 1, pixels: new Float32Array(4) }] }, /Uint8Array/],
  [{ images: [{ width: 1, height: 1, data: new Uint8Array(4) }] }, /pixels are a Uint8Array/],
])('a texture with %o is refused', async (fields, message) => {
  const textures = { wall: { ...plain(1, 2, 3), ...fields } };
  await expect(shoot(sketch(['.'], {}, { textures }), CAMERA)).rejects.toThrow(message);
});

test.each([
  [[SPRITE], /scene must be an object such as \{ sprites \}, not an array/],
  [{ seconds: '1' }, /seconds/],
  [{ sprites: new Set([SPRITE]) }, /sprites must be an array/],
  [{ sprites: [{ ...SPRITE, x: undefined }] }, /sprite's x/],
  [{ sprites: [{ ...SPRITE, z: '0.5' }] }, /sprite's z/],
  [{ sprites: [{ ...SPRITE, tint: '#ff0000' }] }, /sprite's tint/],
  [{ sprites: [{ ...SPRITE, blend: 'add' }] }, /"normal" or "additive", not "add"/],
  [{ sprites: [{ ...SPRITE, frame: 'walk' }] }, /sprite's frame/],
  [{ sprites: [{ ...SPRITE, plane: 'wall' }] }, /"camera", "upright" or "flat", not "wall"/],
  [{ addedSprites: SPRITE }, /addedSprites must be an array/],
  [{ addedSprites: [{ ...SPRITE, y: '1' }] }, /sprite's y/],
  [{ lights: [light({ cone: 60 })] }, /cone must be from 0 to 2π radians, not 60/],
  [{ lights: [light({ cone: 1, angle: 'north' })] }, /light's angle/],
  [{ lights: light({}) }, /lights must be an array/],
  [{ doors: [{ x: 1, y: 0 }] }, /door's open/],
  [{ lifts: [{ x: 1, y: 0, floor: '1' }] }, /lift's floor/],
  [{ pushWalls: [{ x: 1, y: 0, offsetX: 0.5 }] }, /offsetY/],
  [{ switches: [[1, 0]] }, /x must be a number/],
  [{ flipped: 'lamp' }, /flipped must be an array/],
])('the scene %o is refused', async (scene, message) => {
  await expect(shoot(sketch(['...']), CAMERA, scene)).rejects.toThrow(message);
});

test("a level's things are checked as sprites are", async () => {
  const things = [createThing({ ...SPRITE, tint: 'red' })];
  await expect(shoot(sketch(['...'], {}, { things }), CAMERA)).rejects.toThrow(/tint/);
});

test('options, cameras and areas are checked', async () => {
  const level = sketch(['...']);
  await expect(shoot(level, CAMERA, {}, { lighting: 'false' })).rejects.toThrow(/true or false/);
  await expect(shoot(level, { ...CAMERA, fov: '1' })).rejects.toThrow(/not "1"/);
  const renderer = await start(level);
  await expect(renderer.render()).rejects.toThrow(/camera must be an object/);
  expect(() => renderer.refresh({ x: 1, y: 0 })).toThrow(/area's width/);
  expect(() => renderer.refresh({ x: 1, y: 0, width: 1, height: -1 })).toThrow(/area's height/);
  Object.assign(level, { width: 1, height: 3 });
  expect(() => renderer.refresh()).toThrow(/needs setLevel/);
});
