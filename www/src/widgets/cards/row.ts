// The sorted cards, and the cuts through their row.
import { html, type TemplateResult } from 'lit';
import type { Locale } from '../../i18n/locale.ts';
import { labels, numberLine, rule, type Handle, type Scale } from '../../ui/number-line/index.ts';
import type { Game } from './game.ts';
import { CARDS_WORDS } from './words.ts';

export const QUARTILE_LABELS = ['Q1', 'Q2', 'Q3'] as const;

/** From the top of the cuts' labels to the axis, in px. The style sheet puts the cards inside it. */
const HEIGHT = 84;
const LABEL_ROOM = 16;

function cutHandles(game: Game, i18n: Locale): Handle[] {
  const words = CARDS_WORDS[i18n.language].value;
  const { moves, hand, step } = game;
  const names = { halve: [words.cuts.middle], quarter: [words.cuts.lower, words.cuts.upper] }[step as string] ?? [];
  const cardAt = (position: number) => i18n.number(hand.sorted[position - 1] ?? 0);
  return names.map((name, answer) => {
    const value = moves[answer] ?? 1;
    const [before, after] = [cardAt(Math.floor(value)), cardAt(Math.ceil(value))];
    return {
      id: `cut-${answer + 1}`,
      name,
      label: '✂\ufe0e',
      value,
      text: Number.isInteger(value) ? words.cuts.on(before, i18n.number(value)) : words.cuts.between(before, after),
      step: 0.5,
      min: 1,
      max: hand.sorted.length,
      onMove: (to) => game.move(names.map((_, each) => (each === answer ? to : (moves[each] ?? 1)))),
    };
  });
}

export function cutRow(game: Game, i18n: Locale): TemplateResult {
  const words = CARDS_WORDS[i18n.language].value;
  const { sorted, cuts } = game.hand;
  const handles = cutHandles(game, i18n);
  const made = cuts
    .map(({ position }, quartile) => ({ value: position, text: QUARTILE_LABELS[quartile] ?? '', tone: 'percentile' }))
    .filter((_, quartile) => game.hasDone(quartile === 1 ? 'halve' : 'quarter'));
  const all = [...made, ...handles].map(({ value }) => value);
  const positions = sorted.map((_, place) => place + 1);
  const isChoosing = game.step === 'outliers';

  const card = (ms: number, place: number) => {
    const position = place + 1;
    const classes = `card ${all.includes(position) ? 'cut' : ''}`;
    if (!isChoosing) return html`<span class=${classes}>${i18n.number(ms)}</span>`;
    const isChosen = game.moves.includes(position);
    const toggle = () =>
      game.move(isChosen ? game.moves.filter((each) => each !== position) : [...game.moves, position]);
    return html`<button type="button" class=${classes} aria-pressed=${isChosen} @click=${toggle}>${i18n.number(ms)}</button>`;
  };
  const marks = (scale: Scale) => [
    all.map((value) => rule(scale, { value, tone: 'percentile' }, LABEL_ROOM)),
    labels(scale, made, LABEL_ROOM - 4),
  ];
  const madeAt = made.map(({ value, text }) => words.cuts.at(i18n.ltr(text), i18n.number(value)));
  const summary = [words.positions, ...madeAt].join(' ');
  const axis = { from: 0.5, to: sorted.length + 0.5 };
  return html`<div class="cut-row">
    <div class="cards" dir="ltr" role="group" aria-label=${words.row}>${sorted.map(card)}</div>
    ${numberLine({ i18n, axis, summary, height: HEIGHT, ticks: positions, marks, handles })}
  </div>`;
}
