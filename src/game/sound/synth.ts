// One small synthesiser for effects and music alike: a sound is a few voices added together.

import { createRandom, nextRandom } from '../../engine/index.ts';

/** Enough for these sounds, and half the work and memory of the usual 48 kHz. */
export const SAMPLES_PER_SECOND = 24_000;

/** A value that stays, or that glides from the first of a pair to the second. */
type Glide = number | readonly [from: number, to: number];

/** An oscillator through a low-pass filter and an envelope. */
export interface Voice {
  wave: 'sine' | 'triangle' | 'saw' | 'square' | 'noise';
  /** The pitch. For noise, how often it takes a new value: low is a rumble, high a hiss. */
  hertz: Glide;
  seconds: number;
  gain: number;
  /** Seconds from the start of the sound. */
  delay?: number;
  /** Seconds that it takes to reach its full gain. */
  attack?: number;
  /** How it dies away: 0 holds to the end, 1 fades evenly, and more is percussive. */
  decay?: number;
  cutoffHertz?: Glide;
  /** From 0 to just under 1: how much the filter rings at its cutoff. */
  resonance?: number;
  /** The pitch wavers by `depth` times itself. */
  vibrato?: { hertz: number; depth: number };
}

/** A voice's pitch, cutoff and gain are computed once for this many samples. */
const BLOCK = 16;
/** Every voice fades over this many samples at its end, so that it does not click. */
const RELEASE = 240;

/** The samples of `voices` played together, softly clipped to between -1 and 1. */
export function synthesise(voices: readonly Voice[]): Float32Array<ArrayBuffer> {
  const seconds = Math.max(...voices.map(({ delay = 0, seconds }) => delay + seconds));
  const samples = new Float32Array(Math.ceil(seconds * SAMPLES_PER_SECOND));
  for (const [seed, voice] of voices.entries()) addVoice(samples, voice, seed);
  softClip(samples);
  return samples;
}

/** Limits loud samples smoothly, and leaves quiet ones nearly unchanged. */
export function softClip(samples: Float32Array): void {
  for (let i = 0; i < samples.length; i++) samples[i] /= Math.sqrt(1 + samples[i] * samples[i]);
}

function glide(value: Glide, share: number): number {
  return typeof value === 'number' ? value : value[0] * (value[1] / value[0]) ** share;
}

/** The PolyBLEP correction: subtracted from a wave near its jump, it reduces aliasing. */
function polyBlep(phase: number, step: number): number {
  if (phase < step) return -((phase / step - 1) ** 2);
  return phase > 1 - step ? ((phase - 1) / step + 1) ** 2 : 0;
}

function oscillate(wave: Voice['wave'], phase: number, step: number): number {
  if (wave === 'sine') return Math.sin(phase * 2 * Math.PI);
  if (wave === 'triangle') return Math.abs(phase * 4 - 2) - 1;
  if (wave === 'saw') return phase * 2 - 1 - polyBlep(phase, step);
  return (phase < 0.5 ? 1 : -1) + polyBlep(phase, step) - polyBlep((phase + 0.5) % 1, step);
}

function addVoice(samples: Float32Array, voice: Voice, seed: number): void {
  const { wave, delay = 0, attack = 0.002, decay = 2, cutoffHertz = 10_000, vibrato } = voice;
  const start = Math.floor(delay * SAMPLES_PER_SECOND);
  const length = Math.floor(voice.seconds * SAMPLES_PER_SECOND);
  const damping = 2 - 2 * (voice.resonance ?? 0.2);
  const random = createRandom(seed);
  let phase = 0;
  let noise = 0;
  // The two integrators of a state-variable filter.
  let band = 0;
  let low = 0;
  for (let block = 0; block < length; block += BLOCK) {
    const share = block / length;
    const seconds = block / SAMPLES_PER_SECOND;
    const waver = vibrato ? 1 + vibrato.depth * Math.sin(seconds * vibrato.hertz * 2 * Math.PI) : 1;
    const step = (glide(voice.hertz, share) * waver) / SAMPLES_PER_SECOND;
    const cutoff = Math.tan(
      Math.PI * Math.min(glide(cutoffHertz, share) / SAMPLES_PER_SECOND, 0.45),
    );
    const feedback = 1 / (1 + cutoff * (cutoff + damping));
    const gain = voice.gain * (1 - share) ** decay;
    for (let i = block; i < Math.min(block + BLOCK, length); i++) {
      phase += step;
      if (phase >= 1) {
        phase %= 1;
        noise = nextRandom(random) * 2 - 1;
      }
      const raw = wave === 'noise' ? noise : oscillate(wave, phase, step);
      const bandOut = (band + cutoff * (raw - low)) * feedback;
      const lowOut = low + cutoff * bandOut;
      band = 2 * bandOut - band;
      low = 2 * lowOut - low;
      const edges = Math.min(1, i / (attack * SAMPLES_PER_SECOND), (length - i) / RELEASE);
      samples[start + i] += lowOut * gain * edges;
    }
  }
}
