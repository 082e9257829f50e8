import type { JSX } from 'preact';
import { useWorkbench } from '../workbench.ts';
import { Button } from './buttons.tsx';

/** The editor's latest notice. */
export function Notices(): JSX.Element {
  const { notice } = useWorkbench().editor;
  const { value } = notice;
  const dismiss = (): void => {
    notice.value = undefined;
  };
  return (
    <div class="notices" role="status">
      {value && (
        <div class={value.warning ? 'notice warning' : 'notice'}>
          <p>{value.text}</p>
          {value.warning && <Button label="Dismiss" icon="Close" bare onClick={dismiss} />}
        </div>
      )}
    </div>
  );
}
