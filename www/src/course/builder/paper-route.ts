// The way from the builder to the page that prints versions of its activity.
import { html } from 'lit';
import { textOf } from '../../ui/keeping/stored.ts';
import { words } from '../page.ts';
import { isExercise } from './activity.ts';
import { DRAFT } from './draft.ts';
import type { State } from './state.ts';

function openWorksheet(state: State): void {
  // A starter that was never edited is not stored yet.
  state.change(() => {});
  const isKept = state.draft.trouble !== 'not-kept';
  const activity = isKept ? '' : textOf(DRAFT, { activity: state.activity, address: '' });
  open(`worksheet.html#${new URLSearchParams({ activity })}`, '_blank', 'noopener');
}

export function paperRoute(state: State): unknown {
  const { title, about, needsExercise, button } = words.paper.route;
  const hasExercise = state.activity.items.some(isExercise);
  return html`<div class="route">
    <h3>${title}</h3><p>${hasExercise ? about : needsExercise}</p>
    <button type="button" class="primary" name="paper" ?disabled=${!hasExercise || state.readings.isPending}
      @click=${() => openWorksheet(state)}>${button}</button>
  </div>`;
}
