// The inspector for the project's pictures: their size, animation and facings.

import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Texture } from '../../engine/index.ts';
import { resolveTexture } from '../../formats/index.ts';
import { pickFiles } from '../../game/ui/files.ts';
import { useApp } from '../app.ts';
import { builtinUse } from '../builtins.ts';
import { Refusal } from '../document/document.ts';
import { texturesInUse } from '../document/pictures.ts';
import { PICTURE_SIZES, withGrid } from '../pack/rows/grids.ts';
import { poseNamesOf } from '../pack/rows/picture-names.ts';
import { changeWithPoses } from '../pack/rows/sizes.ts';
import { describeUses } from '../pack/uses.ts';
import { checkRoom, readTexture } from '../transfer/pictures.ts';
import { Button } from '../ui/buttons.tsx';
import { OwnSwatches, Swatches } from '../ui/swatches.tsx';
import { type Binding, binder, CheckField, Group, NumberField, SelectField } from './fields.tsx';

const SIZES = { ...PICTURE_SIZES, step: 0.25 };
const FACINGS = [
  [1, 'One'],
  [8, 'Eight'],
] as const;

/** The project's pictures, and the built-in ones that the open level uses. */
export function PicturesPanel(): JSX.Element {
  const { editor, picture, checker } = useApp();
  const { document } = editor;
  const builtins = useMemo(
    () => [...texturesInUse(document.level)].filter(builtinUse).sort(),
    [document, checker.result.value],
  );
  const name = picture.value;
  const texture = name !== undefined && document.textureOf(name);
  const choosing = {
    value: name,
    onChoose(chosen: string): void {
      picture.value = chosen;
    },
  };
  return (
    <>
      <OwnSwatches {...choosing} />
      {texture ? (
        <Picture key={name} name={name} texture={texture} />
      ) : (
        <p class="muted">
          Drop an image on the page to add it. Pick one to set its size or animation.
        </p>
      )}
      <Swatches title="Built in, and used here" names={builtins} {...choosing} />
    </>
  );
}

/** The count of facings in a sheet. */
export function FacingsField(props: Binding<1 | 8>): JSX.Element {
  return (
    <SelectField
      label="Facings"
      hint="A row for each, from the front."
      options={FACINGS}
      {...props}
    />
  );
}

function Picture({ name, texture }: { name: string; texture: Texture }): JSX.Element {
  const { editor } = useApp();
  const [sheet, setSheet] = useState<{ frames: number; facings: 1 | 8 }>({ frames: 1, facings: 1 });
  const set = (fields: Partial<Texture>): void =>
    editor.amend((document) => document.setTexture(name, { ...texture, ...fields }));
  const bind = binder(texture, set);
  const setHeight = (cells: number): void =>
    editor.amend(() => changeWithPoses(editor, name, { ...texture, height: cells }));
  const plan = binder(sheet, (fields) => setSheet({ ...sheet, ...fields }));
  const { images } = texture;
  const [{ width, height }] = images;
  const builtin = resolveTexture(name);

  const cut = (): void => {
    const { frames, facings } = sheet;
    const { images: cuts } = withGrid(texture, images[0], sheet);
    const across = Math.max((texture.width * facings) / frames, SIZES.min);
    editor.edit(() => set({ images: cuts, facings, width: across }));
  };
  const replace = async (): Promise<void> => {
    const files = [...(await pickFiles())].sort(([a], [b]) =>
      a.localeCompare(b, 'en', { numeric: true }),
    );
    const read = await Promise.all(files.map(([path, bytes]) => readTexture(path, bytes)));
    const frames = read.flatMap((one) => one.images);
    checkRoom(editor, frames);
    const animation = read.find((one) => one.images.length > 1);
    const facings = !animation && frames.length % texture.facings === 0 ? texture.facings : 1;
    const { fps } = animation ?? texture;
    if (frames.length > 0) editor.edit(() => set({ images: frames, facings, fps }));
  };
  const reset = (): void =>
    editor.edit((document) => {
      for (const each of [name, ...poseNamesOf(editor, name)]) {
        const original = resolveTexture(each);
        if (original) document.setTexture(each, original);
      }
    });
  const remove = (): void => {
    const user = editor.documents.value.find(
      ({ level }) => level.textures.get(name) === texture && texturesInUse(level).has(name),
    );
    if (user) {
      const place = user === editor.document ? 'this level' : `“${user.level.name}”`;
      throw new Refusal(`“${name}” is still used in ${place}. Paint over it first.`);
    }
    const [other] = describeUses(editor.project, { kind: 'texture', name });
    if (other)
      throw new Refusal(`“${name}” is still used by ${other}. Give that another picture first.`);
    editor.edit((document) => document.setTexture(name, undefined));
  };
  return (
    <>
      <Group
        title={`${name} · ${width}×${height}${images.length > 1 ? ` · ${images.length} images` : ''}`}
      >
        <NumberField
          label="Width"
          hint="Cells across one repeat on a surface."
          {...SIZES}
          {...bind('width')}
        />
        <NumberField
          label="Height"
          hint="Cells down one repeat, and the height of a sprite."
          {...SIZES}
          value={texture.height}
          onChange={setHeight}
        />
        {images.length > texture.facings && (
          <NumberField label="Frames/s" min={0} max={60} step={1} {...bind('fps')} />
        )}
        {images.length % 8 === 0 && (
          <SelectField label="Facings" options={FACINGS} {...bind('facings')} />
        )}
        <CheckField
          label="Glows"
          hint="Light and shade leave it as it is."
          {...bind('fullbright')}
        />
        <div class="actions wide">
          <Button
            label="Replace"
            icon="Picture"
            class="plain"
            hint="Choose another image. Several become its frames, in the order of their names."
            onClick={replace}
          />
          <Button
            label={builtin ? 'Reset' : 'Remove'}
            icon={builtin ? 'Undo' : 'Delete'}
            class="plain"
            disabled={texture === builtin}
            onClick={builtin ? reset : remove}
          />
        </div>
      </Group>
      {images.length === 1 && !builtin && (
        <Group title="If it is a sheet">
          <NumberField
            label="Frames"
            hint="Side by side, from left to right."
            min={1}
            max={width}
            step={1}
            whole
            {...plan('frames')}
          />
          <FacingsField {...plan('facings')} />
          <Button
            label="Cut it up"
            icon="Cut"
            class="plain"
            disabled={sheet.frames * sheet.facings === 1}
            onClick={cut}
          />
        </Group>
      )}
    </>
  );
}
