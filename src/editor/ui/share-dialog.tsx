import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { hasOwnImages } from '../../formats/index.ts';
import type { Editor } from '../editor.ts';
import { linkTo, saveJson, savePage, saveZip } from '../transfer/saving.ts';
import { useWorkbench } from '../workbench.ts';
import { Button } from './buttons.tsx';
import { Dialog, useClose } from './dialog.tsx';
import type { IconName } from './icons.tsx';

/** The ways to take a project out of the editor. */
export function ShareDialog(): JSX.Element {
  const { editor, reviewer } = useWorkbench();
  const close = useClose();
  const link = useSignal<{ url?: string; note: string } | undefined>();
  const several = editor.documents.value.length > 1;
  const error = reviewer.review.value?.problems.find(({ severity }) => severity === 'error');
  const hasArt = hasOwnImages(editor.level);

  const saving = (save: (editor: Editor) => unknown) => async (): Promise<void> => {
    await save(editor);
    close();
    editor.notice.value = { text: 'The file is with your browser’s downloads.' };
  };
  const share = async (): Promise<void> => {
    try {
      const url = await linkTo(editor);
      link.value = { url, note: 'Copy this link, and send it.' };
      // A browser that keeps its clipboard shut leaves the link to be copied from the field.
      await navigator.clipboard?.writeText(url).then(
        () => {
          link.value = { url, note: 'The link is on your clipboard.' };
        },
        () => {},
      );
    } catch (refusal) {
      if (!(refusal instanceof RangeError)) throw refusal;
      link.value = { note: refusal.message };
    }
  };
  return (
    <Dialog title="Export">
      {error && <p class="error">This level has a problem. {error.message}</p>}
      <div class="rows">
        <Way label="Game in one HTML file" icon="Play" onClick={saving(savePage)}>
          {`The game with ${several ? 'all your levels' : 'your level'}. A friend opens it with a double click, even offline.`}
        </Way>
        <Way label="Link" icon="Link" onClick={share}>
          An address that holds this level and plays it. For small levels; nothing is uploaded.
        </Way>
        {link.value && (
          <div class="link" role="status">
            <p class={link.value.url ? '' : 'warning'}>{link.value.note}</p>
            {link.value.url ? (
              <input
                type="text"
                readOnly
                aria-label="Link to the level"
                value={link.value.url}
                onFocus={(event) => event.currentTarget.select()}
              />
            ) : (
              <Button
                label="Save the HTML file instead"
                class="primary"
                onClick={saving(savePage)}
              />
            )}
          </div>
        )}
        <Way label="Zip with the art" icon="Open" onClick={saving(saveZip)}>
          The whole project with its pictures, to keep, or to open on another computer.
        </Way>
        <Way label="JSON" icon="File" onClick={saving(saveJson)}>
          {`This level as readable text.${hasArt ? ' It names your pictures but does not hold them: the zip does.' : ''}`}
        </Way>
      </div>
    </Dialog>
  );
}

function Way(props: {
  label: string;
  icon: IconName;
  children: string;
  onClick(): unknown;
}): JSX.Element {
  return (
    <Button label={props.label} icon={props.icon} class="card" onClick={props.onClick}>
      <small>{props.children}</small>
    </Button>
  );
}
