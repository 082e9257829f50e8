// Turns a song into one seamless loop of samples. Playing a loop costs the game nothing. A
// sequencer would need a timer, and would stutter whenever a frame is late.

import type { Part, Song } from './songs.ts';
import { SAMPLES_PER_SECOND, softClip, synthesise } from './synth.ts';

const VERSES = 3;
/** The echo's delay as a share of a bar, and its gain. It comes from the opposite side. */
const ECHO_BARS = 3 / 16;
const ECHO_GAIN = 0.24;

interface Note {
  /** Bars from the start of the song. */
  at: number;
  bars: number;
  degree: number;
}

/** How many samples a song's loop has in each channel. */
export function lengthOfSong(song: Song): number {
  return Math.round(barSecondsOf(song) * SAMPLES_PER_SECOND) * song.chords.length * VERSES;
}

/** Records `song` into two silent channels of its length, in steps that each take a small part of a frame. */
export function* recordSong(song: Song, left: Float32Array, right: Float32Array): Generator<void> {
  const barSeconds = barSecondsOf(song);
  const barSamples = Math.round(barSeconds * SAMPLES_PER_SECOND);
  for (const part of song.parts) {
    const { instrument, octave = 0, pan = 0 } = part;
    const played = new Map<string, Float32Array>();
    for (const { at, bars, degree } of notesOf(song, part)) {
      const key = `${degree} ${bars}`;
      const samples =
        played.get(key) ??
        synthesise(instrument(hertzOf(song, degree) * 2 ** octave, bars * barSeconds));
      played.set(key, samples);
      const start = Math.round(at * barSamples);
      const echo = start + Math.round(ECHO_BARS * barSamples);
      mix(left, samples, start, 1 - pan);
      mix(right, samples, start, 1 + pan);
      // Drums and basses get no echo, which would blur them.
      if (octave > 0) mix(pan > 0 ? left : right, samples, echo, 2 * ECHO_GAIN);
      yield;
    }
  }
  for (let start = 0; start < left.length; start += barSamples) {
    for (const channel of [left, right]) softClip(channel.subarray(start, start + barSamples));
    yield;
  }
}

function barSecondsOf({ beatsPerMinute }: Song): number {
  return 240 / beatsPerMinute;
}

function notesOf({ chords }: Song, part: Part): Note[] {
  const steps = part.notes.split(/[ |]+/);
  const notes: Note[] = [];
  for (const verse of part.verses) {
    for (let step = 0; step < chords.length * part.stepsPerBar; step++) {
      const symbol = steps[step % steps.length];
      const bar = step / part.stepsPerBar;
      if (symbol === '-') notes[notes.length - 1].bars += 1 / part.stepsPerBar;
      else if (symbol !== '.') {
        const degree = Number(symbol) + (part.followsChords ? chords[Math.floor(bar)] : 0);
        notes.push({ at: verse * chords.length + bar, bars: 1 / part.stepsPerBar, degree });
      }
    }
  }
  return notes;
}

function hertzOf({ rootHertz, scale }: Song, degree: number): number {
  const octave = Math.floor(degree / scale.length);
  return rootHertz * 2 ** (octave + scale[degree - octave * scale.length] / 12);
}

/** What runs past the end of the loop sounds at its start. */
function mix(loop: Float32Array, samples: Float32Array, start: number, gain: number): void {
  let at = start % loop.length;
  for (let i = 0; i < samples.length; i++) {
    loop[at] += samples[i] * gain * 0.7;
    if (++at === loop.length) at = 0;
  }
}
