import { describe, expect, test } from 'vitest';
import { isUnpainted } from '../../../src/art/catalogue.ts';
import { filesOfPack, writeZip } from '../../../src/formats/index.ts';
import { completeTextures } from '../../../src/formats/shared/textures/textures.ts';
import { jsonLevel, pngOf, redsOf } from '../fixtures.ts';
import { PACK } from '../packs.ts';
import { openPack, warningsOf } from './opening.ts';

test('a thing has the picture of its row, and is written without it', async () => {
  const pack = await openPack();
  expect(pack.levels[0].things).toMatchObject([{ type: 'cellar-key', texture: 'red-key' }]);
  expect(new TextDecoder().decode((await filesOfPack(pack)).get('01-cellar.json'))).not.toContain(
    'red-key',
  );
});

test('a declared texture with the name of a row comes before the row’s own', async () => {
  const own = ['"music"', '"textures": { "cellar-key": "#ff0000" }, "music"'];
  expect((await openPack({ 'cellar.json': own })).levels[0].things[0].texture).toBe('cellar-key');
});

describe('textures', () => {
  const levels = {
    'pack.json': PACK.replace('"cellar.json"', '"a.json", "b.json", "c.json"').replace(
      '"ghost": "art/ghost.png"',
      '"ghost-walk": "art/ghost.png", "poster": "art/ghost.png"',
    ),
    'a.json': jsonLevel({ defaults: { walls: 'poster' } }),
    'b.json': jsonLevel({ defaults: { walls: 'poster' }, textures: { poster: 'own.png' } }),
    'c.json': jsonLevel({ sky: 'sky-dusk' }),
    'own.png': pngOf([7, 8]),
  };

  test('none that is built in is painted until it is wanted, and the zip is the same', async () => {
    const pack = await openPack(levels, { paintsBuiltins: false });
    const zip = await writeZip(pack);
    expect([isUnpainted('sky-dusk'), warningsOf(pack)]).toEqual([true, []]);
    expect(pack.levels.flatMap(completeTextures)).toEqual([]);
    expect(await writeZip(pack)).toEqual(zip);
  });

  test('a level has those that a run may show, but not the scenery of others', async () => {
    const pack = await openPack(levels);
    const [a, b, c] = pack.levels.map(({ textures }) => textures);
    expect(a.get('poster')).toBe(pack.textures.get('poster'));
    expect(b.get('poster').images.map(redsOf)).toEqual([[7, 8]]);
    expect(c.has('poster')).toBe(false);
    expect(c.get('ghost-walk').images[0]).toBe(a.get('poster').images[0]);
  });

  test('it has a pose, and a decoration that it spawns, though another has them as scenery', async () => {
    const triggers = [{ on: 'start', do: [{ spawn: { type: 'poster', x: 0.5, y: 0.5 } }] }];
    const pack = await openPack({
      ...levels,
      'b.json': jsonLevel({ defaults: { walls: 'ghost-walk' } }),
      'c.json': jsonLevel({ version: 2, triggers }),
    });
    expect(warningsOf(pack)).toEqual([]);
    for (const name of ['poster', 'ghost-walk'])
      expect(pack.levels[2].textures.get(name)).toBe(pack.textures.get(name));
  });
});
