// The activity as a learner will see it.
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { directionOf, languageOf } from '../../i18n/languages.ts';
import { differs } from '../../ui/differs.ts';
import { rememberMissesIn } from '../../ui/missed-variants.ts';
import { all } from '../page.ts';
import type { Attributes } from '../markup.ts';
import { attributesOf, isExercise, type Activity, type Item } from './activity.ts';
import { whenFramesAreMeasured } from './frame-heights.ts';
import { hasOwnData } from './own-data/item.ts';
import { words } from './page.ts';
import type { State } from './state.ts';
import { textBlock } from './text.ts';
import './themed.ts';

/** Long enough for a new element to reach its height. */
const SETTLING_MS = 800;

const shown = new Map<string, { element: HTMLElement; attributes: Attributes }>();
let followed: string | undefined;
let triedRules: Activity['rules'];

/** As for another learner: numbers that were spent in the preview count again. */
function forgetAnswers({ items }: Activity): void {
  rememberMissesIn(Object.assign(new Map<string, number>(), { isLasting: false }));
  for (const { id } of items.filter(isExercise)) shown.delete(id);
}

/** Otherwise the pane would jump at each keystroke. */
function holdHeight(block: HTMLElement): void {
  const minHeight = `${block.offsetHeight}px`;
  block.animate({ minHeight: [minHeight, minHeight] }, SETTLING_MS);
}

/** Learners get a fresh element, so any change of attributes makes one here. Until then, what was tried in it stays. */
function widgetOf(item: Item, state: State): HTMLElement {
  const [old, tag, attributes] = [shown.get(item.id), `latency-${item.widget}`, attributesOf(item, state.activity)];
  if (old?.element.localName === tag && !differs(attributes, old.attributes)) return old.element;
  if (old?.element.parentElement) holdHeight(old.element.parentElement);
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  shown.set(item.id, { element, attributes });
  return element;
}

/** It speaks to the instructor, so it keeps the page's language. */
const placeholder = (text: string) =>
  html`<p class="empty" lang=${document.documentElement.lang} dir=${document.dir}>${text}</p>`;

/** The element would show other numbers than the instructor's. */
const lacksData = (item: Item, { readings }: State) => hasOwnData(item) && readings.of(item, 'values').problem;

/** Brings a newly opened item into the pane, where the pane scrolls by itself. */
export function followOpenItem({ view: { open }, activity: { items } }: State): void {
  const [pane] = all('.sheet');
  const block = open !== followed && all('.sheet > .block')[items.findIndex(({ id }) => id === open)];
  followed = open;
  if (pane && block) setTimeout(() => pane.scrollTo({ top: block.offsetTop - 16 }), 150);
}

export function preview(state: State): unknown {
  const { lang, title, introduction, items, rules, theme } = state.activity;
  whenFramesAreMeasured(state.redraw);
  if (differs(rules, triedRules)) forgetAnswers(state.activity);
  triedRules = structuredClone(rules);
  const restart = () => {
    forgetAnswers(state.activity);
    state.redraw();
  };
  const restartButton = html`<button type="button" name="restart" @click=${restart}>${words.rules.restart}</button>`;
  for (const id of shown.keys()) if (!items.some((item) => item.id === id)) shown.delete(id);
  const block = (item: Item) =>
    html`<div class=${isExercise(item) ? 'block boxed' : 'block'}>${unsafeHTML(textBlock('p', item.note))}${lacksData(item, state) ? placeholder(words.ownExercises.awaitsData) : widgetOf(item, state)}</div>`;
  return html`<section class="preview" aria-labelledby="preview">
    <h2 id="preview">${words.preview}</h2>
    <p class="remark">${words.previewNote} ${rules?.tries && items.some(isExercise) ? restartButton : nothing}</p>
    <latency-themed theme=${theme ?? nothing}><div class="sheet" tabindex="0" lang=${lang} dir=${directionOf(languageOf(lang) ?? 'en')}>
      ${unsafeHTML(textBlock('h3', title) + textBlock('p', introduction))}${repeat(items, ({ id }) => id, block)}
      ${items.length ? nothing : placeholder(words.empty)}
    </div></latency-themed>
  </section>`;
}
