// A trigger's order to enter a state goes when the last behaviour loses that state.

import { createPack } from '../../../game/rules/pack.ts';
import { Project } from '../../document/project.ts';
import { blankLevel } from '../../document/tiles.ts';
import { describeUsesInLevels, type Named } from '../uses.ts';
import { rulesOf } from './tables.ts';

/** The triggers that a change of rows would take an order from. The change is tried on a copy of the rows. */
export function describeLostOrders(project: Project, change: (project: Project) => void): string[] {
  const { rules } = project.settings.value;
  const trial = new Project(createPack({ levels: [blankLevel()], rules }));
  change(trial);
  const left = new Set(statesOf(trial));
  const lost = statesOf(project).filter((name) => !left.has(name));
  return describeUsesInLevels(
    project,
    lost.map((name): Named => ({ kind: 'state', name })),
  );
}

function statesOf(project: Project): string[] {
  return Object.values(rulesOf(project).behaviours).flatMap(({ states }) => Object.keys(states));
}
