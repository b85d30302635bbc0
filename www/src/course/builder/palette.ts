// What can be added to the activity.
import { html } from 'lit';
import { item, type Item } from './activity.ts';
import { tabs } from './controls.ts';
import { iconOf } from './icons.ts';
import { OWN_KINDS, ownExercise, type OwnKind } from './own-data/item.ts';
import { kindNameOf, names, words } from './page.ts';
import { anotherSeed, exercise } from './starters.ts';
import type { State } from './state.ts';
import { CHARTS } from '../../ui/data-choices.ts';

const kindsOf = (exercises: { kind: string }[]) => [...new Set(exercises.map(({ kind }) => kind))];

export function palette(state: State): unknown {
  const add = (added: Item, { detail, currentTarget }: MouseEvent) => {
    state.add(added);
    // The new item's form opens above the card, which has the focus if a key pressed it.
    if (detail === 0) (currentTarget as HTMLElement).scrollIntoView({ block: 'nearest' });
  };
  const card = (make: () => Item, about = '', look = '') =>
    html`<button type="button" class="card ${look}" @click=${(click: MouseEvent) => add(make(), click)}>
      ${iconOf(make())}<span><b>${kindNameOf(make())}</b> <small>${about}</small></span>
    </button>`;
  const ownCard = (kind: OwnKind) =>
    card(() => ownExercise(kind, state.activity.items), words.ownExercises.about[kind], 'own');
  const widgets = Object.keys(words.widgets) as (keyof typeof words.widgets)[];
  const shelves = {
    charts: () => CHARTS.map((chart) => card(() => item('chart', { chart }), names.chartDescriptions[chart])),
    widgets: () => widgets.map((widget) => card(() => item(widget), words.widgets[widget][1])),
    exercises: () => [
      html`<h4>${words.ownExercises.group}</h4>${OWN_KINDS.map(ownCard)}`,
      names.lessons.map(
        ({ title, exercises }) =>
          html`<h4>${title}</h4>${kindsOf(exercises).map((kind) => card(() => exercise(kind, anotherSeed(0))))}`,
      ),
    ],
  };
  const { shelf } = state.view;
  const show = (chosen: typeof shelf) => state.refresh({ shelf: chosen });
  return html`<h3>${words.add}</h3>
    ${tabs('shelf', words.add, words.shelves, shelf, show)}
    <div class="cards">${shelves[shelf]()}</div>`;
}
