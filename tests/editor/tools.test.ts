import { expect, test } from 'vitest';
import { builtinsFor } from '../../src/editor/builtins.ts';
import { resizeMap } from '../../src/editor/document/blocks.ts';
import { MIRROR, QUARTER_TURN } from '../../src/editor/document/turning.ts';
import { checkLevel } from '../../src/editor/problems/check.ts';
import { copySelection } from '../../src/editor/selection.ts';
import { TOOLS } from '../../src/editor/tools/index.ts';
import { addImages } from '../../src/editor/transfer/pictures.ts';
import { createTexture, panelAxis, tileAt } from '../../src/engine/index.ts';
import { findProblems } from '../../src/formats/pack/problems.ts';
import { BUILTIN_RULES } from '../../src/game/rules/index.ts';
import { bytesOf, drawingOf, pngOf } from '../formats/fixtures.ts';
import { blankEditor, meaningOf, twoRooms, use } from './fixtures.ts';

const codesOf = ({ level }) => findProblems(level).map(({ code }) => code);
const floorsOf = ({ level }, y, from, to) =>
  Array.from({ length: to - from + 1 }, (_, count) => tileAt(level, from + count, y).floor);

test('no two tools share a key', () => {
  expect(new Set(TOOLS.map(({ key }) => key)).size).toBe(TOOLS.length);
});

test('the palette offers every monster and item that has a picture of its own, and no others', () => {
  const { monsters, items, barrels } = BUILTIN_RULES;
  const known = Object.entries({ ...monsters, ...items, ...barrels }).filter(
    ([, row]) => !row.texture,
  );
  expect(builtinsFor('monster', 'item').sort()).toEqual(known.map(([type]) => type).sort());
});

test('a blank page has no problems, and the first room takes the start', () => {
  expect(checkLevel(blankEditor().level).problems).toEqual([]);
  const { level } = twoRooms();
  expect(level.start).toEqual({ x: 2.5, y: 4.5, angle: 0 });
  expect(findProblems(level)).toEqual([]);
});

test('a door digs through a thick wall, and runs across the passage', () => {
  const editor = blankEditor();
  use(editor, 'Room', [
    [0, 0],
    [3, 2],
  ]);
  use(editor, 'Room', [
    [6, 0],
    [9, 2],
  ]);
  use(editor, 'Door', [[3, 1]]);
  expect(drawingOf(editor.level)[1].slice(0, 10)).toBe('#..D.....#');
  expect(panelAxis(editor.level, 3, 1)).toBe('y');
});

test('a door between floors a step apart can be walked through', () => {
  const editor = twoRooms();
  use(
    editor,
    'Height',
    [
      [9, 2],
      [17, 6],
    ],
    { moves: 'both' },
  );
  use(editor, 'Door', [[8, 4]]);
  use(editor, 'Exit', [[15, 4]]);
  expect(codesOf(editor)).toEqual([]);
});

test('a locked door wants its key on the near side', () => {
  const editor = twoRooms();
  use(editor, 'Door', [[8, 4]], { door: 'door-blue' });
  use(editor, 'Exit', [[15, 4]]);
  use(editor, 'Thing', [[12, 2]], { thing: 'blue-key' });
  expect(codesOf(editor)).toContain('unreachable-exit');
  use(editor, 'Select', [
    [12, 2],
    [4, 2],
  ]);
  expect(codesOf(editor)).toEqual([]);
});

test('a stair can be climbed to its top, however far it rises past the ceiling', () => {
  const editor = twoRooms();
  use(editor, 'Door', [[8, 4]]);
  use(editor, 'Stair', [
    [10, 3],
    [17, 4],
  ]);
  use(editor, 'Exit', [[17, 4]]);
  expect(floorsOf(editor, 4, 9, 17)).toEqual([0, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 1.75, 2]);
  expect(codesOf(editor)).toEqual([]);
});

test('a stair toward a ledge meets it in even steps', () => {
  const editor = twoRooms();
  for (const _ of [1, 2])
    use(editor, 'Height', [
      [15, 2],
      [17, 6],
    ]);
  use(editor, 'Stair', [
    [11, 4],
    [14, 4],
  ]);
  expect(floorsOf(editor, 4, 10, 15)).toEqual([0, 0.1, 0.2, 0.3, 0.4, 0.5]);
});

test('a lift reaches the ledge beside it', () => {
  const editor = twoRooms();
  for (const _ of [1, 2, 3])
    use(editor, 'Height', [
      [6, 2],
      [7, 6],
    ]);
  use(editor, 'Exit', [[7, 4]]);
  expect(codesOf(editor)).toEqual(['unreachable-exit']);
  use(editor, 'Lift', [[5, 4]]);
  expect(codesOf(editor)).toEqual([]);
});

test('a secret wall slides clear of its passage', () => {
  const editor = twoRooms();
  use(editor, 'Secret', [[8, 4]]);
  use(editor, 'Exit', [[15, 4]]);
  expect(codesOf(editor)).toEqual([]);
});

