// After the last exercise: the hand-in file, and whether it is up to date.
import { html, nothing } from 'lit';
import { isolated } from '../../i18n/text.ts';
import { all, counted, words } from '../page.ts';
import type { Desk } from './desk.ts';
import { fileStateOf, type Entry } from './device.ts';
import { isAtStake, stageOf, STAGES, type Stage, type Standing } from './marking.ts';

function goToExercise(place: number): void {
  const label = all('.exercise-number')[place];
  label?.focus({ preventScroll: true });
  label?.parentElement?.scrollIntoView();
}

/** The exercises at one stage, each as a way back to it. */
function stageRow(stage: Stage, stages: Stage[]): unknown {
  if (!stages.includes(stage)) return nothing;
  const pip = (place: number) =>
    html`<button type="button" aria-label=${words.handIn.exercise(counted(place + 1))}
      @click=${() => goToExercise(place)}>${counted(place + 1)}</button>`;
  return html`<div data-stage=${stage}>
    <dt>${words.handIn.stages[stage]}</dt>
    <dd>${stages.map((each, place) => (each === stage ? pip(place) : nothing))}</dd>
  </div>`;
}

export function saveCard(desk: Desk, entry: Entry, standings: Standing[]): unknown {
  const { handInOf, save, fileStates, whatToDo, formative, nothingLeft } = words.handIn;
  const state = fileStateOf(entry);
  const stages = standings.map((standing) => stageOf(standing, desk.assignment));
  return html`<h2 tabindex="-1">${handInOf(isolated(entry.name))}</h2>
    <dl class="stages">${STAGES.map((stage) => stageRow(stage, stages))}</dl>
    ${stages.some(isAtStake) ? nothing : html`<p class="nothing-left">${nothingLeft}</p>`}
    <button type="button" class="primary" name="save" @click=${() => desk.save()}>${save}</button>
    <p role="status" class=${state}>${fileStates[state]}</p>
    ${state === 'none' ? nothing : html`<p class="file-name"><bdi>${desk.fileNameOf(entry)}</bdi></p>`}
    <p>${whatToDo}</p>
    <p class="aside">${formative}</p>`;
}
