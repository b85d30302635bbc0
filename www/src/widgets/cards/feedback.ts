// What a checked step is told: the slip by name, or what the right answer shows.
import { html, nothing } from 'lit';
import type { CardMiss, CardStep, Hand } from '../../engine/cards.ts';
import type { Locale } from '../../i18n/locale.ts';
import { formula } from '../../ui/controls.ts';
import { ruleName } from '../../ui/tool-rules.ts';
import { fieldsOf, type Game } from './game.ts';
import { QUARTILE_LABELS } from './row.ts';
import { CARDS_WORDS } from './words.ts';

function slipText({ slip }: CardMiss, { fenceReach }: Hand, i18n: Locale): string {
  const { slips } = CARDS_WORDS[i18n.language].value;
  const { number } = i18n;
  switch (slip.code) {
    case 'out-of-order':
      return slips[slip.code](number(slip.first), number(slip.second));
    case 'uneven':
    case 'no-middle-gap':
      return slips[slip.code](number(slip.before), number(slip.after));
    case 'other-convention':
      return slips[slip.code](i18n.words.common.quote(ruleName(slip.rule, i18n)));
    case 'inside-fences':
    case 'on-fence':
      return slips[slip.code](number(slip.value));
    case 'one-range':
    case 'scaled-quartile':
    case 'not-fence':
      return slips[slip.code](number(fenceReach));
    default:
      return slips[slip.code];
  }
}

/** A sentence, and the sums behind it. */
function lessonOf(step: CardStep, hand: Hand, i18n: Locale): [sentence: string, ...sums: string[]] {
  const { right } = CARDS_WORDS[i18n.language].value;
  const { number, and } = i18n;
  const [{ plot, outliers }] = hand.boxes;
  switch (step) {
    case 'halve':
      return [Number.isInteger(hand.cuts[1].position) ? right.oddHalves : right.evenHalves];
    case 'quartiles':
      return [
        right.quartiles(and(hand.lengths.map(number))),
        ...hand.cuts.map(({ position, lower, upper, value }, quartile) => {
          const mean = Number.isInteger(position) ? '' : `(${number(lower)} + ${number(upper)}) / ${number(2)} = `;
          return `${QUARTILE_LABELS[quartile]} = ${mean}${number(value)}`;
        }),
      ];
    case 'fence': {
      const reach = `${number(hand.fenceReach)} × ${number(plot.interquartileRange)}`;
      return [
        plot.lowFence < 0 ? right.fenceBelowZero : right.fence,
        `${number(plot.q3)} − ${number(plot.q1)} = ${number(plot.interquartileRange)}`,
        `${number(plot.q3)} + ${reach} = ${number(plot.highFence)}`,
        `${number(plot.q1)} − ${reach} = ${number(plot.lowFence)}`,
      ];
    }
    case 'outliers':
      return [(plot.highOutliers ? right.slowOutlier : right.fastOutlier)(and(outliers.map(number)))];
    default:
      return [right[step]];
  }
}

export function feedback({ miss, step, hand }: Game, i18n: Locale): unknown {
  if (miss === undefined || step === 'rules') return nothing;
  const words = CARDS_WORDS[i18n.language].value;
  if (miss === null) {
    const [sentence, ...sums] = lessonOf(step, hand, i18n);
    return html`<div class="notice right"><p><b class="good">&check;</b> ${sentence}</p>
      ${sums.length ? formula(sums.join('\n')) : nothing}</div>`;
  }
  const names =
    step === 'quarter' ? [words.cuts.lower, words.cuts.upper] : fieldsOf(step).map((id) => words.fields[id]);
  const name = names[miss.answer];
  return html`<div class="notice problem" data-slip=${miss.slip.code}>
    <p><b class="warning">&cross;</b> ${name ? html`<b>${name}.</b>` : nothing} ${slipText(miss, hand, i18n)}</p></div>`;
}
