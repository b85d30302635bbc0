// The first two steps: where to begin, and what the activity holds.
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { languageOf, LANGUAGES } from '../../i18n/languages.ts';
import { all } from '../page.ts';
import { LONGEST_TITLE } from '../scorm/package.ts';
import type { Item } from './activity.ts';
import { menu, textField } from './controls.ts';
import { iconOf } from './icons.ts';
import { locale, nameOf, words } from './page.ts';
import { palette } from './palette.ts';
import { settingsOf } from './settings.ts';
import { STARTERS } from './starters.ts';
import type { State } from './state.ts';

/** One tag for each way of writing numbers, shown by a sample. A tag in use wins over its look-alike. */
function languageOptions(current: string): Record<string, string> {
  const labelOf = (tag: string) =>
    `${LANGUAGES[languageOf(tag) ?? 'en'].name} · \u2066${new Intl.NumberFormat(tag).format(12.5)}\u2069`;
  const tags = [...Object.values(LANGUAGES).flatMap(({ notations }) => notations), locale, current];
  return Object.fromEntries([...new Map(tags.map((tag) => [labelOf(tag), tag]))].map(([label, tag]) => [tag, label]));
}

/** After the control that had the focus has moved or gone. */
const focusOn = (selector: string) => all(selector)[0]?.focus();

function row(item: Item, index: number, state: State): unknown {
  const [name, isOpen] = [nameOf(item), state.open === item];
  const toggle = () => {
    state.open = isOpen ? undefined : item;
    state.redraw();
  };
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
    focusOn('.news button');
  };
  return html`<li class=${state.hasProblem(item) ? 'faulty' : ''}>
    <div class="summary">
      <button type="button" class="name" aria-expanded=${isOpen} @click=${toggle}>${iconOf(item)}<b>${name}</b></button>
      ${tool('up', '↑', move(-1), index > 0)}${tool('down', '↓', move(1), index < state.activity.items.length - 1)}
      ${tool('remove', '×', remove)}
    </div>
    ${isOpen ? settingsOf(item, state) : nothing}
  </li>`;
}

export function editor(state: State): unknown {
  const { activity } = state;
  const set = (name: 'title' | 'introduction' | 'lang') => (text: string) =>
    state.change(() => (activity[name] = text));
  const undo = () => {
    state.undo();
    focusOn('.items .name');
  };
  const starters = STARTERS.map(
    (id) => html`<button type="button" @click=${() => state.start(id)}>${words.starters[id][0]}</button>`,
  );
  return html`<section>
      <h2>${words.steps.start}</h2>
      <div class="starters">${starters}</div>
    </section>
    <section class="form">
      <h2>${words.steps.edit}</h2>
      ${textField({ name: 'title', label: words.activityTitle, text: activity.title, maxLength: LONGEST_TITLE, onInput: set('title') })}
      ${textField({ name: 'introduction', label: words.instructions, text: activity.introduction, rows: 2, onInput: set('introduction') })}
      ${menu('lang', words.language, languageOptions(activity.lang), activity.lang, set('lang'))}
      <ol class="items">${repeat(
        activity.items,
        (item) => item,
        (item, index) => row(item, index, state),
      )}</ol>
      <div class="news">
        <p role="status">${state.news}</p>
        ${state.before ? html`<button type="button" @click=${undo}>${words.undo}</button>` : nothing}
      </div>
      ${palette(state)}
    </section>`;
}
