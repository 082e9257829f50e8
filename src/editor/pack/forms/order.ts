// An object lists a key that is only digits before its other keys, so such a name would jump to the
// top of a list as soon as it was typed.

import { useRef } from 'preact/hooks';

/** Some names in the order that they were last shown. A new one takes the place of one that has gone. */
export function useShownOrder(names: readonly string[]): readonly string[] {
  const shown = useRef(names);
  const [old, present] = [new Set(shown.current), new Set(names)];
  const added = names.filter((name) => !old.has(name));
  const order = shown.current.flatMap((name) => (present.has(name) ? name : (added.shift() ?? [])));
  for (const name of added) order.splice(names.indexOf(name), 0, name);
  shown.current = order;
  return order;
}
