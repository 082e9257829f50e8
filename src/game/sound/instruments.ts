import type { Voice } from './synth.ts';

/** The voices of one note. Drums ignore its pitch and length. */
export type Instrument = (hertz: number, seconds: number) => Voice[];

/** Two saws a little apart, which swell slowly. */
export const strings: Instrument = (hertz, seconds) =>
  [0.997, 1.003].map((detune) => ({
    wave: 'saw',
    hertz: hertz * detune,
    seconds: seconds + 0.5,
    gain: 0.07,
    attack: 0.5,
    decay: 0.5,
    cutoffHertz: [1100, 600],
  }));

/** A plucked string. */
export const harp: Instrument = (hertz) => [
  { wave: 'triangle', hertz, seconds: 0.9, gain: 0.2, decay: 4 },
  { wave: 'saw', hertz, seconds: 0.3, gain: 0.08, cutoffHertz: [3500, 400] },
];

/** Partials that are out of tune with each other, as a bell has. */
export const bell: Instrument = (hertz) =>
  [1, 2, 2.76, 5.4].map((partial) => ({
    wave: 'sine',
    hertz: hertz * partial,
    seconds: 2.2 / Math.sqrt(partial),
    gain: 0.2 / partial,
    decay: 3,
  }));

/** A held, wavering note for tunes. */
export const horn: Instrument = (hertz, seconds) => {
  const held = { seconds: seconds + 0.08, attack: 0.05, decay: 0.4 };
  const vibrato = { hertz: 5.2, depth: 0.005 };
  return [
    { ...held, wave: 'saw', hertz, gain: 0.17, cutoffHertz: [hertz * 4, hertz * 2.5], vibrato },
    { ...held, wave: 'triangle', hertz: hertz * 1.002, gain: 0.12 },
  ];
};

/** A low note whose filter closes as it sounds. */
export const bass: Instrument = (hertz, seconds) => [
  { wave: 'saw', hertz, seconds, gain: 0.26, decay: 0.7, cutoffHertz: [1200, 220], resonance: 0.5 },
  { wave: 'sine', hertz, seconds, gain: 0.2, decay: 0.5 },
];

/** A root, its fifth and its octave, as an overdriven guitar plays them. */
export const guitar: Instrument = (hertz, seconds) =>
  [1, 1.498, 2.006].map((partial) => ({
    wave: 'square',
    hertz: hertz * partial,
    seconds,
    gain: 0.07,
    decay: 0.6,
    cutoffHertz: [2600, 900],
    resonance: 0.45,
  }));

/** A bass drum. */
export const kick: Instrument = () => [
  { wave: 'sine', hertz: [130, 38], seconds: 0.22, gain: 0.7 },
  { wave: 'noise', hertz: 4000, seconds: 0.02, gain: 0.15 },
];

/** A large drum that rings on. */
export const warDrum: Instrument = () => [
  { wave: 'sine', hertz: [105, 55], seconds: 0.55, gain: 0.5, decay: 3 },
  { wave: 'noise', hertz: 3000, seconds: 0.25, gain: 0.3, decay: 4, cutoffHertz: [1200, 200] },
];

/** A snare drum. */
export const snare: Instrument = () => [
  { wave: 'noise', hertz: 14_000, seconds: 0.2, gain: 0.3, decay: 3, cutoffHertz: 6000 },
  { wave: 'triangle', hertz: [220, 160], seconds: 0.1, gain: 0.25 },
];

/** A closed hi-hat. */
export const cymbal: Instrument = () => [
  { wave: 'noise', hertz: 24_000, seconds: 0.06, gain: 0.05, cutoffHertz: 9000, resonance: 0.8 },
];
