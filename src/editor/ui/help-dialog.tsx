import type { JSX } from 'preact';
import type { Command } from '../command.ts';
import { TOOLS } from '../tools/index.ts';
import { Dialog } from './dialog.tsx';

type Row = [keys: string, what: string];

const GESTURES: Row[] = [
  ['Wheel', 'Zoom the map, or walk in the 3D view'],
  ['Space + drag', 'Move the map, as the middle button does'],
  ['Right-click', 'Put the camera there; drag to aim it'],
  ['Alt + click', 'Pick up a texture or thing'],
  ['Arrows', 'Move the map’s cursor, or walk in the 3D view'],
  ['Enter', 'Press the tool at the cursor; again to let go'],
  ['W A S D', 'Walk while dragging the 3D view'],
];

/** Every key and gesture. */
export function HelpDialog(props: { commands: Command[] }): JSX.Element {
  const commands = props.commands.filter(({ keys }) => keys.length > 0);
  return (
    <Dialog title="Keys and gestures">
      <Keys title="Navigation" rows={GESTURES} />
      <Keys title="Commands" rows={commands.map(({ keys, name }) => [keys[0], name])} />
      <Keys title="Tools" rows={TOOLS.map(({ key, name, hint }) => [key, `${name}. ${hint}`])} />
    </Dialog>
  );
}

function Keys({ title, rows }: { title: string; rows: Row[] }): JSX.Element {
  return (
    <section>
      <h3>{title}</h3>
      <dl class="keys">
        {rows.map(([keys, what]) => (
          <div key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{what}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
