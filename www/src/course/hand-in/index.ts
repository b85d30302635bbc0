// An instructor's activity as one file. It is practice until a learner gives their name, and then work to hand in.
import { html, nothing, render } from 'lit';
import * as v from 'valibot';
import { WHOLE_ENGINE } from '../../engine/start.ts';
import { engineState } from '../../engine/wasm.ts';
import type { Learner } from '../learner.ts';
import { all, counted, words } from '../page.ts';
import { onAnswer, showSolved, trackProgress } from '../progress-view.ts';
import { Desk } from './desk.ts';
import { fileStateOf, hasTries, isFull, type Entry } from './device.ts';
import { Exercises } from './exercises.ts';
import { MOST_TRIES, PACKED_ASSIGNMENT, unpacked } from './format.ts';
import { markWork, type Standing } from './marking.ts';
import { goToCard, nameCard } from './name-card.ts';
import { saveCard } from './save-card.ts';

function added(tag: string, className: string, where: InsertPosition, beside?: Element | null): HTMLElement {
  const element = Object.assign(document.createElement(tag), { className: `${className} on-screen` });
  beside?.insertAdjacentElement(where, element);
  return element;
}

/** They are no part of the page's HTML, whose fingerprint names the progress of practice. */
const addPlaces = () => ({
  who: added('section', 'hand-in who', 'beforebegin', all('.exercises')[0]),
  saving: added('section', 'hand-in saving', 'beforeend', all('main')[0]),
  bar: added('div', 'controls whose', 'beforeend', all('.standing')[0]),
  remarks: all('[data-slot]').map((item) => added('div', 'not-handed-in', 'afterbegin', item)),
});

function numberExercises(): void {
  all('[data-slot]').forEach((item, place) => {
    const label = added('span', 'exercise-number', 'afterbegin', item);
    Object.assign(label, { textContent: words.handIn.exercise(counted(place + 1)), tabIndex: -1 });
  });
}

const isUnsaved = (entry?: Entry) => entry !== undefined && hasTries(entry) && fileStateOf(entry) !== 'current';

function bar(desk: Desk, entry: Entry): unknown {
  const { toHandIn, saveAgain, troubles } = words.handIn;
  const [{ trouble }, isOutdated] = [desk.device, fileStateOf(entry) === 'outdated'];
  const handIn = () => {
    if (isOutdated) desk.save();
    goToCard('saving');
  };
  return html`<button type="button" name="who" dir="auto" @click=${() => goToCard('who')}>${entry.name}</button>
    <button type="button" name="to-hand-in" class=${isUnsaved(entry) ? 'due' : ''} @click=${handIn}>${isOutdated ? saveAgain : toHandIn}</button>
    <p role="status">${trouble ? troubles[trouble] : nothing}</p>`;
}

function remark(exercises: Exercises, entry?: Entry, standing?: Standing): unknown {
  const { practice, giveName, full, givenWay } = words.handIn;
  if (!entry || !standing)
    return html`<p>${practice} <button type="button" name="give-name" @click=${() => goToCard('who')}>${giveName}</button></p>`;
  if (exercises.hasGivenWay(standing)) return html`<p>${givenWay}</p>`;
  return isFull(entry, standing.slot) && !standing.isSolved ? html`<p>${full(counted(MOST_TRIES))}</p>` : nothing;
}

export async function offerHandIn(json: string, learner: Learner): Promise<void> {
  await WHOLE_ENGINE.load();
  // Each exercise says why it cannot run.
  if (engineState() !== 'ready') return;
  const assignment = unpacked(v.parse(PACKED_ASSIGNMENT, JSON.parse(json)));
  const desk: Desk = new Desk(assignment, draw);
  const exercises = new Exercises(assignment, learner);
  const showPracticeTicks = trackProgress(learner.id, () => desk.entry !== undefined);
  numberExercises();
  const places = addPlaces();

  function draw(): void {
    const { entry } = desk;
    const standings = entry ? markWork(assignment, entry) : [];
    if (entry) {
      exercises.showOwn(entry, standings);
      showSolved((_, slot) => standings.some((each) => each.slot === slot && each.isSolved), words.handIn.allSolved);
      for (const notice of all('[data-storage]')) notice.hidden = true;
    } else {
      exercises.showPractice();
      showPracticeTicks();
    }
    for (const tools of all('[data-progress]')) tools.hidden = Boolean(entry);
    places.bar.hidden = places.saving.hidden = !entry;
    render(nameCard(desk), places.who);
    render(entry && bar(desk, entry), places.bar);
    render(entry && saveCard(desk, entry, standings), places.saving);
    places.remarks.forEach((place, index) => render(remark(exercises, entry, standings[index]), place));
  }

  onAnswer((slot, answer) => desk.answer(slot, answer));
  // Undo, or work that comes back with the tab, may lead to numbers that have been given away since.
  new MutationObserver(draw).observe(document.body, { subtree: true, attributeFilter: ['seed'] });
  addEventListener('beforeunload', (event) => {
    if (desk.device.trouble !== 'not-kept' || !desk.device.entries.some(isUnsaved)) return;
    event.preventDefault();
    // Chrome before 119 asks only for this.
    event.returnValue = true;
  });
  draw();
}
