// What a query gave, in words.
import type { QueryAnswer, QueryRow } from '../../engine/live.ts';
import type { Locale } from '../../i18n/locale.ts';
import { dataTable } from '../../ui/chart/table.ts';
import { problem, quoted } from '../../ui/notice.ts';
import { liveWords } from './words.ts';

const seriesName = ({ __name__ = '', ...labels }: Record<string, string>) =>
  `${__name__}{${Object.entries(labels)
    .map(([name, value]) => `${name}="${value}"`)
    .join(', ')}}`;

/** The figure as Prometheus would give it, and then as the charts do where that differs. */
function amount({ value, unit, charted }: QueryRow, i18n: Locale): string {
  if (!Number.isFinite(value)) return i18n.ltr(String(value));
  const { units, perSecond } = liveWords(i18n).query;
  const percent = i18n.words.report.amounts.errorRate;
  const figure = i18n.rounded(value, Number.isInteger(value) ? 0 : 4);
  if (!unit) return i18n.ltr(figure);
  const { quantity, isPerSecond } = unit;
  if (quantity === 'ratio') return `${i18n.ltr(figure)} (${percent(i18n.figure(charted))})`;
  const text = quantity === 'percent' ? percent(figure) : `${i18n.ltr(figure)}\u00a0${units[quantity]}`;
  return isPerSecond ? perSecond(text) : charted === null ? text : `${text} (${i18n.ms(charted)})`;
}

export function answerTable(rows: QueryRow[], at: number, i18n: Locale): unknown {
  const { query, second } = liveWords(i18n);
  const cells = rows.map((row) => [i18n.ltr(seriesName(row.labels)), amount(row, i18n)]);
  return rows.length ? dataTable([[query.series, second(i18n.number(at))], ...cells]) : query.none;
}

export function noSuchMetric({ name, nearest }: QueryAnswer & { kind: 'no-such-metric' }, i18n: Locale): unknown {
  const { query } = liveWords(i18n);
  const sentence = query.noSuchMetric(quoted(name, i18n));
  return problem(nearest ? `${sentence} ${query.nearest(quoted(nearest, i18n))}` : sentence);
}
