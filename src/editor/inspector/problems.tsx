import type { JSX } from 'preact';
import { useApp } from '../app.ts';
import { Button } from '../ui/buttons.tsx';

/** What is wrong with the level. Each problem leads to the cell that its message names. */
export function ProblemsPanel(): JSX.Element {
  const app = useApp();
  const result = app.checker.result.value;
  if (!result) return <p class="muted">Checking the level…</p>;
  const { problems, has } = result;
  if (problems.length === 0) {
    const verdict = has.exit ? 'The level can be finished.' : 'The level has no exit yet.';
    return <p class="muted">No problems. {verdict}</p>;
  }
  return (
    <div class="rows problems">
      {problems.map((problem) => (
        <Button
          label={problem.message}
          icon={problem.severity === 'error' ? 'Error' : 'Warning'}
          class={problem.severity}
          onClick={() => app.goTo(problem.cause ?? problem)}
        >
          <small>
            {(problem.cause ?? problem).x}, {(problem.cause ?? problem).y}
          </small>
        </Button>
      ))}
    </div>
  );
}
