import { describe, expect, test } from 'vitest';
import {
  addBody,
  changeCell,
  createBody,
  createTile,
  findUsable,
  floorAt,
  isWallAt,
  openShareAt,
  placeBody,
  removeBody,
  showWorld,
  useCell,
} from '../../../src/engine/index.ts';
import { worldOf } from './sketch.ts';

function use({ world, body }, angle = 0, keys = []) {
  const cell = findUsable(world, { ...body, angle });
  return cell && useCell(world, cell, keys);
}

describe('a door', () => {
  test('opens when it is used, lets a body through, and shuts by itself', () => {
    const scene = worldOf(['SD..']);
    const { world, body, walk } = scene;
    expect(use(scene)).toBe('door');
    walk(90, 1);
    expect([body.x > 3, openShareAt(world, 1, 0)]).toEqual([true, 1]);
    walk(240);
    expect(openShareAt(world, 1, 0)).toBe(0);
    expect(world.state.doors).toEqual([]);
  });

  test.each([true, false])('waits for a body in the doorway (solid: %s)', (solid) => {
    const scene = worldOf(['SD..']);
    use(scene);
    const other = addBody(scene.world, createBody({ x: 1.5, y: 0.5, solid }));
    scene.walk(1000);
    expect(openShareAt(scene.world, 1, 0)).toBe(1);
    removeBody(scene.world, other);
    scene.walk(100);
    expect(openShareAt(scene.world, 1, 0)).toBe(0);
  });

  test('opens again for a body that comes as it shuts', () => {
    const scene = worldOf(['SD..']);
    use(scene);
    scene.walk(280);
    expect(openShareAt(scene.world, 1, 0)).toBeLessThan(1);
    scene.walk(70, 1);
    expect(scene.body.x).toBeGreaterThan(2.5);
  });

  test('opens with the like doors in line with it', () => {
    const scene = worldOf(['.D.', 'SD.', '.R.']);
    use(scene);
    scene.walk(60);
    expect([0, 1, 2].map((y) => openShareAt(scene.world, 1, y))).toEqual([1, 1, 0]);
  });

  test('that is locked wants its own key, and one that is remote wants a switch', () => {
    expect(use(worldOf(['SR.']), 0, ['blue'])).toBe('locked');
    expect(use(worldOf(['SR.']), 0, ['red'])).toBe('door');
    expect(use(worldOf(['SG.']))).toBe('remote');
  });

  test('is used from inside its own cell', () => {
    const scene = worldOf(['SDg']);
    scene.walk(40, 1);
    expect(use(scene)).toBe('door');
  });

  test('is drawn between where it was in the last two ticks', () => {
    const scene = worldOf(['SD.']);
    use(scene);
    scene.walk(2);
    expect(showWorld(scene.world, 0.5).doors).toMatchObject([{ x: 1, y: 0, open: 1.5 / 32 }]);
  });
});

describe('a switch', () => {
  test('holds its doors open and flips its lights, and the next use undoes both', () => {
    const scene = worldOf(['gSG.']);
    const { world, walk } = scene;
    expect(use(scene, Math.PI)).toBe('switch');
    walk(1000);
    expect(openShareAt(world, 2, 0)).toBe(1);
    expect(showWorld(world, 1)).toMatchObject({ switches: [{ x: 0, y: 0 }], flipped: ['gate'] });
    use(scene, Math.PI);
    walk(60);
    expect(showWorld(world, 1)).toMatchObject({ doors: [], switches: [], flipped: [] });
  });

  test('shuts a door that starts open', () => {
    const scene = worldOf(['gSG.'], { G: { door: { texture: 'door', open: true }, tag: 'gate' } });
    use(scene, Math.PI);
    scene.walk(1000);
    expect(openShareAt(scene.world, 2, 0)).toBe(0);
  });

  test.each(['|', '#', '_'])('is not used across %s', (mark) => {
    const scene = worldOf([`S${mark}g`]);
    placeBody(scene.world, scene.body, 0.75, 0.5);
    expect(use(scene)).toBeUndefined();
  });

  test('works a door that was added while the world runs', () => {
    const scene = worldOf(['gS..']);
    changeCell(scene.world, 2, 0, createTile({ door: { texture: 'door' }, tag: 'gate' }));
    use(scene, Math.PI);
    scene.walk(60);
    expect(openShareAt(scene.world, 2, 0)).toBe(1);
  });
});

