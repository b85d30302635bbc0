// What one learner did in each exercise: enough to answer a complaint about a mark.
import { html, nothing, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { variantOf } from '../../engine/exercise.ts';
import type { Answer, ExerciseKind, Question } from '../../engine/private.ts';
import { mistakeName } from '../../i18n/exercise-words.ts';
import { undirected } from '../../i18n/text.ts';
import { waitIn } from '../../ui/pending.ts';
import { Wording } from '../../widgets/exercise/wording.ts';
import { ELEMENTS } from '../../widgets/index.ts';
import type { MarkedTry, Standing } from '../hand-in/marking.ts';
import { marks } from './marks.ts';
import { counted, i18n, timeOf, usersText, words } from './page.ts';
import type { Entry } from './roll.ts';
import type { State } from './state.ts';
import { exerciseTitle } from './titles.ts';

const LONGEST_REPLY = 30;

/** A figure is shown as it was typed. */
function reply(answer: Answer, place: number, { replies, mistake, marks: all }: MarkedTry, wording: Wording): unknown {
  const [text, mark] = [replies[answer.name] ?? '', all[place]];
  const given = answer.options.includes(text)
    ? html`<q>${wording.option(text)}</q>`
    : html`<code dir="ltr">${undirected(text).slice(0, LONGEST_REPLY)}</code>`;
  const isJudgedAlone = !mistake || all.some(Boolean);
  const verdict = mark
    ? html`<span class="mistaken">&#10007; ${mistakeName(mark, i18n)}.</span> ${words.learners.rightAnswer} <b><bdi>${wording.rightAnswer(answer)}</bdi></b>`
    : html`<span class="right" role="img" aria-label=${words.learners.right}>&#10003;</span>`;
  return html`<div><dt>${wording.label(answer)}</dt> <dd>${given} ${isJudgedAlone ? verdict : nothing}</dd></div> `;
}

function verdictOn({ mistake, marks: all, earned }: MarkedTry): string {
  if (!mistake) return words.learners[earned ? 'right' : 'rightTooLate'];
  return all.some(Boolean) ? words.learners.wrong : mistakeName(mistake, i18n);
}

/** The element is downloaded and drawn only when it is asked for. */
function key({ kind, seed, values, percentile, method, target }: Question): unknown {
  const show = async (event: Event) => {
    const place = (event.target as HTMLElement).lastElementChild as HTMLElement;
    await waitIn(place, () => ({ parts: [ELEMENTS['latency-exercise']], language: i18n.language }));
    const element = html`<latency-exercise sheet="key" locale=${i18n.tag} kind=${kind} seed=${seed}
      .values=${values} .percentile=${percentile} .method=${method} .target=${target}></latency-exercise>`;
    render(element, place);
  };
  return html`<details class="key" @toggle=${{ handleEvent: show, once: true }}><summary>${words.learners.key}</summary><div></div></details>`;
}

/** The tries in order, with the key after each run of them on the same numbers. */
function triesIn({ question: authors, tries }: Standing): unknown {
  return tries.map((made, number) => {
    const question = { ...authors, seed: made.seed };
    const variant = variantOf(question);
    const wording = new Wording(question.kind as ExerciseKind, variant, i18n);
    return html`<li>
      <p><b>${words.learners.attempt(counted(number + 1))}</b> ${verdictOn(made)}</p>
      <dl>${variant.answers.map((answer, place) => reply(answer, place, made, wording))}</dl>
      ${tries[number + 1]?.seed === made.seed ? nothing : key(question)}
    </li>`;
  });
}

export function answers({ id, name, content: paper }: Entry, state: State): unknown {
  const items = paper.standings.map((standing, place) => {
    const outcome = paper.outcomes[place] ?? 'untried';
    return html`<li>
      <p>${marks([outcome])} <b>${counted(place + 1)}. ${exerciseTitle(standing.question)}</b> <span class="aside">${words.outcomes[outcome]}</span></p>
      ${standing.tries.length > 0 ? html`<ul>${triesIn(standing)}</ul>` : nothing}
    </li>`;
  });
  // A copy would only take its place.
  const remove = () => state.remove(state.files.filter(({ content }) => content === paper));
  // Keyed, so that an open key is never left under the learner who takes this row.
  return html`${keyed(id, html`<ol>${items}</ol>`)}
    <div class="row">
      <p class="aside">${usersText(name)}<br />${timeOf(paper.handIn.savedAt)}</p>
      <button type="button" name="remove" class="on-screen" @click=${remove}>${words.learners.remove}</button>
    </div>`;
}
