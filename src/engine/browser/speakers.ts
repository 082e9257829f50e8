import type { Pose } from '../level/level.ts';

/** Cells within which a sound is at its full loudness, and beyond which it is not heard. */
const NEAR_CELLS = 2.5;
const FAR_CELLS = 28;
/** More effects than this at once cannot be told apart, and cost time on a slow machine. */
const MOST_VOICES = 16;

/** A sound in memory, with one list of samples from -1 to 1 for each channel. */
export interface Sound {
  readonly samplesPerSecond: number;
  readonly channels: readonly Float32Array<ArrayBuffer>[];
}

/** How a sound reaches a listener: its `gain` from 0 to 1, and its `pan` from -1 (left) to 1. */
export interface Placing {
  gain: number;
  pan: number;
}

/** How a sound made at `x`, `y` reaches `listener`. */
export function placeSound(listener: Pose, x: number, y: number): Placing {
  const dx = x - listener.x;
  const dy = y - listener.y;
  const distance = Math.hypot(dx, dy);
  const right = dy * Math.cos(listener.angle) - dx * Math.sin(listener.angle);
  return {
    gain: Math.min(1, NEAR_CELLS / distance) ** 0.7 * Math.max(0, 1 - (distance / FAR_CELLS) ** 2),
    pan: (0.85 * right) / Math.max(distance, 1),
  };
}

/** Plays effects and one loop of music. They are silent until `resume` is called. */
export interface Speakers {
  /** Whether anything played now would be heard. */
  readonly audible: boolean;
  /** Starts or resumes. Browsers allow it only once the page has had a click or a key. */
  resume(): void;
  /** Goes silent and stops using the processor, once the effects now playing have ended. */
  pause(): void;
  /** Sets the loudness of effects and of music, each from 0 to 1. */
  setVolume(effects: number, music: number): void;
  /** Plays an effect once. A `rate` above 1 is faster and higher. */
  play(sound: Sound, placing?: Placing, rate?: number): void;
  /** Ends the music that is playing, and loops `music` if it is given. */
  loop(music?: Sound): void;
  dispose(): Promise<void>;
}

/** Makes speakers, which open no audio device until they are first resumed. */
export function createSpeakers(): Speakers {
  const buffers = new WeakMap<Sound, AudioBuffer>();
  let output: { context: AudioContext; effects: GainNode; music: GainNode } | undefined;
  let looping: AudioBufferSourceNode | undefined;
  let state: 'paused' | 'playing' | 'disposed' = 'paused';
  let effectsVolume = 1;
  let musicVolume = 1;
  let voices = 0;

  function sourceOf(context: AudioContext, sound: Sound): AudioBufferSourceNode {
    let buffer = buffers.get(sound);
    if (!buffer) {
      const { channels, samplesPerSecond } = sound;
      buffer = context.createBuffer(channels.length, channels[0].length, samplesPerSecond);
      for (const [index, samples] of channels.entries()) buffer.copyToChannel(samples, index);
      buffers.set(sound, buffer);
    }
    return new AudioBufferSourceNode(context, { buffer });
  }

  /** Applies the state and the volumes. A machine with no audio device stays silent. */
  function apply(): void {
    if (!output || state === 'disposed') return;
    const { context, effects, music } = output;
    // Squared, so that equal steps of a volume sound about equal.
    effects.gain.value = effectsVolume ** 2;
    music.gain.value = state === 'playing' ? musicVolume ** 2 : 0;
    (state === 'playing' || voices > 0 ? context.resume() : context.suspend()).catch(() => {});
  }

  return {
    get audible(): boolean {
      return state === 'playing';
    },
    resume(): void {
      if (state === 'disposed' || navigator.userActivation?.hasBeenActive === false) return;
      if (!output) {
        const context = new AudioContext();
        const limiter = new DynamicsCompressorNode(context, { threshold: -10, ratio: 8 });
        output = { context, effects: context.createGain(), music: context.createGain() };
        output.effects.connect(limiter);
        output.music.connect(limiter).connect(context.destination);
      }
      state = 'playing';
      apply();
    },
    pause(): void {
      if (state === 'playing') state = 'paused';
      apply();
    },
    setVolume(effects: number, music: number): void {
      effectsVolume = effects;
      musicVolume = music;
      apply();
    },
    play(sound: Sound, { gain, pan }: Placing = { gain: 1, pan: 0 }, rate = 1): void {
      if (!output || state !== 'playing' || voices >= MOST_VOICES || gain === 0) return;
      const { context, effects } = output;
      const source = sourceOf(context, sound);
      const panner = new StereoPannerNode(context, { pan });
      source.playbackRate.value = rate;
      source.connect(new GainNode(context, { gain })).connect(panner).connect(effects);
      source.onended = (): void => {
        panner.disconnect();
        if (--voices === 0 && state === 'paused') apply();
      };
      voices++;
      source.start();
    },
    loop(music?: Sound): void {
      looping?.stop();
      looping = undefined;
      if (!output || !music || state === 'disposed') return;
      looping = sourceOf(output.context, music);
      looping.loop = true;
      looping.connect(output.music);
      looping.start();
    },
    async dispose(): Promise<void> {
      if (state === 'disposed') return;
      state = 'disposed';
      await output?.context.close();
    },
  };
}
