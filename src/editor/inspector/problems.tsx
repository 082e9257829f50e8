import type { JSX } from 'preact';
import { Button } from '../ui/buttons.tsx';
import { useWorkbench } from '../workbench.ts';

/** What is wrong with the level. Each problem leads to its cell. */
export function ProblemsPanel(): JSX.Element {
  const workbench = useWorkbench();
  const review = workbench.reviewer.review.value;
  if (!review) return <p class="muted">Looking the level over…</p>;
  const { problems, has } = review;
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
          onClick={() => workbench.goTo(problem)}
        >
          <small>
            {problem.x}, {problem.y}
          </small>
        </Button>
      ))}
    </div>
  );
}