test('a switch is linked by a second click or by a drag, and two can work one door', () => {
  const editor = twoRooms();
  use(editor, 'Door', [[8, 4]]);
  use(editor, 'Switch', [[3, 1]]);
  use(editor, 'Switch', [[8, 4]]);
  use(editor, 'Switch', [
    [12, 1],
    [8, 4],
  ]);
  const { tag, door } = tileAt(editor.level, 8, 4);
  expect(door.remote).toBe(true);
  expect([3, 12].map((x) => tileAt(editor.level, x, 1).switch.target)).toEqual([tag, tag]);
});

test('a fill keeps to its room, and lava hurts only while it is there', () => {
  const editor = twoRooms();
  use(editor, 'Door', [[8, 4]]);
  use(editor, 'Fill', [[3, 3]], { surface: 'floor', floor: 'lava' });
  expect([7, 9].map((x) => tileAt(editor.level, x, 4).damage)).toEqual([20, undefined]);
  use(editor, 'Fill', [[3, 3]], { floor: 'grass' });
  expect(tileAt(editor.level, 7, 4).damage).toBeUndefined();
});

test('a fast stroke and a slanting line leave no gap that a player cannot walk', () => {
  for (const tool of ['Brush', 'Line']) {
    const editor = twoRooms();
    use(
      editor,
      tool,
      [
        [4, 6],
        [25, 27],
      ],
      { surface: 'floor' },
    );
    use(editor, 'Exit', [[25, 27]]);
    expect(codesOf(editor)).toEqual([]);
  }
});

test('the eraser takes one layer at a time', () => {
  const editor = twoRooms();
  use(editor, 'Door', [[8, 4]]);
  use(editor, 'Thing', [[6, 4]]);
  use(editor, 'Eraser', [
    [6, 4],
    [8, 4],
  ]);
  expect([editor.level.things.length, drawingOf(editor.level)[4][8]]).toEqual([0, 'D']);
  use(editor, 'Eraser', [
    [8, 4],
    [8, 2],
  ]);
  expect([4, 3].map((y) => drawingOf(editor.level)[y][8])).toEqual(['.', '#']);
});

test('the picker takes up a door with its tool', () => {
  const editor = twoRooms();
  use(editor, 'Door', [[8, 4]], { door: 'door-red' });
  use(editor, 'Picker', [[8, 4]], { door: 'door' });
  expect([editor.tool.value.name, editor.choices.value.door]).toEqual(['Door', 'door-red']);
});

test('a thing is refused inside a wall, with a reason', () => {
  const editor = twoRooms();
  use(editor, 'Thing', [[8, 4]]);
  expect(editor.level.things).toEqual([]);
  expect(editor.notice.value.text).toMatch(/inside a wall/);
});

test('a torch comes with a light and takes it along, and clicks go down through both to the cell', () => {
  const editor = twoRooms();
  use(editor, 'Thing', [[4, 2]], { thing: 'torch' });
  use(editor, 'Select', [
    [4, 2],
    [6, 3],
  ]);
  expect(editor.level.lights).toMatchObject([{ x: 6.5, y: 3.5 }]);
  const kinds = [1, 2, 3].map(() => {
    use(editor, 'Select', [[6, 3]]);
    return editor.selection.value.kind;
  });
  expect(kinds).toEqual(['lights', 'cells', 'things']);
});

test('a moved room takes its things and the start, and leaves rock', () => {
  const editor = twoRooms();
  use(editor, 'Thing', [[4, 2]]);
  use(editor, 'Select', [
    [1, 1],
    [8, 7],
  ]);
  use(editor, 'Select', [
    [5, 5],
    [7, 20],
  ]);
  const { level } = editor;
  expect([level.things[0], level.start]).toMatchObject([
    { x: 6.5, y: 17.5 },
    { x: 4.5, y: 19.5 },
  ]);
  expect([tileAt(level, 4, 4).solid, tileAt(level, 6, 19).solid]).toEqual([true, false]);
});

test('a copy pasted into another level brings its pictures, and replaces none there', async () => {
  const [from, to] = [twoRooms(), twoRooms()];
  await addImages(from, new Map([['mine.png', pngOf([1, 1])]]), { x: 1.5, y: 1.5 });
  await addImages(to, new Map([['mine.png', pngOf([2, 2])]]));
  to.clipboard.value = copySelection(from.level, {
    kind: 'cells',
    area: { x: 1, y: 1, width: 1, height: 1 },
  });
  use(to, 'Paste', [[3, 3]]);
  const redOf = (name) => to.document.textureOf(name).images[0].pixels[0];
  expect([redOf(tileAt(to.level, 3, 3).walls.north), redOf('mine')]).toEqual([1, 2]);
});

