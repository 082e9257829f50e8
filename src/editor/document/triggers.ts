// What a level's triggers name: pictures, and places on the map.

import type { Action, Destination, Trigger } from '../../engine/index.ts';
import { texturesOfTile } from '../../engine/level/tile.ts';

/** The triggers with what `change` makes of each action, those within dialogues too. */
export function mapActions(
  triggers: readonly Trigger[],
  change: (action: Action) => Action,
): Trigger[] {
  const mapped = (actions: readonly Action[]): Action[] =>
    actions.map((action) => {
      if (!('dialogue' in action && action.dialogue.choices)) return change(action);
      const choices = action.dialogue.choices.map((one) =>
        one.do ? { ...one, do: mapped(one.do) } : one,
      );
      return change({ dialogue: { ...action.dialogue, choices } });
    });
  return triggers.map((trigger) => ({
    ...trigger,
    do: mapped(trigger.do),
    ...(trigger.else && { else: mapped(trigger.else) }),
  }));
}

/** The triggers with what `change` makes of each place where a thing appears or the player is sent. */
export function mapDestinations(
  triggers: readonly Trigger[],
  change: <Placed extends Destination>(destination: Placed) => Placed,
): Trigger[] {
  return mapActions(triggers, (action) => {
    if ('spawn' in action) return { spawn: change(action.spawn) };
    return 'teleport' in action ? { teleport: change(action.teleport) } : action;
  });
}

/** The places where some triggers make a thing appear or send the player. */
export function destinationsOf(triggers: readonly Trigger[]): Destination[] {
  const destinations: Destination[] = [];
  mapDestinations(triggers, (destination) => {
    destinations.push(destination);
    return destination;
  });
  return destinations;
}

/** The textures of the cells that some triggers can make. */
export function texturesOfTriggers(triggers: readonly Trigger[]): string[] {
  const names: string[] = [];
  mapActions(triggers, (action) => {
    if ('change' in action) names.push(...texturesOfTile(action.change.to));
    return action;
  });
  return names;
}
