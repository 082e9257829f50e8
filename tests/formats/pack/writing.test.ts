import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { filesOfPack, loadPack, writeZip } from '../../../src/formats/index.ts';
import { filesOf } from '../fixtures.ts';
import { WAV } from '../packs.ts';
import { meaningOf, openPack, warningsOf } from './opening.ts';

describe('written', () => {
  const more = `"ending": "</script>", "subtitle": "", "logo": "ghost", "music": "dirge", "hud": [],
    "tally": ["time"], "colors": { "accent": "#ff0000", "text": "#000000" }`;
  const whole = () => openPack({ 'pack.json': ['"ending": "You got out."', more] });

  test('a pack reads back as the same, and gives the same bytes again', async () => {
    const pack = await whole();
    const zip = await writeZip(pack);
    const again = await loadPack('a.zip', filesOf({ 'a.zip': zip }));
    expect([meaningOf(again), warningsOf(again)]).toEqual([meaningOf(pack), []]);
    expect(await writeZip(again)).toEqual(zip);
    expect(Object.keys(unzipSync(zip)).sort()).toEqual([
      '01-cellar.json',
      'art/ghost.png',
      'audio/slam.wav',
      'audio/theme.ogg',
      'pack.json',
    ]);
  });

  test('a sound with two names is one file, also after it is read back', async () => {
    const pack = await openPack({ 'pack.json': ['"slam":', '"exit": "audio/slam.wav", "slam":'] });
    const again = await loadPack('a.zip', filesOf({ 'a.zip': await writeZip(pack) }));
    const paths = Object.keys(unzipSync(await writeZip(again)));
    expect(paths.filter((path) => path.endsWith('.wav'))).toEqual(['audio/exit.wav']);
    expect(again.sounds).toEqual(pack.sounds);
  });

  test('any text is a name', async () => {
    const pack = await openPack();
    for (const name of ['__proto__', '../A', 'a'])
      pack.sounds.set(name, { kind: 'wav', bytes: WAV });
    pack.rules = JSON.parse(
      '{ "monsters": { "__proto__": { "like": "imp" }, "ghost": { "like": "__proto__" } } }',
    );
    const again = await loadPack('pack.json', await filesOfPack(pack));
    expect([again.sounds, JSON.stringify(again.rules)]).toEqual([
      pack.sounds,
      JSON.stringify(pack.rules),
    ]);
  });

  test('a value that could not be read back is refused', async () => {
    await expect(writeZip({ ...(await openPack()), player: { speed: -1 } })).rejects.toThrow(
      /player.speed/,
    );
  });
});
