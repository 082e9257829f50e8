// The method. Machines differ and are noisy, so a figure is a ratio of times taken in one round,
// and the median of many rounds. A round draws every camera with each contender in turn.

import { createTextbook } from '../../tests/baseline/textbook.ts';
import { type Backend, type Camera, createRenderer, type Renderer } from '../engine/index.ts';
import { type BenchScene, SCENES, type SceneName } from './scenes.ts';

const WARM_UP_ROUNDS = 3;
export const ROUNDS = 15;
/** Radians that every camera turns from one round to the next, so that no frame repeats. */
const TURN = 0.01;

export interface Tier {
  backend: Backend;
  workers: number;
}

export interface Trial {
  scene: SceneName;
  width: number;
  height: number;
  tiers: readonly Tier[];
  rounds: number;
}

/** One tier's figures. Times are milliseconds a frame, in its median round. */
export interface Figures extends Tier {
  frame: number;
  /** The parts of a frame. What is left went on messages and waking workers. */
  cast: number;
  kernels: number;
  /** The textbook's time divided by this tier's, where the textbook can draw the scene. */
  speed?: number;
  /** Where it cannot: this tier's time divided by its own on the classic scene. */
  cost?: number;
}

export interface Result {
  scene: SceneName;
  width: number;
  height: number;
  /** The textbook's milliseconds a frame. */
  textbook?: number;
  tiers: Figures[];
  /** Whether all tiers drew the same bytes. */
  agree: boolean;
}

/** Each round's milliseconds a frame, for one way to draw one scene. */
interface Contender {
  draw(camera: Camera): unknown;
  readonly cameras: readonly Camera[];
  readonly renderer?: Renderer;
  readonly rounds: { frame: number; cast: number; kernels: number }[];
}

/** `onRound` gets the share that is done. The next round waits for it, and it may throw to stop. */
export async function measure(trial: Trial, onRound: (done: number) => unknown): Promise<Result> {
  const { width, height, tiers } = trial;
  const scene = await SCENES[trial.scene].load();
  const renderers: Renderer[] = [];
  const enter = async ({ level, cameras }: BenchScene): Promise<Contender[]> => {
    const entered: Contender[] = [];
    for (const tier of tiers) {
      const renderer = await createRenderer({ width, height, ...tier });
      renderers.push(renderer);
      await renderer.setLevel(level);
      entered.push({ draw: (camera) => renderer.render(camera), cameras, renderer, rounds: [] });
    }
    return entered;
  };
  try {
    const ours = await enter(scene);
    const baselines: Contender[] = scene.textbook
      ? [
          {
            draw: createTextbook(scene.textbook, { width, height }),
            cameras: scene.cameras,
            rounds: [],
          },
        ]
      : await enter(await SCENES.classic.load());
    for (let round = 0; round < WARM_UP_ROUNDS + trial.rounds; round++) {
      for (const contender of [...baselines, ...ours]) await runRound(contender, round);
      await onRound((round + 1) / (WARM_UP_ROUNDS + trial.rounds));
    }
    const figures = ours.map(({ rounds }, index): Figures => {
      const baseline = baselines[scene.textbook ? 0 : index].rounds;
      const ratio = median(rounds.map(({ frame }, round) => baseline[round].frame / frame));
      return {
        ...tiers[index],
        ...rounds.toSorted((a, b) => a.frame - b.frame)[rounds.length >> 1],
        ...(scene.textbook ? { speed: ratio } : { cost: 1 / ratio }),
      };
    });
    return {
      scene: trial.scene,
      width,
      height,
      textbook: scene.textbook && median(baselines[0].rounds.map(({ frame }) => frame)),
      tiers: figures,
      agree: await agree(renderers.slice(0, tiers.length), scene.cameras),
    };
  } finally {
    await Promise.all(renderers.map((renderer) => renderer.dispose()));
  }
}

async function runRound(
  { draw, cameras, renderer, rounds }: Contender,
  round: number,
): Promise<void> {
  const turned = cameras.map((camera) => ({ ...camera, angle: camera.angle + round * TURN }));
  let cast = 0;
  let kernels = 0;
  const started = performance.now();
  for (const camera of turned) {
    await draw(camera);
    cast += renderer?.times.cast ?? 0;
    kernels += renderer?.times.draw ?? 0;
  }
  const { length } = cameras;
  const frame = (performance.now() - started) / length;
  if (round >= WARM_UP_ROUNDS)
    rounds.push({ frame, cast: cast / length, kernels: kernels / length });
}

async function agree(renderers: Renderer[], cameras: readonly Camera[]): Promise<boolean> {
  for (const camera of cameras.slice(0, 4)) {
    const frames = await Promise.all(renderers.map((renderer) => renderer.render(camera)));
    const [first, ...others] = frames.map(
      ({ pixels }) => new Int32Array(pixels.buffer, pixels.byteOffset, pixels.length / 4),
    );
    for (const other of others) {
      for (let at = 0; at < first.length; at++) if (other[at] !== first[at]) return false;
    }
  }
  return true;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
