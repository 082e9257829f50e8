import type { JSX } from 'preact';
import { listBuiltinSounds } from '../../../art/sound-names.ts';
import type { SoundFile } from '../../../game/rules/pack.ts';
import { pickFiles } from '../../../game/ui/files.ts';
import { useApp } from '../../app.ts';
import type { Project } from '../../document/project.ts';
import { Button } from '../../ui/buttons.tsx';
import { deleteAfterAsking } from '../deleting.tsx';
import { NameField } from '../forms/inputs.tsx';
import { describeUses } from '../uses.ts';
import { PlayButton } from './field.tsx';
import { addSounds, isBuiltinSound, removeSound, renameSound } from './sounds.ts';

/** The project's sounds and music. */
export function SoundsPage(): JSX.Element {
  const { editor } = useApp();
  const add = async (): Promise<unknown> => addSounds(editor, await pickFiles());
  return (
    <div class="form alone">
      <h2>Sounds and music</h2>
      <p class="muted">
        Drop WAV, Ogg or MP3 files anywhere. Then choose them in a trigger, a monster, an item or a
        level. Give one a built-in name, such as step or door-open, to replace that sound.
      </p>
      <ul class="sounds">
        {[...editor.project.sounds.value]
          .sort(([a], [b]) => a.localeCompare(b))
          .map(([name, file]) => (
            <Sound key={name} {...{ name, file }} />
          ))}
      </ul>
      <div class="actions">
        <Button label="Add sounds" icon="Plus" class="primary" onClick={add} />
      </div>
    </div>
  );
}

function Sound({ name, file }: { name: string; file: SoundFile }): JSX.Element {
  const app = useApp();
  const { editor, checker } = app;
  const { project } = editor;
  const named = { kind: 'sound', name } as const;
  const problem = checker.unplayable.value.get(file);
  void editor.history.revision.value;
  const uses = describeUses(project, named);
  if (isBuiltinSound(name)) uses.unshift('in place of the built-in sound');
  const size = `${file.kind.toUpperCase()}, ${Math.ceil(file.bytes.length / 1000).toLocaleString('en')} kB`;
  const replace = async (): Promise<unknown> =>
    addSounds(editor, new Map([...(await pickFiles())].slice(0, 1)), { name });
  const remove = (from: Project): void => removeSound(from, name);
  return (
    <li aria-label={name}>
      <PlayButton name={name} />
      <NameField
        label="Name"
        value={name}
        suggestions={listBuiltinSounds()}
        onRename={(to) => renameSound(project, name, to)}
      />
      <p class={problem ? 'warning' : 'muted'}>
        {problem ?? `${size} · ${uses.join(', ') || 'not used yet'}`}
      </p>
      <Button label="Replace" class="plain" onClick={replace} />
      <Button
        label={`Delete ${name}`}
        icon="Delete"
        bare
        onClick={() =>
          isBuiltinSound(name)
            ? editor.edit(() => remove(project))
            : deleteAfterAsking(app, named, remove)
        }
      />
    </li>
  );
}
