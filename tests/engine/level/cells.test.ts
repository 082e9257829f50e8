import { expect, test } from 'vitest';
import { createLevel, createTile, panelAxis, setTile, tileAt } from '../../../src/engine/index.ts';

const room = () => createLevel({ width: 5, height: 5, tiles: [createTile()] });

test('equal tiles are stored once, whatever the order of their fields', () => {
  const level = room();
  setTile(level, 1, 1, createTile({ tag: 'a', damage: 5 }));
  setTile(level, 2, 1, createTile({ damage: 5, tag: 'a', exit: undefined }));
  expect(level.tiles).toHaveLength(2);
  expect(tileAt(level, 2.9, 1.9).damage).toBe(5);
});

test('there is no cell beyond the edge', () => {
  expect(tileAt(room(), -0.1, 2)).toBeUndefined();
  expect(() => setTile(room(), 5, 0, createTile())).toThrow('outside the 5×5 map');
});

test('a door runs between the walls beside it, unless its tile says otherwise', () => {
  const level = room();
  setTile(level, 2, 1, createTile({ solid: true }));
  setTile(level, 2, 3, createTile({ solid: true }));
  setTile(level, 2, 2, createTile({ door: { texture: 'door' } }));
  expect(panelAxis(level, 2, 2)).toBe('y');
  setTile(level, 2, 2, createTile({ door: { texture: 'door', axis: 'x' } }));
  expect(panelAxis(level, 2, 2)).toBe('x');
});

test('a map past the limit is refused by name', () => {
  expect(() => createLevel({ width: 2049, height: 1, tiles: [] })).toThrow('from 1 to 2048');
});
