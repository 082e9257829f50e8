// The frame of every dialog, and the simple dialogs. Setting `app.dialog` shows one.

import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Diagnostic, placeOf } from '../../engine/level/diagnostics.ts';
import { excerptOf } from '../../formats/index.ts';
import { useApp } from '../app.ts';
import { Button } from './buttons.tsx';
import { Icon } from './icons.tsx';
import { Notices } from './notices.tsx';

interface Titled {
  title: string;
  children?: ComponentChildren;
}

/** Diagnostics that are listed. A file of another kind can have thousands. */
const MOST_LISTED = 200;

/** A function that closes the open dialog. */
export function useClose(): () => void {
  const { dialog } = useApp();
  return () => {
    dialog.value = undefined;
  };
}

/** A modal dialog, which Esc, its close button and a click outside it close. */
export function Dialog({ title, children }: Titled): JSX.Element {
  const close = useClose();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    element.showModal();
    element.querySelector<HTMLElement>('.body :is([aria-pressed=true], button)')?.focus();
    return () => element.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onCancel={close}
      onMouseDown={({ target, detail }) => target === dialog.current && detail < 2 && close()}
    >
      <header>
        <h2>{title}</h2>
        <Button label="Close" icon="Close" bare onClick={close} />
        <Notices />
      </header>
      <div class="body">{children}</div>
    </dialog>
  );
}

/** Asks before something that cannot be undone. */
export function ConfirmDialog(
  props: Titled & { action: string; details?: JSX.Element; onConfirm(): unknown },
): JSX.Element {
  const close = useClose();
  const confirm = (): unknown => {
    close();
    return props.onConfirm();
  };
  return (
    <Dialog title={props.title}>
      <p>{props.children}</p>
      {props.details}
      <div class="actions end">
        <Button label="Cancel" class="plain" onClick={close} />
        <Button label={props.action} class="danger" onClick={confirm} />
      </div>
    </Dialog>
  );
}

/** Asks for one of some names. */
export function ChoiceDialog(
  props: Titled & { choices: string[]; onChoose(choice: string): unknown },
): JSX.Element {
  return (
    <Dialog title={props.title}>
      <div class="rows">
        {props.choices.map((choice) => (
          <Button key={choice} label={choice} icon="File" onClick={() => props.onChoose(choice)} />
        ))}
      </div>
    </Dialog>
  );
}

/** Lists what is wrong with a file. */
export function DiagnosticsDialog(
  props: Titled & { diagnostics: readonly Diagnostic[] },
): JSX.Element {
  const { length } = props.diagnostics;
  return (
    <Dialog title={props.title}>
      <p>{props.children}</p>
      <ul class="diagnostics">
        {props.diagnostics.slice(0, MOST_LISTED).map((diagnostic) => (
          <li class={diagnostic.severity}>
            <Icon name={diagnostic.severity === 'error' ? 'Error' : 'Warning'} />
            <div>
              <code>{placeOf(diagnostic)}</code>
              <p>{diagnostic.message}</p>
              {excerptOf(diagnostic) && <pre>{excerptOf(diagnostic)}</pre>}
            </div>
          </li>
        ))}
      </ul>
      {length > MOST_LISTED && <p>And {length - MOST_LISTED} more.</p>}
    </Dialog>
  );
}
