// What one learner did in each exercise.
import { html, nothing } from 'lit';
import { variantOf } from '../../engine/exercise.ts';
import type { Question } from '../../engine/private.ts';
import { undirected } from '../../i18n/text.ts';
import { mistakeName } from '../../i18n/exercise-words.ts';
import type { MarkedTry } from '../hand-in/marking.ts';
import { marks } from './marks.ts';
import { counted, exerciseTitle, i18n, timeOf, usersText, words } from './page.ts';
import type { Entry } from './roll.ts';
import type { State } from './state.ts';

const LONGEST_REPLY = 30;

/** Its figures are shown as typed. A choice's id would mean nothing to the reader. */
function attempt(question: Question, { seed, replies, mistake, earned }: MarkedTry): unknown {
  const figures = variantOf({ ...question, seed })
    .answers.filter(({ name, measure }) => measure !== 'choice' && replies[name])
    .map(({ name }) => html`<code dir="ltr">${undirected(replies[name] ?? '').slice(0, LONGEST_REPLY)}</code> `);
  const verdict = mistake ? mistakeName(mistake, i18n) : words.learners[earned ? 'right' : 'rightTooLate'];
  return html`<li>${figures}${verdict}</li>`;
}

export function answers({ name, content: paper }: Entry, state: State): unknown {
  const items = paper.standings.map(({ question, tries }, place) => {
    const outcome = paper.outcomes[place] ?? 'untried';
    return html`<li>
      <p>${marks([outcome])} <b>${counted(place + 1)}. ${exerciseTitle(question)}</b> <span class="aside">${words.outcomes[outcome]}</span></p>
      ${tries.length > 0 ? html`<ul>${tries.map((each) => attempt(question, each))}</ul>` : nothing}
    </li>`;
  });
  // A copy would only take its place.
  const remove = () => state.remove(state.files.filter(({ content }) => content === paper));
  return html`<ol>${items}</ol>
    <div class="row">
      <p class="aside">${usersText(name)}<br />${timeOf(paper.handIn.savedAt)}</p>
      <button type="button" name="remove" class="on-screen" @click=${remove}>${words.learners.remove}</button>
    </div>`;
}
