// The page on which an instructor sees a class's hand-ins.
import { html, nothing, render } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { intake, takeDrops } from './intake.ts';
import { learnerTable } from './learners.ts';
import { commonMistakes, exerciseRates, summary } from './overview.ts';
import { fileRemarks } from './remarks.ts';
import { State } from './state.ts';

const root = document.querySelector('.results') as HTMLElement;
const state = new State(draw);

function report(): unknown {
  const { shown, learners } = state.roll;
  const papers = learners.map(({ content }) => content);
  const assignment = papers.length > 0 ? shown?.assignment : undefined;
  return html`${shown ? summary(shown, papers, state) : nothing}
    ${assignment ? html`<div class="findings">${exerciseRates(assignment, papers)}${commonMistakes(papers)}</div>` : nothing}
    ${fileRemarks(state)} ${assignment ? learnerTable(assignment, state) : nothing}`;
}

function draw(): void {
  const focused = root.querySelector<HTMLElement>(':focus');
  // While files are read, only the progress changes.
  render(html`${intake(state)}${guard([state.roll, state.opened.size], report)}`, root);
  // The control went with its file. Undo is the next stop from here.
  if (focused && !focused.isConnected) root.querySelector<HTMLElement>('.tally')?.focus({ preventScroll: true });
}

// Paper cannot be unfolded. A key is printed only if it was opened.
addEventListener('beforeprint', () => {
  const folded = [...root.querySelectorAll<HTMLDetailsElement>('details:not([open], .key)')];
  const unfold = (isOpen: boolean) => folded.forEach((details) => (details.open = isOpen));
  unfold(true);
  addEventListener('afterprint', () => unfold(false), { once: true });
});

takeDrops(state);
