// Which part of the map is on screen.

import { signal } from '@preact/signals';
import { type Area, clamp } from '../../engine/index.ts';
import { areaBetween, contains, grow, type Point } from '../document/areas.ts';

/** In pixels: the size of the view and of a cell, and where the map's corner lies in the view. */
export interface View {
  width: number;
  height: number;
  zoom: number;
  left: number;
  top: number;
}

const ZOOM = { least: 0.2, most: 128, fitted: 40 };

/** The place on the map under a pixel. */
export function toMap({ zoom, left, top }: View, { x, y }: Point): Point {
  return { x: (x - left) / zoom, y: (y - top) / zoom };
}

/** The cells that a view shows, on the map or not. */
export function cellsInView(view: View): Area {
  return areaBetween(toMap(view, { x: 0, y: 0 }), toMap(view, { x: view.width, y: view.height }));
}

/** Pans and zooms. Cells are kept to whole pixels, so that their edges are sharp. */
export class Viewport {
  readonly view = signal<View>({ width: 0, height: 0, zoom: 20, left: 0, top: 0 });
  /** The zoom before rounding, so that a touchpad's many small steps add up. */
  #exact = 20;
  /** What was last fitted. It is fitted again at a new size, until the user moves the map. */
  #fitted: Area | undefined;

  resize(width: number, height: number): void {
    const centre = this.centre();
    this.view.value = { ...this.view.peek(), width, height };
    if (this.#fitted) this.fit(this.#fitted);
    else this.#pin(centre, this.#middle());
  }

  centre(): Point {
    return toMap(this.view.peek(), this.#middle());
  }

  fit(area: Area): void {
    const { width, height } = this.view.peek();
    const zoom = Math.min(width / (area.width + 1), height / (area.height + 1), ZOOM.fitted);
    this.#exact = Math.max(zoom, ZOOM.least);
    this.#pin({ x: area.x + area.width / 2, y: area.y + area.height / 2 }, this.#middle());
    this.#fitted = area;
  }

  /** Puts a place on the map under a pixel. */
  drag(place: Point, pixel: Point): void {
    this.#pin(place, pixel);
  }

  zoomBy(factor: number, pixel = this.#middle()): void {
    const place = toMap(this.view.peek(), pixel);
    this.#exact = clamp(this.#exact * factor, ZOOM.least, ZOOM.most);
    this.#pin(place, pixel);
  }

  /** Brings a place to the middle, unless it is well inside the view already. */
  reveal(place: Point, leastZoom = 0): void {
    const view = this.view.peek();
    if (view.zoom >= leastZoom && contains(grow(cellsInView(view), -1), place)) return;
    this.#exact = Math.max(this.#exact, leastZoom);
    this.#pin(place, this.#middle());
  }

  #middle(): Point {
    const { width, height } = this.view.peek();
    return { x: width / 2, y: height / 2 };
  }

  #pin(place: Point, pixel: Point): void {
    const zoom = this.#exact < 4 ? this.#exact : Math.floor(this.#exact);
    const [left, top] = [pixel.x - place.x * zoom, pixel.y - place.y * zoom].map(Math.round);
    this.view.value = { ...this.view.peek(), zoom, left, top };
    this.#fitted = undefined;
  }
}
