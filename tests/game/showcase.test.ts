import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadLevel } from '../../src/formats/index.ts';
import { findProblems } from '../../src/formats/pack/problems.ts';
import { playRobot } from '../../src/game/robot/index.ts';
import { startRun } from '../../src/game/rules/index.ts';

const files = new Map([['showcase.json', readFileSync('public/levels/showcase.json')]]);

describe('the showcase', async () => {
  const level = await loadLevel('showcase.json', files);
  const tiles = [...new Set(level.cells)].map((index) => level.tiles[index]);
  const rooms = tiles.filter(({ solid, floor, ceiling }) => !solid && floor < ceiling);
  const isAnimated = (name) => {
    const { images, facings, fps } = level.textures.get(name);
    return images.length > facings && fps > 0;
  };
  const isSwitched = ({ tag }) => tag && tiles.some((tile) => tile.switch?.target === tag);

  test('loads with no warning and has no problem', () => {
    expect(level.warnings).toEqual([]);
    expect(findProblems(level)).toEqual([]);
  });

  test('can be won with all its secrets', () => {
    const run = startRun(level);
    expect(playRobot(run, { thorough: true })).toBeUndefined();
    expect(run.state.tally.secrets).toEqual({ found: 1, total: 1 });
  });

  test('has no monster', () => {
    expect(startRun(level).state.tally.kills.total).toBe(0);
  });

  test('has ambient light, coloured fog and a sky', () => {
    expect(level.ambient).not.toBe(0xffffff);
    expect(level.fog.color).not.toBe(0);
    expect(level.sky).toBeDefined();
  });

  test.each(
    Object.entries({
      'a pit': ({ floor }) => floor < 0,
      'a ledge': ({ floor, ceiling }) => floor > 1 && ceiling > floor + 1,
      'a tall hall': ({ sky, floor, ceiling }) => !sky && ceiling - floor > 4,
      'a round pillar': ({ prisms }) => prisms?.some(({ radius }) => radius),
      'a thin wall': ({ prisms }) => prisms?.some(({ outline }) => outline?.length === 2),
      'a bridge': ({ floor, prisms }) => prisms?.some(({ bottom }) => bottom > floor + 1),
      'a sloping prism': ({ prisms }) => prisms?.some(({ topSlope }) => topSlope),
      'a sloping floor': ({ floorSlope }) => floorSlope,
      'open sky': ({ sky }) => sky,
      'a texture of its own above a ceiling': ({ upper }) => upper,
      'a door with jambs': ({ door }) => door?.jamb,
      'a door that stands open': ({ door }) => door?.open,
      'a locked door': ({ door }) => door?.key,
      'a switched door': (tile) => tile.door?.remote && isSwitched(tile),
      'a push wall': ({ push }) => push,
      'a lift': ({ lift, tag }) => lift && !tag,
      'a switched lift': (tile) => tile.lift && isSwitched(tile),
      bars: ({ pane }) => pane?.texture === 'bars',
      glass: ({ pane }) => pane?.texture === 'glass',
      'moving water': ({ floorTexture }) => floorTexture === 'water' && isAnimated('water'),
      'moving lava that hurts': ({ floorTexture, damage }) => damage && isAnimated(floorTexture),
      'a moving wall': ({ walls }) => isAnimated(walls.north),
      'an exit': ({ exit }) => exit,
      'a message': ({ message }) => message,
    }),
  )('has %s', (_, has) => {
    expect(rooms.some(has)).toBe(true);
  });

  test.each(
    Object.entries({
      coloured: ({ color }) => color !== 0xffffff,
      switched: isSwitched,
      'a spotlight': ({ cone }) => cone,
      'dark at first': ({ on }) => !on,
    }),
  )('has a light that is %s', (_, is) => {
    expect(level.lights.some(is)).toBe(true);
  });

  test.each(
    Object.entries({
      upright: ({ plane }) => plane === 'upright',
      flat: ({ plane }) => plane === 'flat',
      raised: ({ z }) => z > 0,
      scaled: ({ scale }) => scale !== 1,
      animated: ({ texture }) => isAnimated(texture),
      'seen from eight sides': ({ texture }) => level.textures.get(texture).facings === 8,
      tinted: ({ tint }) => tint !== 0xffffff,
      translucent: ({ opacity }) => opacity < 1,
      additive: ({ blend }) => blend === 'additive',
      unshaded: ({ fullbright }) => fullbright,
      solid: ({ solid }) => solid,
    }),
  )('has a sprite that is %s', (_, is) => {
    expect(level.things.some(is)).toBe(true);
  });
});
