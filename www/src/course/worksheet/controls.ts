// The form above the pages.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { isolated } from '../../i18n/text.ts';
import { differs } from '../../ui/differs.ts';
import { checkbox, menu, tabs } from '../builder/controls.ts';
import { counted, words as course } from '../page.ts';
import type { Desk, View } from './desk.ts';
import { printedOn } from './set-list.ts';
import type { Stack } from './stack.ts';
import { activitySubject, courseSubjects, isCodeFor, type Subject } from './subjects.ts';
import { LETTERS, markOf } from './versions.ts';
import { language, SET_WORDS, titleOf } from './words.ts';

const COUNTS = Object.fromEntries(LETTERS.map((_, index) => [index + 1, counted(index + 1)]));

/** False for a set of an earlier edition, or of an activity that has changed since. */
function isUpToDate({ subject, view, draft }: Desk): boolean {
  if (subject.activity) return !differs(subject.activity, draft.activity);
  return courseSubjects().some((each) => isCodeFor(view.set.code, each));
}

function subjectMenu(desk: Desk): unknown {
  const words = SET_WORDS[language].value;
  const { activity } = desk.draft;
  const subjects = [...(activity ? [activitySubject(activity)] : []), ...courseSubjects()];
  const chosen = isUpToDate(desk) ? desk.subject.id : '';
  const textOf = (subject: Subject) => {
    const title = titleOf(subject);
    if (subject.activity) return words.yourActivity(isolated(title));
    if (subject.id === 'course') return words.wholeCourse;
    return subject.id in course.parts ? words.wholePart(title) : `\u2003${title}`;
  };
  const option = (id: string, text: string) =>
    html`<option value=${id} .selected=${live(id === chosen)}>${text}</option>`;
  const choose = ({ target }: Event) => {
    const subject = subjects.find(({ id }) => id === (target as HTMLSelectElement).value);
    if (subject) desk.choose(subject);
  };
  return html`<div class="field"><label><span>${words.subject}</span>
    <select name="subject" @change=${choose}>
      ${chosen ? nothing : option('', words.asItWas(isolated(titleOf(desk.subject))))}
      ${subjects.map((subject) => option(subject.id, textOf(subject)))}
    </select>
  </label></div>`;
}

function notices(desk: Desk, stack?: Stack): unknown {
  const words = SET_WORDS[language].value;
  const { trouble } = desk.sets;
  const repeats = [...(stack?.repeats ?? [])].sort((a, b) => a - b).map(counted);
  const texts = [
    trouble && words.troubles[trouble],
    stack?.state === 'failed' && words.failed,
    desk.draft.isAskedFor && !desk.draft.activity && words.noActivity,
    !isUpToDate(desk) && words.changed,
    desk.subject.activity?.hasMore && words.onlyExercises,
    repeats.length > 0 && words.repeats(new Intl.ListFormat(language).format(repeats)),
  ];
  return html`<div role="status">${texts.map((text) => (text ? html`<p class="notice">${text}</p>` : nothing))}</div>`;
}

export function controls(desk: Desk, stack: Stack | undefined, print: (shows: View['shows']) => unknown): unknown {
  const words = SET_WORDS[language].value;
  const { view, printed } = desk;
  const { set } = view;
  const printButton = (shows: View['shows']) =>
    html`<button type="button" class="primary" name="print-${shows}" @click=${() => print(shows)}>${words.print[shows]}</button>`;
  return html`<div class="choices">
      ${subjectMenu(desk)}
      ${menu('versions', words.versions, COUNTS, String(set.versions), (count) => desk.change({ set: { ...set, versions: Number(count) } }))}
    </div>
    <p class="remark">${words.ownActivity} <a href="builder.html">${course.builderLink}</a></p>
    <div class="set">
      <p role="status"><b>${words.set(markOf(set.code))}</b> <span class="remark">${printed ? printedOn(printed) : words.notPrinted}</span></p>
      <button type="button" name="new-set" @click=${() => desk.renew()}>${words.newSet}</button>
    </div>
    ${notices(desk, stack)}
    ${checkbox(words.withSolutions, view.hasSolutions, (hasSolutions) => desk.change({ hasSolutions }))}
    <div class="actions">
      ${printButton('sheets')}${printButton('key')}
      ${stack?.state === 'preparing' ? html`<label class="remark">${words.preparing} <progress .value=${stack.progress}></progress></label>` : nothing}
    </div>
    ${set.versions > 1 ? html`<p class="remark">${words.oneSide}</p>` : nothing}`;
}

export function previewTabs(desk: Desk): unknown {
  const { preview, sheets, key } = SET_WORDS[language].value;
  return html`<b aria-hidden="true">${preview}</b>${tabs('shows', preview, { sheets, key }, desk.view.shows, (shows) => desk.change({ shows }))}`;
}