test('one bad image among several adds none, and is named', async () => {
  const editor = twoRooms();
  const before = meaningOf(editor.level);
  const files = new Map([
    ['good.png', pngOf([1, 2])],
    ['bad.png', bytesOf('no image')],
  ]);
  await expect(addImages(editor, files)).rejects.toThrow(/bad\.png cannot be used/);
  expect(meaningOf(editor.level)).toEqual(before);
});

test('resizing keeps all in its place, and drops what falls outside', () => {
  const editor = twoRooms();
  for (const x of [4, 12]) use(editor, 'Thing', [[x, 2]]);
  editor.edit((document) => resizeMap(document, { x: -2, y: 0, width: 11, height: 8 }));
  expect(drawingOf(editor.level)[2]).toBe('####......#');
  expect(editor.level.things).toMatchObject([{ x: 6.5, y: 2.5 }]);
});

test('a room added beside a raised floor lies level with it', () => {
  const editor = twoRooms();
  for (const _ of [1, 2, 3])
    use(
      editor,
      'Height',
      [
        [9, 2],
        [17, 6],
      ],
      { moves: 'both' },
    );
  use(editor, 'Room', [
    [18, 1],
    [24, 7],
  ]);
  expect(tileAt(editor.level, 20, 4)).toMatchObject({ floor: 0.75, ceiling: 2.75 });
});

test('a turned area takes its faces, doors, things and start round, and four turns are none', () => {
  const editor = twoRooms();
  const { level, document } = editor;
  use(editor, 'Thing', [
    [4, 2],
    [9, 2],
  ]);
  const walls = { north: 'brick', south: 'stone', east: 'moss', west: 'stone' };
  document.editCells([2 * 32 + 2], (tile) => ({
    ...tile,
    walls,
    door: { texture: 'door', axis: 'x' },
  }));
  const before = meaningOf(level);
  editor.selection.value = { kind: 'cells', area: { x: 1, y: 1, width: 7, height: 7 } };
  editor.turn(QUARTER_TURN);
  expect(tileAt(level, 6, 2)).toMatchObject({
    walls: { east: 'brick', south: 'moss' },
    door: { axis: 'y' },
  });
  expect([level.things[0], level.start]).toMatchObject([
    { x: 6.5, y: 4.5, angle: Math.PI / 2 },
    { x: 4.5, y: 2.5 },
  ]);
  for (const turn of [QUARTER_TURN, QUARTER_TURN, QUARTER_TURN, MIRROR]) editor.turn(turn);
  expect(tileAt(level, 6, 2)).toMatchObject({
    walls: { north: 'brick', west: 'moss' },
    door: { axis: 'x' },
  });
  editor.turn(MIRROR);
  expect(meaningOf(level)).toEqual(before);
});

test('a switch shows once at the foot of a tall wall, is used, and erases back to that wall', () => {
  const editor = twoRooms();
  use(editor, 'Door', [[8, 4]]);
  use(editor, 'Exit', [[15, 4]]);
  const before = tileAt(editor.level, 3, 1);
  use(editor, 'Switch', [
    [3, 1],
    [8, 4],
  ]);
  expect(tileAt(editor.level, 3, 1)).toMatchObject({
    floor: 1,
    ceiling: 1,
    walls: { south: 'switch' },
    upper: 'stone',
  });
  expect(codesOf(editor)).toEqual([]);
  use(editor, 'Eraser', [[3, 1]]);
  expect(tileAt(editor.level, 3, 1)).toEqual(before);
});

test('a door between floors that are far apart says so', () => {
  const editor = twoRooms();
  for (const _ of [1, 2])
    use(editor, 'Height', [
      [9, 2],
      [17, 6],
    ]);
  use(editor, 'Door', [[8, 4]]);
  expect(editor.notice.value.text).toMatch(/more than a step apart/);
});

test('with Shift, a drag from a thing selects an area and moves nothing', () => {
  const editor = twoRooms();
  use(editor, 'Thing', [[4, 2]]);
  use(
    editor,
    'Select',
    [
      [4, 2],
      [6, 3],
    ],
    { shift: true },
  );
  expect(editor.selection.value.area).toEqual({ x: 4, y: 2, width: 3, height: 2 });
});

test('a picture that would make the project too large to reopen is refused', async () => {
  const editor = twoRooms();
  const pixels = new Uint8Array(4096 * 4096 * 4);
  for (const name of 'abcd')
    editor.document.setTexture(name, createTexture({ width: 4096, height: 4096, pixels }));
  await expect(addImages(editor, new Map([['more.png', pngOf([1])]]))).rejects.toThrow(
    /64 megapixels/,
  );
});

test('a door in a gap between two ledges bars the gap', () => {
  const editor = twoRooms();
  for (const y of [3, 5]) for (const _ of [1, 2, 3, 4]) use(editor, 'Height', [[5, y]]);
  use(editor, 'Door', [[5, 4]]);
  expect(panelAxis(editor.level, 5, 4)).toBe('y');
});
