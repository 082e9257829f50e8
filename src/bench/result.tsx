// One scene at one size: where each tier's time goes, and what more workers gain.

import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import Plot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import type { Result } from './measure.ts';
import { messagesOf, nameOf, speedText, textbookName } from './report.ts';

const PARTS = {
  cast: 'finding what is visible',
  kernels: 'filling pixels',
  messages: 'waiting for workers',
};
const LINES = [
  { backend: 'wasm', label: 'WASM', stroke: '#f0a63c' },
  { backend: 'ts', label: 'TypeScript', stroke: '#6fb3e0' },
];
const PLOT_HEIGHT = 220;

export function ResultCard({ result }: { result: Result }): JSX.Element {
  const { scene, width, height, textbook, tiers, agree } = result;
  const longest = Math.max(textbook, ...tiers.map(({ frame }) => frame));
  const part = (name: string, milliseconds: number): JSX.Element => (
    <i
      class={name}
      style={{ width: `${(100 * milliseconds) / longest}%` }}
      title={`${name}: ${milliseconds.toFixed(2)} ms`}
    />
  );
  const row = (name: string, frame: number, ratio: string, parts: JSX.Element[]): JSX.Element => (
    <li key={name}>
      <span>{name}</span>
      <span class="bar">{parts}</span>
      <span class="time">{frame.toFixed(2)} ms</span>
      <b>{ratio}</b>
    </li>
  );
  return (
    <section>
      <h2>
        {scene}, {width}×{height}
      </h2>
      <p class="caption">
        Bars show the time of one frame: shorter is faster. The bold figure is the speed against the
        textbook raycaster: higher is faster.
        {result.textbookScene !== scene &&
          ` The textbook cannot draw this scene, so it draws the simpler ${result.textbookScene} one.`}
      </p>
      <ul class="bars">
        {row(textbookName(result), textbook, '', [part('textbook', textbook)])}
        {tiers.map((tier) =>
          row(nameOf(tier), tier.frame, speedText(tier.speed), [
            part('cast', tier.cast),
            part('kernels', tier.kernels),
            part('messages', messagesOf(tier)),
          ]),
        )}
      </ul>
      <p class="key">
        {Object.entries(PARTS).map(([name, meaning]) => (
          <span key={name}>
            <i class={name} /> {name}: {meaning}
          </span>
        ))}
        <span class={agree ? 'agree' : 'differ'}>
          {agree ? '✓ All back ends drew the same bytes' : '✗ The back ends drew different bytes'}
        </span>
      </p>
      {tiers.some(({ workers }) => workers !== tiers[0].workers) && <Scaling result={result} />}
    </section>
  );
}

function Scaling({ result: { tiers } }: { result: Result }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = holder.current as HTMLDivElement;
    const counts = [...new Set(tiers.map(({ workers }) => workers))];
    const lines = LINES.filter(({ backend }) => tiers.some((tier) => tier.backend === backend));
    const rates = lines.map(({ backend }) =>
      tiers.filter((tier) => tier.backend === backend).map(({ frame }) => Math.round(1000 / frame)),
    );
    const axis = { stroke: '#b3a894', grid: { stroke: '#2c2630' } };
    const plot = new Plot(
      {
        width: element.clientWidth,
        height: PLOT_HEIGHT,
        scales: { x: { time: false }, y: { range: (_, __, most) => [0, most * 1.1] } },
        axes: [
          { ...axis, label: 'Workers', splits: counts },
          { ...axis, label: 'Frames a second' },
        ],
        legend: { live: false },
        cursor: { show: false },
        series: [
          {},
          ...lines.map((line) => ({ ...line, width: 2, points: { show: true, size: 7 } })),
        ],
      },
      [counts, ...rates],
      element,
    );
    const observer = new ResizeObserver(() =>
      plot.setSize({ width: element.clientWidth, height: PLOT_HEIGHT }),
    );
    observer.observe(element);
    return () => {
      observer.disconnect();
      plot.destroy();
    };
  }, [tiers]);
  return <div class="plot" ref={holder} />;
}
