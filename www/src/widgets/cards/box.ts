// The box, as far as it has been built, and the same cards' box under each rule.
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Hand } from '../../engine/cards.ts';
import type { Locale } from '../../i18n/locale.ts';
import {
  axisFor,
  boxMarks,
  labels,
  numberLine,
  rule,
  type Handle,
  type NumberLine,
  type Scale,
} from '../../ui/number-line/index.ts';
import { ruleName } from '../../ui/tool-rules.ts';
import { fieldsOf, type FieldName, type Game } from './game.ts';
import { CARDS_WORDS } from './words.ts';

const HEIGHT = 84;
const BOX_Y = 40;
/** The axis runs this far past the upper fence, so that its end does not give the fence away. */
const PAST_FENCE = 1.1;
/** For each rule's name and box, in px. */
const RULE_HEIGHT = 50;

function figure(line: NumberLine): TemplateResult {
  const words = CARDS_WORDS[line.i18n.language].value;
  return html`<figure>${numberLine(line)}
    <figcaption class="small">${words.axis} ${line.axis.far ? words.brokenAxis : nothing}</figcaption></figure>`;
}

export function boxLine(game: Game, i18n: Locale): TemplateResult {
  const words = CARDS_WORDS[i18n.language].value;
  const { hand, step, fields } = game;
  const [{ plot, outliers }] = hand.boxes;
  const axis = axisFor(hand.sorted, step === 'quartiles' ? 0 : plot.highFence * PAST_FENCE);
  const { q1, median, q3, lowWhisker, highWhisker } = fields;
  const box = {
    q1: q1.value,
    median: median.value,
    q3: q3.value,
    lowWhisker: lowWhisker.value,
    highWhisker: highWhisker.value,
  };
  const fences = [game.hasDone('fence') ? plot.lowFence : undefined, fields.fence.value].flatMap((value) =>
    value === undefined || value < 0 ? [] : { value, text: `${words.fence} ${i18n.number(value)}`, tone: 'warning' },
  );
  const grips: Partial<Record<FieldName, { label: string; waitsAt: number; tone?: string }>> = {
    q1: { label: 'Q1', waitsAt: 0 },
    median: { label: 'Q2', waitsAt: axis.to / 2 },
    q3: { label: 'Q3', waitsAt: axis.to },
    fence: { label: words.fence, waitsAt: plot.q3, tone: 'warning' },
    lowWhisker: { label: words.whisker, waitsAt: plot.q1 },
    highWhisker: { label: words.whisker, waitsAt: plot.q3 },
  };
  const handles = fieldsOf(step).flatMap((id): Handle[] => {
    const [grip, { value }] = [grips[id], fields[id]];
    if (!grip) return [];
    const place = {
      value: value ?? grip.waitsAt,
      isWaiting: value === undefined,
      text: value === undefined ? words.notPlaced : i18n.ms(value),
      stops: step === 'whiskers' ? [...hand.sorted, ...fences.map((fence) => fence.value)] : [],
    };
    return [{ ...grip, ...place, id, name: words.fields[id], step: 1, onMove: (ms) => game.place(id, ms) }];
  });
  const isMarked = (place: number) => step === 'outliers' && game.moves.includes(place + 1);
  const dots = hand.sorted.map((value, place) => ({ value, tone: isMarked(place) ? 'warning outlier' : '' }));
  const known = [...fieldsOf('quartiles'), 'fence' as const, ...fieldsOf('whiskers')].flatMap((name) =>
    fields[name].value === undefined ? [] : `${words.fields[name]}: ${i18n.ms(fields[name].value)}.`,
  );
  const beyond = game.hasDone('outliers') ? `${words.outliers}: ${i18n.and(outliers.map(i18n.ms))}.` : '';
  const marks = (scale: Scale) => [
    fences.map((fence) => rule(scale, { ...fence, tone: 'warning dashed' }, 16)),
    labels(scale, fences, 12),
    boxMarks(scale, box, BOX_Y),
  ];
  const summary = [words.axis, ...known, beyond].join(' ');
  return figure({ i18n, axis, summary, height: HEIGHT, dots, pileHeight: 26, marks, handles });
}

export function ruleBoxes({ sorted, boxes }: Hand, i18n: Locale): TemplateResult {
  const words = CARDS_WORDS[i18n.language].value;
  const { common, detective } = i18n.words;
  const marks = (scale: Scale) =>
    boxes.map(({ rule: id, plot, outliers }, row) => {
      const y = RULE_HEIGHT * row + 28;
      const ring = (ms: number) => svg`<circle class="dot warning outlier" cx=${scale.x(ms)} cy=${y} r="4" />`;
      const name = labels(scale, [{ value: boxes[0].plot.median, text: ruleName(id, i18n) }], y - 14);
      return [name, boxMarks(scale, plot, y, 'percentile', 18), outliers.map(ring)];
    });
  const row = ({ rule: id, plot, outliers }: (typeof boxes)[number]) => html`<tr data-rule=${id}>
    <th scope="row">${ruleName(id, i18n)}</th>
    ${[plot.q1, plot.median, plot.q3].map((ms) => html`<td>${i18n.number(ms)}</td>`)}
    <td>${i18n.and(outliers.map(i18n.number))}</td>
  </tr>`;
  const headings = [detective.rule, 'Q1', common.median, 'Q3', words.outliers];
  const height = RULE_HEIGHT * boxes.length + 20;
  return html`${figure({ i18n, axis: axisFor(sorted), summary: words.everyBox, height, dots: sorted, pileHeight: 26, marks })}
    <div class="scrolls" role="region" tabindex="0" aria-label=${words.steps.rules.title}><table>
      <thead><tr>${headings.map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
      <tbody>${boxes.map(row)}</tbody>
    </table></div>`;
}
