// A compact exercise with all that it may come to say laid over itself, so that the builder can measure a frame for it.
import { html, nothing } from 'lit';
import { markingOf, stepsOf } from '../../engine/exercise.ts';
import type { Answer } from '../../engine/private.ts';
import { define } from '../../ui/define.ts';
import { MOST_MISSES } from '../../ui/missed-variants.ts';
import { notice, problem } from '../../ui/notice.ts';
import { sheets } from '../../ui/styles.ts';
import type { Board } from './drawn/index.ts';
import { ExerciseElement } from './exercise.ts';
import { hint, triesLeft } from './feedback.ts';
import type { Form } from './fields.ts';
import { paneSwitch, solutionPane, stepsPane } from './panes.ts';
import css from './specimen.css';

const tallest = (contents: unknown[]) =>
  html`<div class="tallest">${contents.map((content) => html`<div class="stack">${content}</div>`)}</div>`;

/** What each option of a choice is told. */
function codesOf(answer: Answer, { attempt: { question, variant }, i18n }: Form): string[] {
  const right = Object.fromEntries(
    variant.answers.map(({ name, right }) => [name, typeof right === 'number' ? i18n.typed(right) : String(right)]),
  );
  const place = variant.answers.indexOf(answer);
  return answer.options.flatMap(
    (option) => markingOf(question, { ...right, [answer.name]: option }, i18n.notation).marks[place] ?? [],
  );
}

/** Every answer is missed, in its wordiest way. */
function longestReasons(form: Form): unknown {
  const { attempt, wording, i18n } = form;
  const { answers } = attempt.variant;
  const ofChoices = answers.map((answer) => codesOf(answer, form));
  const ofFigures = Object.keys(wording.words.mistakes).filter((code) => !ofChoices.flat().includes(code));
  return answers.map((answer, place) => {
    const about = answers.length > 1 ? html`<b>${wording.label(answer)}</b><br />` : nothing;
    const codes = answer.options.length ? (ofChoices[place] ?? []) : [...ofFigures, 'wrong-unit'];
    const texts = [...codes, 'unreadable'].map((code) => wording.feedback(answer, code));
    // An answer that is judged together with the others has one reason for them all.
    const isJudgedTogether = attempt.kind === 'shape-the-data' && place > 0;
    return tallest(
      (isJudgedTogether ? [i18n.exerciseWords.mistakes.unreadable] : texts).map((text) => problem([about, text])),
    );
  });
}

function markedSteps(form: Form): unknown {
  const { attempt, wording, i18n } = form;
  const steps = stepsOf(attempt.question, {}, i18n.notation);
  if (!steps) return nothing;
  const { marks, slips } = i18n.exerciseWords.steps;
  const told = steps.steps.flatMap(({ name }) => Object.values(slips[name]));
  return [
    stepsPane(form, steps),
    steps.steps.slice(1).map(() => html`<p class="mark">&#8627; ${marks.follows}</p>`),
    tallest(told.map((text) => html`<p class="mark">&#10007; ${wording.text(text)}</p>`)),
  ];
}

function longestStanding({ attempt, i18n }: Form): unknown {
  const { spent, tries } = i18n.exerciseWords;
  const unexplained = attempt.hasChoices ? spent.choiceOrMisses : spent.misses;
  const whys = attempt.withholdsSolution ? [unexplained(i18n.number(MOST_MISSES))] : [spent.solution, spent.choice];
  const next = attempt.tries.areLimited ? spent.saveTries : spent.next;
  return tallest([
    ...whys.map((why) => html`<p class="spent">${why} ${next}</p>`),
    attempt.tries.areLimited ? notice(tries.gone) : nothing,
  ]);
}

class Specimen extends ExerciseElement {
  static override styles = [ExerciseElement.styles, sheets(css)];

  protected override controls(form: Form, board: Board): unknown {
    const { rules } = form.attempt.tries;
    const { check, another, freshNumbers } = form.i18n.exerciseWords;
    const { undo, redo } = form.i18n.words.keeping;
    const buttons = (label: string) =>
      html`<div class="row"><button>${check}</button><button>${label}</button>
        <span class="history"><button>${undo}</button><button>${redo}</button></span></div>`;
    const hasHelp = rules.hint !== 'never';
    return [
      rules.hint === '0' ? hint(form) : nothing,
      triesLeft(form),
      tallest([buttons(another), buttons(freshNumbers)]),
      paneSwitch(['feedback', 'steps', 'solution'], 'feedback', () => {}, form),
      tallest([
        [longestStanding(form), longestReasons(form), hasHelp && rules.hint !== '0' ? hint(form) : nothing],
        hasHelp ? markedSteps(form) : nothing,
        rules.solution === 'never' ? nothing : [longestStanding(form), solutionPane(form, board)],
      ]),
    ];
  }
}

define('latency-specimen', Specimen);
