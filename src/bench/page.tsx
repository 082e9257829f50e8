// The benchmark page: what to run, how far it has got, and the results.

import { signal } from '@preact/signals';
import { type JSX, render } from 'preact';
import { createRenderer } from '../engine/index.ts';
import { downloadFile } from '../game/ui/files.ts';
import { isolateSite, storeSite } from '../site/offline/page.ts';
import { Choices } from './choices.tsx';
import { measure, ROUNDS, type Tier } from './measure.ts';
import { createReport, type Report } from './report.ts';
import { ResultCard } from './result.tsx';
import { DEFAULT_SCENES, SCENES, type SceneName } from './scenes.ts';

const SIZES = ['640×360', '1280×720', '1920×1080', '3840×2160'];
const QUICK_ROUNDS = 5;
const cores = navigator.hardwareConcurrency;
const isPhone = Math.min(screen.width, screen.height) < 600;
const counts = crossOriginIsolated
  ? [0, 1, 2, 4, 8, 16].filter((count) => count <= Math.max(2, cores))
  : [0];

const scenes = signal<SceneName[]>(DEFAULT_SCENES);
const sizes = signal([SIZES[isPhone ? 1 : 2]]);
const workers = signal(counts.slice(0, 4));
const quick = signal(false);
const report = signal<Report | undefined>(undefined);
const progress = signal<{ done: number; of: string; stop: AbortController } | undefined>(undefined);
const notice = signal('');

async function run(): Promise<void> {
  const stop = new AbortController();
  const rounds = quick.value ? QUICK_ROUNDS : ROUNDS;
  const trials = scenes.value.flatMap((scene) => sizes.value.map((size) => ({ scene, size })));
  // The last run's results stay on the page until this one has a result to replace them with.
  let current = createReport({
    engine: navigator.userAgent,
    isolated: crossOriginIsolated,
    cores,
    rounds,
  });
  notice.value = '';
  progress.value = { done: 0, of: 'Starting', stop };
  try {
    const tiers = await findTiers();
    for (const [index, { scene, size }] of trials.entries()) {
      const [width, height] = size.split('×').map(Number);
      const result = await measure({ scene, width, height, tiers, rounds }, async (done) => {
        progress.value = { done: (index + done) / trials.length, of: `${scene}, ${size}`, stop };
        // The page paints now, and not while a frame is being timed.
        await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume, 20)));
        stop.signal.throwIfAborted();
      });
      current = { ...current, results: [...current.results, result] };
      report.value = current;
    }
  } catch (error) {
    notice.value = stop.signal.aborted ? 'Stopped.' : (error as Error).message;
  }
  progress.value = undefined;
}

/** The chosen tiers that work in this browser. Sets the notice to say why any other does not. */
async function findTiers(): Promise<Tier[]> {
  const tiers: Tier[] = [];
  let obstacle = '';
  for (const backend of ['wasm', 'ts'] as const) {
    for (const count of workers.value) {
      const tier = { backend, workers: count };
      try {
        await (await createRenderer({ width: 1, height: 1, ...tier })).dispose();
        tiers.push(tier);
      } catch (error) {
        obstacle ||= (error as Error).message;
      }
    }
  }
  if (tiers.length === 0) throw new Error(obstacle);
  if (obstacle) notice.value = `Some of it cannot be measured. ${obstacle}`;
  return tiers;
}

function save(): void {
  downloadFile('bandcast-bench.json', `${JSON.stringify(report.value, undefined, 2)}\n`);
}

function Page(): JSX.Element {
  const running = progress.value;
  const results = report.value?.results ?? [];
  const nothingChosen = [scenes, sizes, workers].some(({ value }) => value.length === 0);
  return (
    <>
      <fieldset class="setup" disabled={running !== undefined}>
        <Choices
          title="Scenes"
          all={Object.keys(SCENES) as SceneName[]}
          chosen={scenes}
          hint={(name) => SCENES[name].about}
        />
        <Choices title="Resolutions" all={SIZES} chosen={sizes} />
        <Choices
          title="Workers"
          all={counts}
          chosen={workers}
          hint={(count) => (count === 0 ? 'the page’s own thread' : '')}
        />
        {!crossOriginIsolated && (
          <p>This page is not cross-origin isolated, so it cannot have workers.</p>
        )}
        <label>
          <input
            type="checkbox"
            autocomplete="off"
            checked={quick}
            onChange={() => {
              quick.value = !quick.value;
            }}
          />
          Quick: {QUICK_ROUNDS} rounds instead of {ROUNDS}
        </label>
      </fieldset>
      <div class="actions">
        <button type="button" class="main" disabled={nothingChosen || !!running} onClick={run}>
          Run
        </button>
        <button type="button" disabled={!running} onClick={() => running?.stop.abort()}>
          Stop
        </button>
        <button type="button" disabled={results.length === 0} onClick={save}>
          Save JSON
        </button>
        {running && <progress value={running.done} aria-label="Progress" />}
        <span role="status">{running?.of ?? notice}</span>
      </div>
      {results.map((result) => (
        <ResultCard key={result} result={result} />
      ))}
    </>
  );
}

render(<Page />, document.querySelector('main') as HTMLElement);
void isolateSite(() => progress.value !== undefined || report.value !== undefined);
void storeSite();
