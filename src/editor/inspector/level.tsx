// The inspector for the level as a whole, and for the project's list of levels.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS, MOVES } from '../../engine/index.ts';
import { useApp } from '../app.ts';
import { builtArea } from '../document/areas.ts';
import { resizeMap } from '../document/blocks.ts';
import type { LevelDocument } from '../document/document.ts';
import { removeLevelAfterAsking } from '../pack/deleting.tsx';
import { StoryFields } from '../pack/level-fields.tsx';
import { addLevel } from '../pack/levels.ts';
import { Button, Segments } from '../ui/buttons.tsx';
import { Dialog, useClose } from '../ui/dialog.tsx';
import { LevelList, levelRows } from '../ui/level-list.tsx';
import {
  binder,
  ColorField,
  Group,
  NumberField,
  SliderField,
  TextField,
  TextureField,
  WordsField,
} from './fields.tsx';

/** The level's name, size, light, fog and sky. */
export function LevelPanel(): JSX.Element {
  const { editor, dialog } = useApp();
  const { level } = editor;
  const set: LevelDocument['set'] = (fields) => editor.amend((document) => document.set(fields));
  const bind = binder(level, set);
  const fog = binder(level.fog, (fields) => set({ fog: { ...level.fog, ...fields } }));
  const resize = (): void => {
    dialog.value = <ResizeDialog />;
  };
  return (
    <>
      <Group title="Level">
        <StoryFields />
        <TextField label="Message" hint="Shown when the level starts." {...bind('message')} />
        <WordsField
          label="Player can"
          hint="Besides walking. A jump gains a ledge of 0.6."
          words={MOVES}
          {...bind('moves')}
        />
        <p class="field">
          <span>Map</span> {level.width} × {level.height}
        </p>
        <Button label="Resize the map" icon="Fit" class="plain" onClick={resize} />
      </Group>
      <Group title="Light, sky and fog">
        <ColorField
          label="Ambient"
          hint="The light that reaches everywhere. Darken it to make lights stand out."
          {...bind('ambient')}
        />
        <TextureField label="Sky" uses={['sky']} none="No sky" {...bind('sky')} />
        <ColorField label="Fog" {...fog('color')} />
        <NumberField
          label="Fog depth"
          hint="Cells at which the fog would be whole."
          min={1}
          max={1000}
          step={1}
          {...fog('distance')}
        />
        <SliderField label="Fog limit" hint="The most that it hides." {...fog('limit')} />
      </Group>
      <Levels />
    </>
  );
}

/** The project's levels, and the ways to add, move and remove one. */
export function Levels(): JSX.Element {
  const app = useApp();
  const { editor } = app;
  const documents = editor.documents.value;
  const open = editor.document;
  const at = editor.levelIndex;
  const others = documents.toSpliced(at, 1);
  const move = (by: number): void => editor.arrange(others.toSpliced(at + by, 0, open), open);
  return (
    <Group title="Levels, in the order of play">
      <LevelList rows={levelRows(app)} />
      <div class="actions wide">
        <Button
          label="Add a level"
          icon="Plus"
          class="plain"
          once
          onClick={() => addLevel(editor)}
        />
        <Button
          label="Play it earlier"
          icon="Up"
          bare
          disabled={at === 0}
          onClick={() => move(-1)}
        />
        <Button
          label="Play it later"
          icon="Down"
          bare
          disabled={at === others.length}
          onClick={() => move(1)}
        />
        <Button
          label="Remove this level"
          icon="Delete"
          bare
          once
          disabled={others.length === 0}
          onClick={() => removeLevelAfterAsking(app)}
        />
      </div>
    </Group>
  );
}

function ResizeDialog(): JSX.Element {
  const { editor, viewport } = useApp();
  const close = useClose();
  const { level } = editor;
  const [plan, setPlan] = useState({ width: level.width, height: level.height, x: 0, y: 0 });
  const bind = binder(plan, (fields) => setPlan({ ...plan, ...fields }));
  const { width, height } = plan;
  const [x, y] = [
    Math.floor((level.width - width) * plan.x),
    Math.floor((level.height - height) * plan.y),
  ];
  const sides = { min: 1, max: LIMITS.mapSide, step: 1, whole: true };
  const apply = (): void => {
    close();
    editor.selection.value = undefined;
    editor.edit((document) => resizeMap(document, { x, y, width, height }));
    editor.lookFrom(level.start);
    viewport.fit(builtArea(level));
  };
  return (
    <Dialog title="Resize the map">
      <Group title={`Cells, up to ${LIMITS.mapSide} a side`}>
        <NumberField label="Width" {...sides} {...bind('width')} />
        <NumberField label="Height" {...sides} {...bind('height')} />
      </Group>
      <Group title="Keep what is there toward the">
        <Segments
          label="Across"
          options={[
            [0, 'West'],
            [0.5, 'Middle'],
            [1, 'East'],
          ]}
          {...bind('x')}
        />
        <Segments
          label="Down"
          options={[
            [0, 'North'],
            [0.5, 'Middle'],
            [1, 'South'],
          ]}
          {...bind('y')}
        />
      </Group>
      {(width < level.width || height < level.height) && (
        <p class="warning">What falls outside is cut off. Undo brings it back.</p>
      )}
      <div class="actions end">
        <Button label="Cancel" class="plain" onClick={close} />
        <Button label="Resize" class="primary" onClick={apply} />
      </div>
    </Dialog>
  );
}
