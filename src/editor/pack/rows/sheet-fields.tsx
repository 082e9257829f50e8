// The pictures of a row: one place for each pose, and how the chosen one is cut and played.

import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Texture } from '../../../engine/index.ts';
import { pickFiles } from '../../../game/ui/files.ts';
import { paintTexture } from '../../../game/ui/picture.ts';
import { useApp } from '../../app.ts';
import { builtinUse } from '../../builtins.ts';
import { binder, capital, Group, NumberField, SelectField } from '../../inspector/fields.tsx';
import { FacingsField } from '../../inspector/pictures.tsx';
import { Button } from '../../ui/buttons.tsx';
import { Icon } from '../../ui/icons.tsx';
import { StepButton } from '../forms/inputs.tsx';
import { type Grid, PICTURE_SIZES, sheetOf, withGrid } from './grids.ts';
import { pictureOfRow, posesOf } from './picture-names.ts';
import { addSheets } from './sheets.ts';
import { changeWithPoses, poseWithGrid } from './sizes.ts';
import type { RowPlace } from './tables.ts';

/** Milliseconds that each frame of a picture is shown in its place. */
const FRAME_TIME = 220;

/** A row's pictures. A file that is dropped on one of them is for its `data-pose`. */
export function SheetFields({ place }: { place: RowPlace }): JSX.Element {
  const { editor, section } = useApp();
  const picture = pictureOfRow(editor, place);
  const poses = ['', ...posesOf(editor, place)];
  const chosen = poses.find((pose) => pose === section.value.pose) ?? '';
  const nameOf = (pose: string): string => (pose ? `${picture}-${pose}` : (picture ?? ''));
  const textureOf = (pose: string): Texture | undefined =>
    picture === undefined ? undefined : editor.document.textureOf(nameOf(pose));
  const choose = (pose: string): void => {
    section.value = { ...section.value, pose };
  };
  const add = async (pose: string): Promise<void> => {
    const files = await pickFiles();
    if (files.size > 0) choose(await addSheets(editor, place, files, pose));
  };
  const own = builtinUse(nameOf(chosen)) ? undefined : textureOf(chosen);
  return (
    <>
      <fieldset class="swatches poses" aria-label="Pictures">
        {poses.map((pose) => {
          const texture = textureOf(pose);
          return (
            <span key={pose} data-pose={pose}>
              <Button
                label={capital(pose || (poses.length > 1 ? 'standing' : 'picture'))}
                pressed={pose === chosen}
                onClick={() => (texture ? choose(pose) : add(pose))}
              >
                {texture ? <Frames texture={texture} /> : <Icon name="Plus" />}
              </Button>
            </span>
          );
        })}
      </fieldset>
      {own && (
        <Sheet key={nameOf(chosen)} name={nameOf(chosen)} texture={own} isPose={chosen !== ''} />
      )}
      <div class="actions">
        <Button label="Choose a file" icon="Picture" class="plain" onClick={() => add(chosen)} />
        {own && chosen && (
          <StepButton
            label="Remove this pose"
            icon="Delete"
            class="plain"
            onClick={() => editor.document.setTexture(nameOf(chosen), undefined)}
          />
        )}
      </div>
      <p class="muted">
        Or drop one here. A sheet has its frames side by side, and one row or eight.
        {poses.length > 1 &&
          ' Files named as ghost.png and ghost-walk.png can be dropped together.'}
      </p>
    </>
  );
}

function Sheet(props: { name: string; texture: Texture; isPose: boolean }): JSX.Element {
  const { name, texture } = props;
  const { editor } = useApp();
  const { images, facings } = texture;
  const sheet = sheetOf(texture);
  const grid: Grid = { frames: images.length / facings, facings };
  const set = (make: () => Texture): void =>
    editor.amend(() => changeWithPoses(editor, name, make()));
  const divide = props.isPose ? poseWithGrid : withGrid;
  const bind = binder(texture, (fields) => set(() => ({ ...texture, ...fields })));
  const cut = binder(grid, (fields) =>
    set(() => (sheet ? divide(texture, sheet, { ...grid, ...fields }) : texture)),
  );
  const counts = Array.from({ length: sheet?.width ?? 0 }, (_, at) => at + 1)
    .filter((count) => sheet && sheet.width % count === 0)
    .map((count) => [count, `${count}`] as const);
  return (
    <Group title={`${name} · ${images[0].width}×${images[0].height}`}>
      {sheet && <SelectField label="Frames" options={counts} {...cut('frames')} />}
      {sheet && sheet.height % 8 === 0 && <FacingsField {...cut('facings')} />}
      <NumberField
        label="Height"
        name="Picture height"
        hint="In cells."
        {...PICTURE_SIZES}
        step={0.05}
        {...bind('height')}
      />
      {grid.frames > 1 && (
        <NumberField label="Frames/s" min={0} max={60} step={1} {...bind('fps')} />
      )}
    </Group>
  );
}

/** Each frame of a texture in turn, from each side in turn. */
function Frames({ texture }: { texture: Texture }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const { images, facings } = texture;
    const frames = images.length / facings;
    let count = 0;
    const draw = (): void => {
      const image = images[(count % frames) * facings + (Math.floor(count++ / 4) % facings)];
      if (canvas.current) paintTexture(canvas.current, { ...texture, images: [image] });
    };
    draw();
    const isStill = images.length === 1 || matchMedia('(prefers-reduced-motion: reduce)').matches;
    const timer = isStill ? undefined : setInterval(draw, FRAME_TIME);
    return () => clearInterval(timer);
  }, [texture]);
  return <canvas ref={canvas} class="thumbnail" />;
}
