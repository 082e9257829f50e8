// The tools in the 3D view. In both fixtures the eye looks east.
import { expect, test } from 'vitest';
import { knobOf } from '../../src/editor/preview/aim.ts';
import { moved, poseUnder } from '../../src/editor/preview/eye.ts';
import { footingAt } from '../../src/editor/shapes/storeys.ts';
import { addImages, otherUseOf } from '../../src/editor/transfer/pictures.ts';
import { tileAt, toDegrees } from '../../src/engine/index.ts';
import { pngOf } from '../formats/fixtures.ts';
import { hall, meaningOf, pointerInView, turnWheel, twoRooms, use, useInView } from './fixtures.ts';

const floorAt = ({ level }, x, y) => footingAt(level, { x, y }, undefined).floor;

/** The hall, seen from above its bridge's height. */
function hallFromAbove() {
  const editor = hall();
  editor.eye.value = { x: 6.5, y: 9.5, z: 2.8, angle: 0, pitch: -0.5 };
  return editor;
}

test('a click paints one face, and with Shift all the wall of that room and no other', () => {
  const editor = twoRooms();
  const { level } = editor;
  useInView(editor, 'Brush', [[8, 4.5, 1]], { wall: 'brick' });
  expect(tileAt(level, 8, 4).walls).toMatchObject({ west: 'brick', east: 'stone' });
  expect(tileAt(level, 8, 3).walls.west).toBe('stone');
  useInView(editor, 'Brush', [[8, 3.5, 1]], { wall: 'moss', shift: true });
  expect(tileAt(level, 1, 4).walls.east).toBe('moss');
  expect(tileAt(level, 8, 5).walls).toMatchObject({ west: 'moss', east: 'stone' });
  expect(tileAt(level, 8, 4).walls.west).toBe('brick');
});

test('the pointer passes between the posts of a railing, and rests on its rail', () => {
  const editor = hallFromAbove();
  const kinds = (z) =>
    new Set(
      [0, 1, 2, 3, 4, 5].map(
        (at) => pointerInView(editor, [8.0625, 9.5 + at / 40, z]).aim.face.kind,
      ),
    );
  expect(kinds(1.4)).toEqual(new Set(['side', 'top']));
  expect(kinds(1.61)).toEqual(new Set(['side']));
});

test('a click on the edge of a bridge puts a thing on top of it', () => {
  const editor = hall();
  useInView(editor, 'Thing', [[8, 9.5, 1.1]]);
  expect(editor.level.things).toMatchObject([{ x: 8.375, z: 1.25 }]);
});

test('the picker takes the texture of the face that is seen', () => {
  const editor = hall();
  useInView(editor, 'Picker', [[8.5, 9.5, 1]]);
  expect(editor.choices.value).toMatchObject({ surface: 'ceiling', ceiling: 'planks' });
  useInView(editor, 'Picker', [[11.3, 8.5, 0.5]]);
  expect(editor.choices.value).toMatchObject({ surface: 'wall', wall: 'fluted' });
});

test('the wheel moves a floor or a ceiling by eighths, as one step', () => {
  const editor = twoRooms();
  turnWheel(editor, [5.5, 4.5, 0], 2);
  turnWheel(editor, [6.5, 4.5, 2], -3);
  expect([tileAt(editor.level, 5, 4).floor, tileAt(editor.level, 6, 4).ceiling]).toEqual([
    0.25, 1.625,
  ]);
  editor.undo();
  editor.undo();
  expect(meaningOf(editor.level)).toEqual(meaningOf(twoRooms().level));
});

test('the wheel raises a whole bridge with its railings and what stands on it', () => {
  const editor = hallFromAbove();
  use(editor, 'Thing', [[8, 5]], { thing: 'torch' });
  turnWheel(editor, [8, 9.5, 1.1], 2);
  expect(tileAt(editor.level, 8, 5).prisms.map(({ bottom }) => bottom)).toEqual([1.25, 1.5, 1.5]);
  expect([editor.level.things[0].z, editor.level.lights[0].z]).toEqual([1.5, 2.25]);
  expect(floorAt(editor, 8.5, 3.5)).toBe(1.25);
});

test('dragging an edge of the selected floor slopes all of it, and its far edge stays', () => {
  const editor = twoRooms();
  useInView(editor, 'Select', [[4.5, 4.5, 0]]);
  useInView(editor, 'Select', [[5.5, 4.5, 0]], { shift: true });
  useInView(editor, 'Select', [
    [5.95, 4.5, 0],
    [5.95, 4.5, 0.5],
  ]);
  expect([4, 5, 5.5].map((x) => floorAt(editor, x, 4.5))).toEqual([0, 0.25, 0.375]);
});

