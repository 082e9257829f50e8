import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useApp } from '../app.ts';
import { blankLevel } from '../document/tiles.ts';
import { duplicateOf } from '../pack/levels.ts';
import { type Header, PROJECT_VERSION } from '../storage/format.ts';
import { explainFailure } from '../storage/projects.ts';
import { leaveProject, openExample, openGame, openPicked } from '../transfer/opening.tsx';
import { Button } from './buttons.tsx';
import { ConfirmDialog, Dialog } from './dialog.tsx';

const EXAMPLES = { showcase: 'Showcase', village: 'Village', keep: 'Keep', foundry: 'Foundry' };
const GAMES = [
  [
    'The cellar',
    'packs/cellar/',
    'A short horror story, with its own monsters, sounds and dialogue.',
  ],
  ['The episode', 'levels/', 'All the levels of the Bandcast game.'],
];
const ORIGINS = {
  'second tab': 'copy from a second tab',
  'closed tab': 'recovered from a closed tab',
};

/** The stored projects, and the ways to begin another. */
export function ProjectsDialog(): JSX.Element {
  const app = useApp();
  const { editor, projects } = app;
  const headers = useSignal<Header[] | undefined>();
  const failure = useSignal<string | undefined>();
  useEffect(() => {
    projects.list().then(
      (list) => {
        headers.value = list;
      },
      (error) => {
        failure.value = explainFailure(error);
      },
    );
  }, [projects.header.value]);
  const duplicate = (): Promise<void> => projects.begin(duplicateOf(editor.project));
  const fresh = (): Promise<void> => projects.begin([blankLevel()], { blank: true });
  return (
    <Dialog title="Projects">
      <div class="actions">
        <Button
          label="New project"
          icon="Plus"
          class="primary"
          onClick={() => leaveProject(app, fresh)}
        />
        <Button
          label="Duplicate"
          icon="Copy"
          class="plain"
          onClick={() => leaveProject(app, duplicate)}
        />
        <Button label="Open files" icon="File" class="plain" onClick={() => openPicked(app)} />
        <Button
          label="Open a folder"
          icon="Open"
          class="plain"
          onClick={() => openPicked(app, true)}
        />
      </div>
      <h3>Saved in this browser</h3>
      {failure.value && <p class="warning">{failure.value}</p>}
      {headers.value?.length === 0 && (
        <p class="muted">None yet. A project saves itself as you draw.</p>
      )}
      <ul class="projects">
        {headers.value?.map((header) => (
          <Project key={header.id} header={header} />
        ))}
      </ul>
      <p class="muted">
        A browser may clear its storage. Export a zip of anything that you mean to keep.
      </p>
      <h3>Start from a whole game</h3>
      <div class="actions">
        {GAMES.map(([label, folder, note]) => (
          <Button
            key={folder}
            label={label}
            class="card"
            onClick={() => openGame(app, label, folder)}
          >
            <small>{note}</small>
          </Button>
        ))}
      </div>
      <h3>Start from a level of the game</h3>
      <div class="actions">
        {Object.entries(EXAMPLES).map(([file, label]) => (
          <Button key={file} label={label} class="plain" onClick={() => openExample(app, file)} />
        ))}
      </div>
    </Dialog>
  );
}

function Project({ header }: { header: Header }): JSX.Element {
  const app = useApp();
  const { projects, dialog } = app;
  const { id, levels, origin, modified, version } = header;
  const name = header.name || 'Untitled';
  const isOpen = id === projects.header.value?.id;
  const facts = [
    isOpen && 'open now',
    version > PROJECT_VERSION && 'from a newer version',
    origin && ORIGINS[origin],
    levels > 1 && `${levels} levels`,
    new Date(modified).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' }),
  ];
  const open = (): Promise<void> =>
    leaveProject(app, async () => (isOpen ? undefined : projects.open(id)));
  const remove = async (): Promise<void> => {
    if (isOpen) await projects.begin([blankLevel()], { blank: true });
    await projects.remove(id);
    dialog.value = <ProjectsDialog />;
  };
  const ask = (): void => {
    dialog.value = (
      <ConfirmDialog title={`Delete “${name}”?`} action="Delete" onConfirm={remove}>
        It will be gone from this browser, and Undo does not bring it back. Files that you have
        exported are not touched.
      </ConfirmDialog>
    );
  };
  return (
    <li aria-current={isOpen}>
      <Button label={name} class="card" onClick={open}>
        <small>{facts.filter(Boolean).join(' · ')}</small>
      </Button>
      <Button label={`Delete ${name}`} icon="Delete" bare onClick={ask} />
    </li>
  );
}
