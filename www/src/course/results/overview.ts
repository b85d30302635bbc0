// The activity that is shown, and how the class did in it.
import { html, nothing, svg } from 'lit';
import { undirected } from '../../i18n/text.ts';
import { directionOfText } from '../builder/text.ts';
import type { Assignment } from '../hand-in/format.ts';
import { legend } from './marks.ts';
import { lessonOfKind } from './lessons.ts';
import type { NamedLesson } from './names.ts';
import { counted, i18n, names, outOf, percent, words } from './page.ts';
import { OUTCOMES, type Paper } from './paper.ts';
import { isCounted, type Activity } from './roll.ts';
import type { State } from './state.ts';
import { mistakesOf, outcomesIn, scoreCounts, type CommonMistake } from './tallies.ts';
import { activityName, differencesOf, exerciseTitle, settingsOf } from './titles.ts';

const MISTAKES_IN_VIEW = 6;
/** More columns than this have no room for a number under each. */
const LABELLED_COLUMNS = 13;

function activityChoice(state: State): unknown {
  const { roll } = state;
  if (roll.activities.length < 2) return nothing;
  const choose = ({ target }: Event) => state.show({ activity: (target as HTMLSelectElement).value });
  const option = (each: Activity) =>
    html`<option value=${each.id} .selected=${each === roll.shown}>${words.summary.option(activityName(each, roll), counted(each.entries.length))}</option>`;
  return html`<label class="choice on-screen">${words.summary.several}
    <select name="activity" @change=${choose}>${roll.activities.map(option)}</select></label>`;
}

function distribution(papers: Paper[], exercises: number): unknown {
  const counts = scoreCounts(papers, exercises);
  const most = Math.max(...counts);
  const every = counts.length > LABELLED_COLUMNS ? 5 : 1;
  const spoken = counts.flatMap((count, score) =>
    count ? words.summary.column(outOf(score, exercises), counted(count)) : [],
  );
  const column = (count: number, score: number) => {
    const [x, width, height] = [(100 * (score + 0.5)) / counts.length, 76 / counts.length, (64 * count) / most];
    return svg`<rect x="${x - width / 2}%" width="${width}%" y=${82 - height} height=${height} rx="2" />
      <text class="count" x="${x}%" y=${77 - height}>${count && (every === 1 || count === most) ? counted(count) : ''}</text>
      <text x="${x}%" y="98">${score % every === 0 ? counted(score) : ''}</text>`;
  };
  return html`<figure class="distribution">
    <svg role="img" aria-label=${spoken.join(' ')}>${counts.map(column)}<line x2="100%" y1="82" y2="82" /></svg>
    <figcaption>${words.summary.distribution}</figcaption>
  </figure>`;
}

export function summary(activity: Activity, papers: Paper[], state: State): unknown {
  const { assignment } = activity;
  const settings = new Set([...settingsOf(assignment), ...differencesOf(activity, state.roll)]);
  const { length } = assignment.exercises;
  const solved = papers.reduce((sum, paper) => sum + paper.solved, 0);
  const leftOut = state.roll.remarks.filter((remark) => !isCounted(remark)).length;
  const figure = (name: 'learners' | 'solved' | 'complete' | 'leftOut', value: unknown) =>
    html`<div data-figure=${name}><dt>${words.summary[name]}</dt><dd>${value}</dd></div>`;
  const figures = () => html`<div class="headline">
    <dl>
      ${figure('learners', counted(papers.length))}
      ${figure('solved', percent(solved, length * papers.length))}
      ${figure('complete', counted(papers.filter((paper) => paper.solved === length).length))}
      ${figure('leftOut', leftOut ? html`<a href="#remarks">${counted(leftOut)}</a>` : counted(0))}
    </dl>
    ${distribution(papers, length)}
  </div>`;
  return html`<section class="summary">
    ${activityChoice(state)}
    <h2><bdi dir=${directionOfText(assignment.title) ?? 'auto'}>${undirected(assignment.title)}</bdi></h2>
    <p class="aside">${[...settings].join(' ')}</p>
    ${papers.length > 0 ? figures() : nothing}
  </section>`;
}

/** The parts follow one another from the side where a line starts. */
function bar(parts: [string, number][], whole: number): unknown {
  let end = 0;
  const rects = parts.map(([name, count]) => {
    const width = (100 * count) / whole;
    return svg`<rect class=${name} x="${(end += width) - width}%" width="${width}%" height="100%" />`;
  });
  return html`<svg class="bar" aria-hidden="true">${rects}</svg>`;
}

function lessonLinks(lessons: (NamedLesson | undefined)[]): unknown {
  const links = names.lessons
    .filter((lesson) => lessons.includes(lesson))
    .map(({ id, title }, place) => html`${place > 0 ? words.comma : nothing}<a href="${id}.html">${title}</a>`);
  return html`${links.length > 1 ? words.lessons : words.lesson} ${links}`;
}

export function exerciseRates({ exercises }: Assignment, papers: Paper[]): unknown {
  const all = papers.length;
  const items = exercises.map(({ question }, place) => {
    const counts = outcomesIn(place, papers);
    const solved = counts.first + counts.later;
    return html`<li>
      <p class="line"><b>${counted(place + 1)}. ${exerciseTitle(question)}</b><strong>${percent(solved, all)}</strong></p>
      ${bar(
        OUTCOMES.map((outcome) => [outcome, counts[outcome]]),
        all,
      )}
      <p class="aside">${words.exercises.solved(outOf(solved, all), counted(counts.first), percent(counts.first, all))}
        ${counts.untried > 0 ? words.exercises.untried(counted(counts.untried)) : nothing}</p>
      <p class="aside">${lessonLinks([lessonOfKind(question.kind)])}</p>
    </li>`;
  });
  return html`<section class="rates"><h2>${words.exercises.title}</h2>${legend('swatch')}<ol>${items}</ol></section>`;
}

export function commonMistakes(papers: Paper[]): unknown {
  const mistakes = mistakesOf(papers);
  const item = ({ code, name, learners, places }: CommonMistake) => {
    const numbers = [...places.keys()].sort((one, other) => one - other).map((place) => counted(place + 1));
    return html`<li data-mistake=${code}>
      <p class="line"><b>${name.replace(/^\p{Ll}(?=\p{L})/u, (letter) => letter.toUpperCase())}</b><strong>${outOf(learners.size, papers.length)}</strong></p>
      ${bar([['missed', learners.size]], papers.length)}
      <p class="aside">${words.mistakes.where(i18n.and(numbers), numbers.length)} ${lessonLinks([...places.values()])}</p>
    </li>`;
  };
  const rest = mistakes.slice(MISTAKES_IN_VIEW);
  return html`<section class="mistakes">
    <h2>${words.mistakes.title}</h2>
    <p class="aside">${mistakes.length > 0 ? words.mistakes.how : words.mistakes.none}</p>
    <ol>${mistakes.slice(0, MISTAKES_IN_VIEW).map(item)}</ol>
    ${rest.length > 0 ? html`<details><summary>${words.mistakes.more(counted(rest.length))}</summary><ol>${rest.map(item)}</ol></details>` : nothing}
  </section>`;
}