describe('a lift', () => {
  test('takes someone who walks on to it up, and comes back for them to go down', () => {
    const { body, walk } = worldOf(['SL444']);
    walk(200, 1);
    expect(body).toMatchObject({ x: expect.closeTo(4.75), z: 1 });
    walk(63, -1);
    walk(120);
    expect(body.z).toBe(0);
  });

  test('comes to someone beside it, and waits for them', () => {
    const { world, walk } = worldOf(['SL4'], { L: { floor: 1, lift: { to: 0 } } });
    walk(500);
    expect(floorAt(world, 1, 0)).toBe(0);
  });

  test('takes a rider once, and again when it is used', () => {
    const scene = worldOf(['SL4']);
    scene.walk(20, 1);
    scene.walk(500);
    expect(scene.body.z).toBe(1);
    expect(use(scene)).toBe('lift');
    scene.walk(500);
    expect(scene.body.z).toBe(0);
  });

  test.each([0, 1])('takes a rider who stops on its edge, from floor %i', (floor) => {
    const { body, walk } = worldOf(['SL.'], { S: { floor, ceiling: floor + 0.8 } });
    walk(100);
    walk(11, 1);
    walk(200);
    expect(body.z).toBe(1 - floor);
  });

  test('moves as one, with all that stands on it, in every tick', () => {
    const scene = worldOf(['tSTT']);
    const { world, walk } = scene;
    const riders = [true, false].map((solid, at) =>
      addBody(world, createBody({ x: 2.5 + at, y: 0.5, solid, climb: 0 })),
    );
    for (const end of [1, 0]) {
      use(scene, Math.PI);
      for (let tick = 0; tick < 60; tick++) {
        walk(1);
        expect(riders.map(({ z }) => z)).toEqual([floorAt(world, 3, 0), floorAt(world, 2, 0)]);
      }
      expect(riders[0].z).toBe(end);
    }
  });

  test('that has a tag moves only by its switch', () => {
    const scene = worldOf(['ST4']);
    scene.walk(300, 1);
    expect([use(scene), scene.body.z]).toEqual([undefined, 0]);
  });

  test('turns back before it crushes anyone', () => {
    const { body, walk } = worldOf(['SL4'], { L: { ceiling: 1.2, lift: { to: 1 } } });
    walk(20, 1);
    let highest = 0;
    for (let tick = 0; tick < 200; tick++) {
      walk(1);
      highest = Math.max(highest, body.z);
    }
    expect([highest, body.z]).toEqual([expect.closeTo(0.49, 1), 0]);
  });
});

describe('a push wall', () => {
  const wallsOf = ({ world }) => [1, 2, 3, 4].filter((x) => isWallAt(world, x, 0));

  test('slides away once, and is a wall where it stops', () => {
    const scene = worldOf(['SP...']);
    expect(use(scene)).toBe('push');
    scene.walk(300, 1);
    expect(wallsOf(scene)).toEqual([3]);
    expect(scene.body.x).toBeCloseTo(2.75);
    expect(use(scene)).toBeUndefined();
    expect(showWorld(scene.world, 1).pushWalls).toMatchObject([{ x: 1, offsetX: 2, offsetY: 0 }]);
  });

  test.each(['#', 'D', 'P', '1', 'X'])('stops short of %s', (mark) => {
    const scene = worldOf([`SP.${mark}.`]);
    use(scene);
    scene.walk(300);
    expect(wallsOf(scene)[0]).toBe(2);
  });

  test.each([true, false])(
    'stops short of a body that comes into its lane (solid: %s)',
    (solid) => {
      const scene = worldOf(['SP...']);
      use(scene);
      scene.walk(20);
      addBody(scene.world, createBody({ x: 4.1, y: 0.5, solid }));
      scene.walk(300);
      expect(wallsOf(scene)).toEqual([2]);
    },
  );

  test('that cannot move can be pushed later', () => {
    const scene = worldOf(['SP...']);
    const other = addBody(scene.world, createBody({ x: 2.5, y: 0.5 }));
    expect(use(scene)).toBe('stuck');
    removeBody(scene.world, other);
    expect(use(scene)).toBe('push');
  });
});
