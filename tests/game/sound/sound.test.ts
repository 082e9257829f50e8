import { expect, test } from 'vitest';
import { AMBIENT_SOUNDS, listBuiltinSounds, SONGS } from '../../../src/art/sound-names.ts';
import { BUILTIN_RULES } from '../../../src/game/rules/index.ts';
import { synthesiseLoop } from '../../../src/game/sound/ambience.ts';
import { listEffects } from '../../../src/game/sound/effects.ts';
import { lengthOfSong, recordSong } from '../../../src/game/sound/music.ts';
import { songNamed } from '../../../src/game/sound/songs.ts';
import { SAMPLES_PER_SECOND, synthesise } from '../../../src/game/sound/synth.ts';

const peakOf = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

test('a voice sounds at its pitch', () => {
  const samples = synthesise([{ wave: 'sine', hertz: 440, seconds: 1, gain: 0.5 }]);
  const rises = samples.filter((sample, at) => sample > 0 && samples[at - 1] < 0).length;
  expect(Math.abs(rises - 440)).toBeLessThanOrEqual(1);
});

test('every effect is heard, never clips, and ends without a click', () => {
  for (const [name, voices] of Object.entries(listEffects())) {
    const samples = synthesise(voices);
    expect(peakOf(samples), name).toBeGreaterThan(0.05);
    expect(peakOf(samples), name).toBeLessThan(1);
    expect(peakOf(samples.subarray(-2)), name).toBeLessThan(0.01);
  }
});

test('no two weapons sound alike, and no two monsters', () => {
  const effects = listEffects();
  const kinds = (type, names) =>
    new Set(names.map((name) => effects[`${type} ${name}`] ?? effects[type])).size;
  const sounds = Object.values(BUILTIN_RULES.weapons).map(({ sound }) => sound);
  const monsters = Object.keys(BUILTIN_RULES.monsters);
  expect([kinds('attack', sounds), kinds('death', monsters)]).toEqual([
    sounds.length,
    monsters.length,
  ]);
});

test('the list of built-in sounds names exactly those that can be made', () => {
  const made = [...Object.keys(listEffects()), ...AMBIENT_SOUNDS, ...SONGS];
  expect(listBuiltinSounds().sort()).toEqual(made.sort());
});

test.each(AMBIENT_SOUNDS)('the loop %s is heard, and has no click where it repeats', (name) => {
  const samples = synthesiseLoop(name);
  expect(peakOf(samples)).toBeGreaterThan(0.05);
  expect(peakOf(samples)).toBeLessThan(1);
  const steps = samples.subarray(1).map((sample, at) => sample - samples[at]);
  expect(Math.abs(samples[0] - samples.at(-1))).toBeLessThan(peakOf(steps));
});

test.each(SONGS)('the song %s has no silent second and does not clip', (name) => {
  const song = songNamed(name);
  const channels = [0, 1].map(() => new Float32Array(lengthOfSong(song)));
  for (const _ of recordSong(song, ...channels));
  for (const channel of channels) {
    expect(channel.length).toBeGreaterThan(30 * SAMPLES_PER_SECOND);
    for (let at = SAMPLES_PER_SECOND; at < channel.length; at += SAMPLES_PER_SECOND) {
      const peak = peakOf(channel.subarray(at - SAMPLES_PER_SECOND, at));
      expect(peak).toBeGreaterThan(0.05);
      expect(peak).toBeLessThan(1);
    }
  }
});
