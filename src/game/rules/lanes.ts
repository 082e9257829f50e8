// Monsters step out of the way of a push wall that is waiting for them.

import {
  awaitedCell,
  bodiesOver,
  canStep,
  isWallAt,
  middleOf,
  tileAt,
} from '../../engine/index.ts';
import { wake } from './combat.ts';
import type { Run } from './state.ts';

/** Points each monster that holds up a push wall to a cell beside the wall's lane, or else along it. */
export function clearLanes(run: Run): void {
  const { world, level } = run;
  for (const wall of world.state.pushWalls) {
    const cell = awaitedCell(wall);
    const here = cell && tileAt(level, cell.x, cell.y);
    if (!here) continue;
    const { dx, dy } = wall;
    const ways = [
      { x: cell.x + dy, y: cell.y - dx },
      { x: cell.x - dy, y: cell.y + dx },
      { x: cell.x + dx, y: cell.y + dy },
    ];
    for (const monster of bodiesOver(world, cell)) {
      if (monster.role !== 'monster' || monster.health <= 0) continue;
      wake(run, monster);
      const size = { climb: monster.climb, height: world.physics.duckedHeight };
      const way = ways.find(({ x, y }) => {
        const there = tileAt(level, x, y);
        if (!there || there.damage || isWallAt(world, x, y)) return false;
        return canStep(here, there, size) && canStep(there, here, size);
      });
      if (!way) continue;
      monster.goalX = middleOf(way).x;
      monster.goalY = middleOf(way).y;
      monster.clearShot = false;
    }
  }
}
