// The benchmark's method. Machines differ and are noisy, so a figure is a ratio of times taken in
// one round, and the median of many rounds. A round draws every view with each contender in turn.
//
// A scene of several levels is drawn one level after another, so that only one is in memory. The
// time of its round n is the total of round n in every level.

import { createTextbook, type TextbookScene } from '../../tests/baseline/textbook.ts';
import { type Backend, createRenderer, type Renderer } from '../engine/index.ts';
import { loadScene, type SceneName } from './scenes.ts';
import type { BenchView, LevelViews } from './views.ts';

const WARM_UP_ROUNDS = 3;
export const ROUNDS = 15;
/** Radians that every camera turns from one round to the next, so that no frame repeats. */
const TURN = 0.01;
/** A round that lasts longer than this reports its progress between contenders too. */
const PROGRESS_MS = 1000;
/** The number of views of each level in which the tiers' bytes are compared. */
const COMPARED_VIEWS = 4;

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

/** The build to measure, and an earlier release to draw the same views by turns with it. */
export interface Builds {
  today: typeof createRenderer;
  release?: typeof createRenderer;
}

/**
 * Milliseconds in a frame. What is neither cast nor kernels went on messages to and from workers.
 */
interface Times {
  frame: number;
  cast: number;
  kernels: number;
}

/** One tier's figures. The times are those of its median round. */
export interface Figures extends Tier, Times {
  /** The textbook's time divided by this tier's. */
  speed: number;
  /** In a scene that the textbook cannot draw: this tier's time divided by its own in `classic`. */
  cost?: number;
  /** The release's milliseconds in a frame on this tier, and its time divided by this tier's. */
  release?: { frame: number; speed: number };
}

export interface Result {
  scene: SceneName;
  width: number;
  height: number;
  /** The textbook's milliseconds in a frame. */
  textbook: number;
  /** The scene that the textbook drew: the same one, or `classic` if it cannot draw that. */
  textbookScene: SceneName;
  tiers: Figures[];
  /** Whether all tiers drew the same bytes. */
  agree: boolean;
}

/**
 * One contender's total milliseconds in each timed round, and the frames that they were spent on.
 */
type Totals = (Times & { frames: number })[];

/** One way to draw a list of views. */
interface Contender {
  draw(view: BenchView): unknown;
  readonly views: readonly BenchView[];
  readonly renderer?: Renderer;
  readonly totals: Totals;
}

/** Drawing waits for `onProgress`, which gets the share that is done and may throw to stop it. */
export async function measure(
  trial: Trial,
  onProgress: (done: number) => unknown,
  { today, release }: Builds = { today: createRenderer },
): Promise<Result> {
  const { width, height } = trial;
  const scene = await loadScene(trial.scene);
  const baseline = scene.textbook ? scene : await loadScene('classic');
  const drawTextbook = createTextbook(baseline.textbook as TextbookScene, { width, height });
  const textbook: Contender = {
    draw: ({ camera }) => drawTextbook(camera),
    views: baseline.levels[0].views,
    totals: [],
  };
  const entries = trial.tiers.map((tier) => ({
    tier,
    ours: [] as Totals,
    classic: [] as Totals,
    released: [] as Totals,
  }));

  let agree = true;
  for (const [index, part] of scene.levels.entries()) {
    const contenders = [textbook];
    const enter = async (
      create: typeof createRenderer,
      tier: Tier,
      { level, views }: LevelViews,
      totals: Totals,
    ): Promise<Renderer> => {
      const renderer = await create({ width, height, ...tier });
      const draw = (view: BenchView): unknown => renderer.render(view.camera, view.scene);
      contenders.push({ draw, views, renderer, totals });
      await renderer.setLevel(level);
      return renderer;
    };
    try {
      for (const { tier, classic } of scene === baseline ? [] : entries) {
        await enter(today, tier, baseline.levels[0], classic);
      }
      const renderers: Renderer[] = [];
      for (const { tier, ours, released } of entries) {
        if (release) await enter(release, tier, part, released);
        renderers.push(await enter(today, tier, part, ours));
      }
      await runRounds(contenders, WARM_UP_ROUNDS + trial.rounds, (done) =>
        onProgress((index + done) / scene.levels.length),
      );
      agree &&= await drawSameBytes(renderers, part.views.slice(0, COMPARED_VIEWS));
    } finally {
      await Promise.all(contenders.map(({ renderer }) => renderer?.dispose()));
    }
  }

  return {
    scene: trial.scene,
    width,
    height,
    textbook: medianRound(textbook.totals).frame,
    textbookScene: scene === baseline ? trial.scene : 'classic',
    tiers: entries.map(({ tier, ours, classic, released }) => ({
      ...tier,
      ...medianRound(ours),
      speed: medianRatio(textbook.totals, ours),
      ...(scene !== baseline && { cost: 1 / medianRatio(classic, ours) }),
      ...(release && {
        release: { frame: medianRound(released).frame, speed: medianRatio(released, ours) },
      }),
    })),
    agree,
  };
}

async function runRounds(
  contenders: readonly Contender[],
  rounds: number,
  onProgress: (done: number) => unknown,
): Promise<void> {
  let reported = performance.now();
  for (let round = 0; round < rounds; round++) {
    for (const [index, contender] of contenders.entries()) {
      await runTurn(contender, round);
      const share = (index + 1) / contenders.length;
      if (share < 1 && performance.now() - reported < PROGRESS_MS) continue;
      await onProgress((round + share) / rounds);
      reported = performance.now();
    }
  }
}

async function runTurn({ draw, views, renderer, totals }: Contender, round: number): Promise<void> {
  const turned = views.map(({ camera, scene }) => ({
    camera: { ...camera, angle: camera.angle + round * TURN },
    scene,
  }));
  let cast = 0;
  let kernels = 0;
  const started = performance.now();
  for (const view of turned) {
    await draw(view);
    cast += renderer?.times.cast ?? 0;
    kernels += renderer?.times.draw ?? 0;
  }
  const elapsed = performance.now() - started;
  if (round < WARM_UP_ROUNDS) return;
  totals[round - WARM_UP_ROUNDS] ??= { frame: 0, cast: 0, kernels: 0, frames: 0 };
  const total = totals[round - WARM_UP_ROUNDS];
  total.frame += elapsed;
  total.cast += cast;
  total.kernels += kernels;
  total.frames += views.length;
}

async function drawSameBytes(renderers: Renderer[], views: readonly BenchView[]): Promise<boolean> {
  for (const { camera, scene } of views) {
    const frames = await Promise.all(renderers.map((renderer) => renderer.render(camera, scene)));
    const [first, ...others] = frames.map(
      ({ pixels }) => new Int32Array(pixels.buffer, pixels.byteOffset, pixels.length / 4),
    );
    for (const other of others) {
      for (let at = 0; at < first.length; at++) if (other[at] !== first[at]) return false;
    }
  }
  return true;
}

function perFrame({ frame, cast, kernels, frames }: Totals[number]): Times {
  return { frame: frame / frames, cast: cast / frames, kernels: kernels / frames };
}

function medianRound(totals: Totals): Times {
  return totals.map(perFrame).sort((a, b) => a.frame - b.frame)[totals.length >> 1];
}

/** The median, over the rounds, of one contender's time for a frame divided by another's. */
function medianRatio(dividend: Totals, divisor: Totals): number {
  return median(
    divisor.map((total, round) => perFrame(dividend[round]).frame / perFrame(total).frame),
  );
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