test('a texture is dragged along its face', () => {
  const editor = twoRooms();
  useInView(editor, 'Align', [
    [8, 4.5, 1],
    [8, 4.75, 0.5],
  ]);
  expect(tileAt(editor.level, 8, 4).shifts).toEqual({ west: [0.25, 0.5] });
});

test('a thing is put on a bridge, dragged down to the floor, and turned by its knob and by the wheel', () => {
  const editor = hallFromAbove();
  const thing = () => editor.level.things[0];
  useInView(editor, 'Thing', [[8.75, 9.5, 1.25]], { thing: 'imp' });
  expect(thing()).toMatchObject({ x: 8.75, y: 9.5, z: 1.25 });
  useInView(editor, 'Select', [
    [8.75, 9.5, 1.7],
    [7.5, 10, 0],
  ]);
  expect(thing()).toMatchObject({ x: 7.5, y: 10, z: 0 });
  const { x, y, z } = knobOf(editor.level, editor.selection.value)[1];
  useInView(editor, 'Select', [
    [x, y, z],
    [7.5, 11, 0],
  ]);
  expect(toDegrees(thing().angle)).toBeCloseTo(90);
  turnWheel(editor, [7.5, 10, 0.45], 2, true);
  expect(toDegrees(thing().angle)).toBeCloseTo(120);
});

test('a picture that is dropped on a wall hangs there, or covers it if that is asked for', async () => {
  const editor = twoRooms();
  const onto = pointerInView(editor, [8, 4.25, 1]);
  await addImages(editor, new Map([['mine.png', pngOf([1, 2])]]), onto);
  expect(editor.level.things).toMatchObject([
    { texture: 'mine', plane: 'upright', x: 7.998, y: 4.25, angle: Math.PI },
  ]);
  otherUseOf(editor, 'mine', onto).run();
  expect(editor.level.things).toEqual([]);
  expect(tileAt(editor.level, 8, 2).walls.west).toBe('mine');
});

test('a painting hangs flat on a slanting wall, and a spotlight that is put on it shines at it', () => {
  const editor = hall();
  editor.eye.value = { x: 11.5, y: 9.5, z: 0.5, angle: 0.7, pitch: 0 };
  useInView(editor, 'Thing', [[14.4, 11.5, 0.6]], { thing: 'landscape' });
  useInView(editor, 'Light', [[14.4, 11.5, 0.6]], { spotlight: true });
  const [[painting], [light]] = [editor.level.things, editor.level.lights];
  expect(toDegrees(painting.angle)).toBeCloseTo(225);
  expect(Math.atan2(painting.y - light.y, painting.x - light.x)).toBeCloseTo(light.angle, 1);
  expect(light.cone).toBeDefined();
});

test('the eye flies up a ramp, and playing from there starts on it', () => {
  const editor = hall();
  let eye = { x: 3.5, y: 8.5, z: 0.5, angle: -Math.PI / 2, pitch: 0 };
  for (let step = 0; step < 50; step++) eye = moved(editor.level, eye, { forward: 0.1 });
  expect(poseUnder(editor.level, eye)).toMatchObject({ z: 1.25 });
});

test('from beyond the edge of the map, a click paints nothing', () => {
  const editor = twoRooms();
  editor.eye.value = { x: 40, y: 40, z: 0.5, angle: 0, pitch: 0 };
  useInView(editor, 'Fill', [{ x: 320, y: 400 }], { wall: 'brick' });
  expect(meaningOf(editor.level)).toEqual(meaningOf(twoRooms().level));
});

test.each([
  'Eraser',
  'Room',
  'Line',
  'Rectangle',
  'Stair',
  'Lift',
  'Trigger',
  'Thing',
  'Light',
  'Start',
  'Stamp',
])('a click with %s on a wall does the same if the pointer slips a little', (tool) => {
  const [still, slipped] = [twoRooms(), twoRooms()];
  useInView(still, tool, [[8, 4.5, 0.6]]);
  useInView(slipped, tool, [
    [8, 4.5, 0.6],
    [8, 4.51, 0.61],
  ]);
  expect(meaningOf(slipped.level)).toEqual(meaningOf(still.level));
});

test('a drag that starts on a wall goes along it or out over the floor, and not behind it', () => {
  const editor = twoRooms();
  useInView(editor, 'Eraser', [
    [8, 3.5, 0.6],
    [8, 5.5, 0.6],
  ]);
  expect([2, 3, 4, 5, 6].filter((y) => !tileAt(editor.level, 8, y).solid)).toEqual([3, 4, 5]);
  editor.undo();
  useInView(
    editor,
    'Rectangle',
    [
      [8, 3.5, 0.6],
      [6.5, 4.5, 0],
    ],
    { hold: true },
  );
  expect(editor.outline.value).toEqual({ x: 6, y: 3, width: 3, height: 2 });
});
