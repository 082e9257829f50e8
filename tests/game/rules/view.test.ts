import { expect, test } from 'vitest';
import { builtinTexture } from '../../../src/art/index.ts';
import { colorTexture, createLevel, createThing, createTile } from '../../../src/engine/index.ts';
import { createView, startRun, texturesOfRun, updateView } from '../../../src/game/rules/index.ts';
import { createCrowd, tickCrowd } from '../../bench/crowd.ts';
import { armedWith, play, runOf, TOUGH } from './scenes.ts';

const viewOf = (run, share) => updateView(createView(), run, share);

function paint({ level }, names) {
  for (const name of names) level.textures.set(name, builtinTexture(name));
}

test('the camera is between the last two ticks, and turns the short way round', () => {
  const run = runOf(['S..']);
  play(run, 1, { forward: 1, look: 0.1 });
  expect(viewOf(run, 0.5).camera).toMatchObject({
    x: expect.closeTo(0.525, 5),
    z: 0.5,
    pitch: expect.closeTo(0.05),
  });
  play(run, 1, { turn: 3.1 });
  play(run, 1, { turn: 0.1 });
  expect(Math.cos(viewOf(run, 0.5).camera.angle)).toBeCloseTo(-1, 3);
});

test('a monster walks, winds up, strikes, flashes red, falls and lies still', () => {
  const run = runOf(['S....Z'], { loadout: TOUGH });
  paint(run, ['zombie-walk', 'zombie-attack', 'zombie-pain', 'zombie-die']);
  const looks = new Set();
  for (let tick = 0; tick < 400; tick++) {
    play(run, 1, { fire: tick === 250 || tick === 300 });
    const { texture, frame, tint } = viewOf(run).scene.sprites[0];
    looks.add(`${texture} ${frame ?? ''}${tint === 0xffffff ? '' : ' red'}`);
  }
  const wanted = ['walk 0', 'walk 3', 'attack 0', 'attack 1', 'attack 2', 'pain 0 red'];
  expect([...looks]).toEqual(expect.arrayContaining(wanted.map((pose) => `zombie-${pose}`)));
  expect([...looks].at(-1)).toBe('zombie-die 4');
});

test('no body is drawn wider than the room that is kept between it and a wall', () => {
  const run = runOf(['S..B'], { loadout: armedWith('shotgun', TOUGH) });
  paint(run, ['brute-die']);
  play(run, 400, { fire: true });
  const { texture, scale } = viewOf(run).scene.sprites[0];
  const { height, images } = run.level.textures.get(texture);
  const width = (scale * height * images[0].width) / images[0].height;
  expect(width / 2).toBeLessThanOrEqual(run.state.world.bodies[1].radius + 1e-9);
});

test('a monster with only one picture keeps it, and shrinks when it dies', () => {
  const run = runOf(['S.e'], { legend: { e: { thing: { type: 'zombie', texture: 'mine' } } } });
  play(run, 90, { fire: true });
  expect(viewOf(run).scene.sprites[0]).toMatchObject({ texture: 'mine', scale: 0.35 });
});

test("a level's own picture of an imp is not mixed with the built-in poses", () => {
  const { level } = runOf(['SI']);
  level.textures.set('imp', builtinTexture('imp'));
  expect(texturesOfRun(level)).toContain('imp-walk');
  level.textures.set('imp', colorTexture(0xff0000));
  expect(texturesOfRun(level)).not.toContain('imp-walk');
});

test('a shot lights the room and plays the weapon through its frames', () => {
  const run = runOf(['S...#b'], { loadout: armedWith('shotgun') });
  paint(run, ['hud-shotgun']);
  play(run, 1, { fire: true });
  expect(viewOf(run).scene.lights).toMatchObject([{ x: 0.5, y: 0.5 }]);
  const frames = new Set();
  for (let tick = 0; tick < 60; tick++, play(run, 1)) frames.add(viewOf(run).weapon.frame);
  expect([[...frames], viewOf(run).scene.lights]).toEqual([[1, 2, 3, 0], []]);
});

test('a crowd stays awake, and shows only textures that were foreseen, in objects that are reused', () => {
  const run = createCrowd();
  const foreseen = new Set([...texturesOfRun(run.level), 'imp', 'zombie', 'brute']);
  const view = createView();
  const objects = new Set();
  for (let tick = 0; tick < 300; tick++) {
    tickCrowd(run);
    const { sprites, lights } = updateView(view, run, 0.5).scene;
    expect(sprites.filter(({ texture }) => !foreseen.has(texture))).toEqual([]);
    expect(lights.length).toBeLessThanOrEqual(16);
    for (const each of [...sprites, ...lights]) objects.add(each);
  }
  expect(run.state.active).toHaveLength(200);
  expect(objects.size).toBeLessThan(300);
});

test('in the largest level, only what is near the player is awake or listed', () => {
  const things = Array.from({ length: 50_000 }, (_, at) =>
    createThing({ type: 'imp', x: (at % 250) * 8 + 4, y: Math.floor(at / 250) * 10 + 5 }),
  );
  const level = createLevel({ width: 2048, height: 2048, tiles: [createTile()], things });
  const run = startRun(level, { loadout: TOUGH });
  play(run, 120, { fire: true });
  expect(run.state.active.length).toBeGreaterThan(3);
  expect(run.state.active.length).toBeLessThan(30);
  expect(viewOf(run).scene.sprites.length).toBeLessThan(300);
});
