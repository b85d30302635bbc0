// The first two steps: where to begin, and what the activity holds.
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { WIDGET_WORDS } from '../../i18n/catalogues.ts';
import { languageOf, LANGUAGES } from '../../i18n/languages.ts';
import { all } from '../page.ts';
import { LONGEST_TITLE } from '../scorm/package.ts';
import { openButton, openRefusal } from './activity-file-controls.ts';
import type { Item } from './activity.ts';
import { menu, textField } from './controls.ts';
import { iconOf } from './icons.ts';
import { language, locale, nameOf, words } from './page.ts';
import { palette } from './palette.ts';
import { rulesForm } from './rules-form.ts';
import { settingsOf } from './settings.ts';
import { setLanguage, STARTERS } from './starters.ts';
import type { State } from './state.ts';

/** One tag for each way of writing numbers, shown by a sample. A tag in use wins over its look-alike. */
function languageOptions(current: string): Record<string, string> {
  const labelOf = (tag: string) =>
    `${LANGUAGES[languageOf(tag) ?? 'en'].name} · \u2066${new Intl.NumberFormat(tag).format(12.5)}\u2069`;
  const tags = [...Object.values(LANGUAGES).flatMap(({ notations }) => notations), locale, current];
  return Object.fromEntries([...new Map(tags.map((tag) => [labelOf(tag), tag]))].map(([label, tag]) => [tag, label]));
}

/** The second click of a double click would land on whatever took the place of what the first one removed. */
function ignoreSecondClick(): void {
  const ignore = (event: MouseEvent) => {
    if (event.detail < 2) return removeEventListener('click', ignore, true);
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('click', ignore, true);
}

function row(item: Item, index: number, state: State): unknown {
  const [name, isOpen] = [nameOf(item), state.view.open === item.id];
  const toggle = () => state.refresh({ open: isOpen ? undefined : item.id });
  const tool = (action: keyof typeof words.tools, sign: string, run: (event: Event) => void, isPossible = true) =>
    html`<button type="button" class="tool" title=${words.tools[action]} aria-label="${words.tools[action]}: ${name}"
      aria-disabled=${!isPossible} @click=${run}>${sign}</button>`;
  const move = (by: number) => (event: Event) => {
    const button = event.currentTarget as HTMLElement;
    state.move(item, by);
    button.focus();
  };
  const remove = () => {
    state.remove(item);
    ignoreSecondClick();
    all('.news [name=undo]')[0]?.focus();
  };
  return html`<li class=${state.readings.hasProblem(item) ? 'faulty' : ''}>
    <div class="summary">
      <button type="button" class="name" aria-expanded=${isOpen} @click=${toggle}>${iconOf(item)}<b>${name}</b></button>
      ${tool('up', '↑', move(-1), index > 0)}${tool('down', '↓', move(1), index < state.activity.items.length - 1)}
      ${tool('remove', '×', remove)}
    </div>
    ${isOpen ? settingsOf(item, state) : nothing}
  </li>`;
}

function wayBack(state: State): unknown {
  if (!state.draft.now.earlier) return nothing;
  const goBack = () => {
    state.returnToEarlier();
    ignoreSecondClick();
    all('.items')[0]?.focus({ preventScroll: true });
  };
  return html`<button type="button" name="earlier" @click=${goBack}>${words.earlier}</button>`;
}

export function editor(state: State): unknown {
  const { activity } = state;
  const set = (name: 'title' | 'introduction') => (text: string, replaces: boolean) =>
    state.change((draft) => (draft.activity[name] = text), replaces);
  const chooseLanguage = (tag: string) => state.change((draft) => setLanguage(draft.activity, tag));
  const starters = STARTERS.map(
    (id) => html`<button type="button" @click=${() => state.start(id)}>${words.starters[id][0]}</button>`,
  );
  return html`<section>
      <h2>${words.steps.start}</h2>
      <div class="starters">${starters}${wayBack(state)}${openButton(state)}</div>
      ${openRefusal(state)}
    </section>
    <section class="form">
      <h2>${words.steps.edit}</h2>
      ${textField({ name: 'title', label: words.activityTitle, text: activity.title, maxLength: LONGEST_TITLE, onInput: set('title') })}
      ${textField({ name: 'introduction', label: words.instructions, text: activity.introduction, rows: 2, onInput: set('introduction') })}
      ${menu('lang', words.language, languageOptions(activity.lang), activity.lang, chooseLanguage)}
      <ol class="items" tabindex="-1">${repeat(
        activity.items,
        ({ id }) => id,
        (item, index) => row(item, index, state),
      )}</ol>
      <div class="news">
        <p role="status">${state.news}</p>
        ${state.draft.history.buttons(WIDGET_WORDS[language].value.keeping)}
      </div>
      ${palette(state)}
      ${rulesForm(state)}
    </section>`;
}
