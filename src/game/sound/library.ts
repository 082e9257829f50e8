// From the name of a sound to its samples. A pack's file is decoded, and a built-in sound is
// synthesised, when it is first asked for.

import { decodeSound, type Sound } from '../../engine/index.ts';
import type { SoundFile } from '../rules/index.ts';
import { synthesiseLoop } from './ambience.ts';
import { createBackgroundTasks } from './background-tasks.ts';
import { listEffects } from './effects.ts';
import { lengthOfSong, recordSong } from './music.ts';
import { songNamed } from './songs.ts';
import { SAMPLES_PER_SECOND, synthesise } from './synth.ts';

/** Files up to this size are taken for effects: they are decoded ahead, and kept. */
const SMALL_FILE_BYTES = 256 * 1024;
/** A minute of music takes over 20 MB once it is decoded, so only the last few long sounds are kept. */
const LONG_SOUNDS_KEPT = 3;
const LONG_SECONDS = 20;

const KIND_NAMES = { wav: 'WAV', ogg: 'Ogg', mp3: 'MP3' };

/** What speakers can play. */
export type Samples = Sound | AudioBuffer;

/** A pack's sounds. */
export type SoundFiles = ReadonlyMap<string, SoundFile>;

/** The sounds of one pack, and the built-in ones that it does not replace. */
export interface SoundLibrary {
  /** Whether a name is that of a file or of a built-in effect. */
  hasEffect(name: string): boolean;
  /** A sound, if it can be had at once. */
  peek(name: string): Samples | undefined;
  /** Gives nothing if there is no such sound, if it cannot be played, or if `signal` aborts first. */
  load(name: string, signal?: AbortSignal): Promise<Samples | undefined>;
  /** Makes the effects in the background, so that their first play is neither late nor slow. */
  prepareEffects(): Promise<void>;
  dispose(): void;
}

/** What to tell a maker of a file that could not be decoded. */
export function cannotPlay({ kind }: SoundFile): string {
  const advice = kind === 'ogg' ? ' Some browsers play no Ogg, and all play MP3 and WAV.' : '';
  return `This browser cannot play this ${KIND_NAMES[kind]} file.${advice}`;
}

function mono(samples: Float32Array<ArrayBuffer>): Sound {
  return { samplesPerSecond: SAMPLES_PER_SECOND, channels: [samples] };
}

/** How long a sound lasts. */
export function secondsOf(samples: Samples): number {
  return 'duration' in samples
    ? samples.duration
    : samples.channels[0].length / samples.samplesPerSecond;
}

/** `onProblem` is called once for each file that cannot be played. A built-in sound of its name is used. */
export function createSoundLibrary(
  files: SoundFiles,
  onProblem: (name: string, problem: string) => void,
): SoundLibrary {
  const tasks = createBackgroundTasks();
  const effects = new Map(Object.entries(listEffects()));
  const playable = new Map(files);
  const ready = new Map<string, Samples>();
  const decoding = new Map<string, Promise<Samples | undefined>>();
  /** The long sounds among those that are ready, oldest first. */
  const long: string[] = [];
  let isDisposed = false;

  function keep(name: string, samples: Samples): Samples {
    if (!ready.has(name) && secondsOf(samples) > LONG_SECONDS) long.push(name);
    if (long.length > LONG_SOUNDS_KEPT) ready.delete(long.shift() as string);
    ready.set(name, samples);
    return samples;
  }

  function peek(name: string): Samples | undefined {
    const voices = ready.has(name) || playable.has(name) ? undefined : effects.get(name);
    return voices ? keep(name, mono(synthesise(voices))) : ready.get(name);
  }

  async function decode(name: string, file: SoundFile): Promise<Samples | undefined> {
    const samples = await decodeSound(file.bytes).catch(() => undefined);
    decoding.delete(name);
    if (samples) return keep(name, samples);
    playable.delete(name);
    if (!isDisposed) onProblem(name, cannotPlay(file));
    return load(name);
  }

  function* synthesiseLong(
    name: string,
    signal: AbortSignal | undefined,
  ): Generator<void, Samples | undefined> {
    if (ready.has(name)) return ready.get(name);
    const song = songNamed(name);
    if (!song) {
      const loop = synthesiseLoop(name);
      return loop && keep(name, mono(loop));
    }
    if (signal?.aborted) return undefined;
    // It is recorded where it is played from. To copy it there would freeze a slow machine.
    const length = lengthOfSong(song);
    const buffer = new AudioBuffer({ length, numberOfChannels: 2, sampleRate: SAMPLES_PER_SECOND });
    for (const _ of recordSong(song, buffer.getChannelData(0), buffer.getChannelData(1))) {
      yield;
      if (signal?.aborted) return undefined;
    }
    return keep(name, buffer);
  }

  async function load(name: string, signal?: AbortSignal): Promise<Samples | undefined> {
    const samples = peek(name);
    if (samples) return samples;
    const file = playable.get(name);
    if (!file) return tasks.add(synthesiseLong(name, signal));
    if (!decoding.has(name)) decoding.set(name, decode(name, file));
    return decoding.get(name);
  }

  return {
    hasEffect: (name) => playable.has(name) || effects.has(name),
    peek,
    load,
    async prepareEffects(): Promise<void> {
      void tasks.add(
        (function* (): Generator<unknown> {
          for (const name of effects.keys()) yield peek(name);
        })(),
      );
      for (const [name, { bytes }] of files) {
        if (!isDisposed && bytes.length <= SMALL_FILE_BYTES) await load(name);
      }
    },
    dispose(): void {
      isDisposed = true;
      tasks.dispose();
    },
  };
}
