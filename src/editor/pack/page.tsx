// The Game view: all of a project that is not on a map. It lies over the map's views.

import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useApp } from '../app.ts';
import { capital } from '../inspector/fields.tsx';
import { useSteps } from '../inspector/steps.ts';
import { Button } from '../ui/buttons.tsx';
import { RowsPage } from './rows/page.tsx';
import { ownRows } from './rows/tables.ts';
import { isTable, SECTIONS } from './sections.ts';
import { LevelsPage, PlayerPage, TitlePage } from './settings.tsx';
import { SoundsPage } from './sounds/page.tsx';

const PAGES = { title: TitlePage, player: PlayerPage, levels: LevelsPage, sounds: SoundsPage };

/** The tabs of the Game view, and its page. */
export function GamePage(): JSX.Element {
  const { editor, section, fieldHint: hint } = useApp();
  const { project } = editor;
  const { name } = section.value;
  const Page = isTable(name) ? undefined : PAGES[name];
  const tabs = useRef<HTMLElement>(null);
  useEffect(() => {
    tabs.current?.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' });
  }, [name]);
  const follow = ({ target }: Event): void => {
    hint.value = (target as Element).closest('[title]')?.getAttribute('title') ?? '';
  };
  const countOf = (each: string): number =>
    isTable(each)
      ? ownRows(project, each).length
      : each === 'sounds'
        ? project.sounds.value.size
        : 0;
  return (
    <section class="game-view" aria-label="Game">
      <nav ref={tabs} aria-label="Parts of the game">
        {SECTIONS.map((each) => (
          <Button
            key={each}
            label={each === 'title' ? 'Title and ending' : capital(each)}
            pressed={each === name}
            onClick={() => {
              section.value = { name: each };
              hint.value = '';
            }}
          >
            {countOf(each) > 0 && <span class="count">{countOf(each)}</span>}
          </Button>
        ))}
      </nav>
      <div class="page" key={name} {...useSteps()} onFocusIn={follow} onPointerOver={follow}>
        {Page ? <Page /> : isTable(name) && <RowsPage table={name} />}
      </div>
    </section>
  );
}
