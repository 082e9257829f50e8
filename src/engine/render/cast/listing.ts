// From the steps of the cast to the draw list. Faces, flats and windows all need their columns from left
// to right, so each column's steps are followed from the eye to the one that closed it.

import { dimmed } from '../kernels/shade.ts';
import { FULL_LIGHT } from '../layout.ts';
import type { Beam, Step } from './beam.ts';
import { Columns } from './columns.ts';
import type { CastContext } from './context.ts';
import type { Cover } from './cover.ts';
import type { Faces } from './faces.ts';
import { BLANK, type Facet, SKY, WALL } from './facet.ts';
import { Flats } from './flats.ts';
import { Line } from './line.ts';
import type { Chain, Panes } from './panes.ts';
import type { Planes } from './planes.ts';
import { AT_EYE } from './projection.ts';
import { Sky } from './sky.ts';
import type { Windows } from './windows.ts';

/** The scale of a column that shows nothing at all. */
const NOWHERE = /* @__PURE__ */ new Line().fill(1e-9);

/** The lists that the surfaces go into. */
export interface Lists {
  readonly faces: Faces;
  readonly planes: Planes;
  readonly panes: Panes;
  readonly windows: Windows;
}

/** A step on the way from the eye to a column's end, with what holds for all the steps up to it. */
class Stage {
  /** The beam that goes on from it. */
  beam: Beam | undefined = undefined;
  /** The column past the last that all of them have, and how many of them have pieces. */
  right = 0;
  depth = 0;
  wall = NOWHERE;
  reach = AT_EYE;
  panes: Chain | null = null;
}

export class Listing {
  readonly flats: Flats;
  /** Columns that have all their steps in common, and the first piece of each of those that has any. */
  private readonly columns = new Columns();
  private readonly path: number[] = [];
  /** Those steps, after one for the eye. The next columns keep all that reach that far. */
  private readonly stages = [new Stage()];
  private readonly sky: Sky;
  private readonly context: CastContext;
  private readonly cover: Cover;
  private readonly lists: Lists;

  constructor(context: CastContext, cover: Cover, lists: Lists) {
    this.context = context;
    this.cover = cover;
    this.lists = lists;
    this.flats = new Flats(context);
    this.sky = new Sky(context, lists.faces);
  }

  /** Lists all that a beam from the eye has seen. */
  add(fromEye: Beam): void {
    const { columns, path, stages, cover, lists } = this;
    const { right } = fromEye;
    stages[0].beam = fromEye;
    stages[0].right = right;
    for (let { left } = fromEye, at = 0; left < right; left = columns.right) {
      while (stages[at].right === left) at--;
      let stage = stages[at];
      for (let { beam } = stage; beam; beam = stage.beam) {
        let step = beam.step as Step;
        if (step.right === left) step = beam.step = step.next as Step;
        if (step.left === left) this.listFaces(step);
        const before = stage;
        if (++at === stages.length) stages.push(new Stage());
        stage = stages[at];
        stage.depth = before.depth;
        if (step.first < step.end) path[stage.depth++] = step.first;
        stage.right = Math.min(before.right, step.right);
        stage.wall = step.wall ?? before.wall;
        stage.reach = step.reach ?? before.reach;
        stage.panes = lists.panes.extend(before.panes, step.firstPane, step.endPane);
        stage.beam = step.beam?.owner;
      }
      columns.set(left, stage.right);
      cover.gather(path, lists.planes);
      this.flats.add(cover, columns);
      lists.windows.close(columns, cover, stage.panes, stage.wall, stage.reach);
    }
  }

  /** Lists the upright surfaces and the panes of a step, and notes how far it has seen. */
  private listFaces(step: Step): void {
    const { faces, panes } = this.lists;
    const { pieces } = this.cover;
    const columns = this.columns.set(step.left, step.right);
    let farthest: Facet | null = null;
    let hasShown = step.firstPane < step.endPane;
    if (hasShown) panes.list(columns, step.firstPane, step.endPane);
    for (let index = step.first; index < step.end; index++) {
      const { facet, top, bottom } = pieces[index];
      if (!facet) continue;
      if (facet.shows === WALL) {
        faces.addWall(columns, top, bottom, facet);
        if (!farthest || farthest.scale.exceedsAt(facet.scale, step.left)) farthest = facet;
      } else if (facet.shows === SKY) this.sky.add(columns, top, bottom);
      else if (facet.shows === BLANK) {
        faces.addPlain(columns, top, bottom, dimmed(this.context.fog.color, FULL_LIGHT / 2));
      }
      hasShown ||= facet.shows !== SKY && !step.isEndless;
    }
    step.reach = hasShown ? step.scale : null;
    step.wall = farthest?.scale ?? step.reach;
  }
}
