// Each learner's score, and the ways to take the scores away.
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { isolated } from '../../i18n/text.ts';
import { download } from '../../ui/download.ts';
import { fileName } from '../builder/file-name.ts';
import type { Assignment } from '../hand-in/format.ts';
import { answers } from './answers.ts';
import { CSV_FORMS, csvOf, USUAL_FORM, type CsvForm } from './csv.ts';
import { legend, marks } from './marks.ts';
import { counted, i18n, outOf, percent, timeOf, usersText, words } from './page.ts';
import type { Paper } from './paper.ts';
import { awaitsDecision, isCounted, type Entry } from './roll.ts';
import { COLUMNS, type Column, type State } from './state.ts';

const alphabet = new Intl.Collator(i18n.tag, { numeric: true });

const ORDERS: Record<Column, (one: Paper, other: Paper) => number> = {
  name: (one, other) => alphabet.compare(one.name, other.name),
  score: (one, other) => one.solved - other.solved,
  wrong: (one, other) => one.wrong - other.wrong,
  saved: (one, other) => one.time - other.time,
};

const sorted = ({ roll, view: { column, isDescending } }: State) =>
  [...roll.learners].sort(
    ({ content: one }, { content: other }) =>
      (isDescending ? -1 : 1) * ORDERS[column](one, other) || ORDERS.name(one, other),
  );

function heading(column: Column, state: State): unknown {
  const { view } = state;
  const isSorted = view.column === column;
  const sort = () => state.show({ column, isDescending: isSorted ? !view.isDescending : column !== 'name' });
  return html`<th scope="col" class=${column} aria-sort=${isSorted ? (view.isDescending ? 'descending' : 'ascending') : nothing}>
    <button type="button" name=${column} @click=${sort}>${words.learners.columns[column]}</button></th>`;
}

function row(entry: Entry, isDoubted: boolean, state: State): unknown {
  const { id, content: paper } = entry;
  const isOpen = state.opened.has(id);
  const { length } = paper.standings;
  return guard(
    [id, isOpen, isDoubted],
    () => html`<tr class="learner">
      <th scope="row"><div>
        <button type="button" aria-expanded=${isOpen} @click=${() => state.toggle(id)}>${usersText(paper.name)}</button>
        ${isDoubted ? html`<a href="#remarks">${words.learners.doubted}</a>` : nothing}${marks(paper.outcomes)}
      </div></th>
      <td class="score"><b>${percent(paper.solved, length)}</b> <span class="aside">${outOf(paper.solved, length)}</span></td>
      <td class="wrong">${counted(paper.wrong)}</td>
      <td class="saved aside">${timeOf(paper.handIn.savedAt)}</td>
    </tr>
    ${isOpen ? html`<tr class="answers"><td colspan=${COLUMNS.length}>${answers(entry, state)}</td></tr>` : nothing}`,
  );
}

function leftOutWarning({ roll }: State): unknown {
  const learners = [...new Set(roll.remarks.filter(awaitsDecision).map(({ file }) => file.content.name))];
  if (learners.length === 0) return nothing;
  return html`<p class="notice" id="csv-warning">${words.csv.leftOut(i18n.and(learners.map(isolated)))}
    <a href="#remarks">${words.remarks.title}</a></p>`;
}

function exports(assignment: Assignment, state: State): unknown {
  const form = state.view.csv ?? USUAL_FORM;
  const save = () =>
    download(
      `${fileName(assignment)}${form === 'moodle' ? '-moodle' : ''}.csv`,
      new Blob([csvOf(sorted(state), assignment, form)], { type: 'text/csv;charset=utf-8' }),
    );
  const choose = ({ target }: Event) => state.show({ csv: (target as HTMLSelectElement).value as CsvForm });
  const option = (each: CsvForm) =>
    html`<option value=${each} .selected=${each === form}>${words.csv.forms[each]}</option>`;
  return html`<div class="row exports on-screen">
    ${leftOutWarning(state)}
    <button type="button" class="primary" name="csv" aria-describedby="csv-warning" @click=${save}>${words.csv.download}</button>
    <button type="button" name="print" @click=${() => print()}>${words.print}</button>
    <select name="csv-form" aria-label=${words.csv.form} aria-describedby="csv-note" @change=${choose}>${CSV_FORMS.map(option)}</select>
    <p class="aside" id="csv-note">${form === 'moodle' ? words.csv.moodleNote : words.csv.note}</p>
  </div>`;
}

export function learnerTable(assignment: Assignment, state: State): unknown {
  const doubted = new Set(
    state.roll.remarks.flatMap((remark) => {
      if (isCounted(remark)) return remark.file.id;
      return remark.reason === 'same-name' ? remark.other.id : [];
    }),
  );
  return html`<section class="learners">
    <h2 id="learners">${words.learners.title}</h2>
    ${exports(assignment, state)} ${legend('marks')}
    <table aria-labelledby="learners">
      <thead><tr>${COLUMNS.map((column) => heading(column, state))}</tr></thead>
      <tbody>${sorted(state).map((entry) => row(entry, doubted.has(entry.id), state))}</tbody>
    </table>
  </section>`;
}
