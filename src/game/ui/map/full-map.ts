// The map that fills the screen: all that the player has seen, with locked doors and exits marked.

import { type Area, clamp } from '../../../engine/index.ts';
import type { Device } from '../../input/bindings.ts';
import { keyOf, type Run } from '../../rules/index.ts';
import { cssColor } from '../colors.ts';
import { el } from '../dom.ts';
import { ICON_PATHS, icon } from '../icons.ts';
import { keycap } from '../keycap.ts';
import { type Menu, meaningOf } from '../menus/host.ts';
import { button, first } from '../menus/widgets.ts';
import { watchGestures } from './gestures.ts';
import { type Mark, surveyOf } from './marks.ts';
import { drawPlan, drawPlayer, MAP_COLORS } from './plan.ts';

/** These are in CSS pixels. A map opens no larger than the first size of a cell. */
const FITTED_CELL = 26;
const LARGEST_CELL = 64;
const MARK_RADIUS = 11;
const PAN_STEP = 60;
const ZOOM_STEP = 1.5;

const ZOOMS: Record<string, number> = {
  Equal: ZOOM_STEP,
  NumpadAdd: ZOOM_STEP,
  Pad5: ZOOM_STEP,
  Minus: 1 / ZOOM_STEP,
  NumpadSubtract: 1 / ZOOM_STEP,
  Pad4: 1 / ZOOM_STEP,
};
const PANS: Record<string, [x: number, y: number]> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

const colorOfMark = (run: Run, { key }: Mark): string =>
  key === undefined ? MAP_COLORS.exit : cssColor(keyOf(run, key).color);
const iconOfMark = ({ key }: Mark): 'exit' | 'lock' => (key === undefined ? 'exit' : 'lock');

/** One entry for each kind of mark on the map. */
function legendOf(run: Run, marks: readonly Mark[]): HTMLElement {
  const kinds = [...new Map(marks.map((mark) => [mark.key, mark])).values()];
  const entries = kinds.map((mark) => {
    const { key } = mark;
    const picture = icon(iconOfMark(mark));
    picture.style.color = colorOfMark(run, mark);
    const isHeld = key !== undefined && run.player.keys.includes(key);
    const words = key === undefined ? 'Exit' : `${keyOf(run, key).name}${isHeld ? ' (found)' : ''}`;
    return el('span', {}, picture, el('div', {}, words));
  });
  return el('div', 'legend', ...entries);
}

/** Draws a mark at the context's origin, in CSS pixels. */
function drawMark(context: CanvasRenderingContext2D, run: Run, mark: Mark): void {
  context.beginPath();
  context.arc(0, 0, MARK_RADIUS, 0, 2 * Math.PI);
  context.fillStyle = colorOfMark(run, mark);
  context.strokeStyle = MAP_COLORS.unseen;
  context.lineWidth = 2;
  context.fill();
  context.stroke();
  context.scale(MARK_RADIUS / 18, MARK_RADIUS / 18);
  context.translate(-12, -12);
  context.fillStyle = MAP_COLORS.unseen;
  context.fill(new Path2D(ICON_PATHS[iconOfMark(mark)]), 'evenodd');
}

/** The map of a run's level. It is moved by dragging or the arrows, and zoomed by buttons, the wheel or a pinch. */
export function fullMapMenu(run: Run, levelName: string, device: Device, back: () => void): Menu {
  const { area, marks } = surveyOf(run);
  const { player } = run;
  const canvas = el('canvas', { role: 'img', ariaLabel: `Map of ${levelName}` });
  const context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  const middle = { x: area.x + area.width / 2, y: area.y + area.height / 2 };
  /** At 1, all that has been seen fits. */
  let zoom = 1;
  let request = 0;

  const fittedCell = (): number =>
    Math.min(
      FITTED_CELL,
      (canvas.clientWidth - 2 * MARK_RADIUS) / area.width,
      (canvas.clientHeight - 2 * MARK_RADIUS) / area.height,
    );

  function draw(): void {
    request = 0;
    if (fittedCell() <= 0) return;
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    const exact = fittedCell() * zoom * devicePixelRatio;
    const pixels = exact < 1 ? exact : Math.floor(exact);
    const view: Area = {
      x: Math.round(middle.x * pixels - canvas.width / 2) / pixels,
      y: Math.round(middle.y * pixels - canvas.height / 2) / pixels,
      width: canvas.width / pixels,
      height: canvas.height / pixels,
    };
    const moveTo = (x: number, y: number, scale: number): void =>
      context.setTransform(scale, 0, 0, scale, (x - view.x) * pixels, (y - view.y) * pixels);
    drawPlan(context, run, view);
    for (const mark of marks) {
      moveTo(mark.x + 0.5, mark.y + 0.5, devicePixelRatio);
      drawMark(context, run, mark);
    }
    moveTo(player.x, player.y, 1.5 * MARK_RADIUS * devicePixelRatio);
    context.rotate(player.angle);
    drawPlayer(context);
  }

  function redraw(): void {
    if (request === 0) request = requestAnimationFrame(draw);
  }

  /** Moves the middle by so many CSS pixels. */
  function pan(x: number, y: number): void {
    const cell = fittedCell() * zoom;
    middle.x = clamp(middle.x + x / cell, area.x, area.x + area.width);
    middle.y = clamp(middle.y + y / cell, area.y, area.y + area.height);
    redraw();
  }

  /** The first step in goes to the player. */
  function stepZoom(factor: number): void {
    if (zoom === 1) Object.assign(middle, { x: player.x, y: player.y });
    zoomBy(factor);
  }

  /** Zooming all the way out goes back to the whole. */
  function zoomBy(factor: number): void {
    zoom = clamp(zoom * factor, 1, LARGEST_CELL / fittedCell());
    if (zoom === 1) {
      Object.assign(middle, { x: area.x + area.width / 2, y: area.y + area.height / 2 });
    }
    redraw();
  }

  watchGestures(canvas, pan, zoomBy);
  canvas.onwheel = ({ deltaY }): boolean => {
    stepZoom(ZOOM_STEP ** clamp(-deltaY / 100, -1, 1));
    return false;
  };
  // It also reports the canvas's removal from the page, as a size of zero.
  const observer = new ResizeObserver(() => (canvas.isConnected ? draw() : observer.disconnect()));
  observer.observe(canvas);

  const zoomButton = (label: string, padButton: string): HTMLElement => {
    const control = button(label, () => stepZoom(ZOOMS[padButton]));
    // A gamepad cannot move the focus here, because its directions move the map.
    if (device === 'gamepad') control.prepend(keycap(padButton));
    control.classList.add('repeats');
    return control;
  };
  const element = el(
    'section',
    { className: 'full-map', role: 'dialog', ariaLabel: 'Map' },
    el('h2', {}, levelName),
    canvas,
    legendOf(run, marks),
    el(
      'footer',
      {},
      zoomButton('Zoom out', 'Pad4'),
      zoomButton('Zoom in', 'Pad5'),
      first(button('Back', back)),
    ),
  );
  return {
    element,
    back,
    capture(name: string): boolean {
      const way = PANS[meaningOf(name) ?? ''];
      if (way) pan(way[0] * PAN_STEP, way[1] * PAN_STEP);
      else if (ZOOMS[name]) stepZoom(ZOOMS[name]);
      return way !== undefined || name in ZOOMS;
    },
  };
}
