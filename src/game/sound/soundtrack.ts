// What a run sounds like: an effect for each event, placed in space, and its level's song.

import { createSpeakers, placeSound, type Sound } from '../../engine/index.ts';
import type { Run } from '../rules/index.ts';
import { createBackgroundTasks } from './background-tasks.ts';
import { listEffects } from './effects.ts';
import { recordSong } from './music.ts';
import { songOf } from './songs.ts';
import { SAMPLES_PER_SECOND, synthesise } from './synth.ts';

/** Each play of an effect has a random pitch within this range, so that repeats differ. */
const PITCH_SPREAD = 0.1;

/** A game's sound. It synthesises nothing until it can be heard. */
export interface Soundtrack {
  /** Resumes, with the song of a run's level. */
  resume(run: Run): void;
  pause(): void;
  /** Plays the effects of the tick that a run has just made. */
  playEvents(run: Run): void;
  dispose(): Promise<void>;
}

/** The settings that a soundtrack reads when it resumes. Each is from 0 to 1. */
export interface SoundSettings {
  readonly volume: number;
  readonly musicVolume: number;
}

/** Makes a paused soundtrack. */
export function createSoundtrack(settings: SoundSettings): Soundtrack {
  const tasks = createBackgroundTasks();
  const speakers = createSpeakers();
  const effects = listEffects();
  const sounds = new Map<string, Sound>();
  let songLevel: number | undefined;

  function soundOf(name: string): Sound {
    const sound = sounds.get(name) ?? {
      samplesPerSecond: SAMPLES_PER_SECOND,
      channels: [synthesise(effects[name])],
    };
    sounds.set(name, sound);
    return sound;
  }

  function* prepare(levelIndex: number): Generator<unknown> {
    for (const name of Object.keys(effects)) yield soundOf(name);
    const steps = recordSong(songOf(levelIndex));
    for (let step = steps.next(); songLevel === levelIndex; step = steps.next()) {
      if (step.done) return speakers.loop(step.value);
      yield;
    }
  }

  return {
    resume({ state }: Run): void {
      if (settings.volume === 0) return;
      speakers.setVolume(settings.volume, settings.volume * settings.musicVolume);
      speakers.resume();
      if (!speakers.audible || songLevel === state.stage) return;
      songLevel = state.stage;
      speakers.loop();
      tasks.add(prepare(state.stage));
    },
    pause: speakers.pause,
    playEvents({ events, player }: Run): void {
      if (!speakers.audible) return;
      for (let i = 0; i < events.length; i++) {
        const { of, x, y } = events[i];
        const type = events[i].type === 'fire' ? 'attack' : events[i].type;
        const name = `${type} ${of}` in effects ? `${type} ${of}` : type;
        if (!(name in effects)) continue;
        const placing = type === 'hurt' ? undefined : placeSound(player, x, y);
        speakers.play(soundOf(name), placing, 1 + (Math.random() - 0.5) * PITCH_SPREAD);
      }
    },
    dispose(): Promise<void> {
      tasks.dispose();
      return speakers.dispose();
    },
  };
}
