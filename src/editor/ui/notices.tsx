import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useWorkbench } from '../workbench.ts';
import { Button } from './buttons.tsx';

/** Milliseconds that a notice stays, unless it is a warning. */
const STAY = 4500;

/** The editor's latest notice. */
export function Notices(): JSX.Element {
  const { notice } = useWorkbench().editor;
  const { value } = notice;
  const dismiss = (): void => {
    notice.value = undefined;
  };
  useEffect(() => {
    const timer = value && !value.warning ? setTimeout(dismiss, STAY) : undefined;
    return () => clearTimeout(timer);
  }, [value]);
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
