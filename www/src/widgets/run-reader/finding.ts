import type { RunFinding } from '../../engine/private.ts';
import { BUSY_FROM, type TallyForm } from '../../engine/run-reader.ts';
import type { Locale } from '../../i18n/locale.ts';
import { isolated, undirected } from '../../i18n/text.ts';
import { verdictOf, type VerdictText } from '../../ui/verdicts.ts';
import { readerWords } from './words.ts';

export const NOTES = ['window', 'environment', 'tool'] as const;

/** What a finding must say and no count can. */
export interface Circumstances extends Record<(typeof NOTES)[number], string> {
  side: 'client' | 'server';
  population: 'ok' | 'all';
}

export function bottleneckText({ bottleneck, evidence }: RunFinding, i18n: Locale): string {
  const reader = readerWords(i18n);
  const { report } = i18n.words;
  const figure = i18n.number(bottleneck === 'notFound' ? BUSY_FROM : evidence);
  return reader.limits[bottleneck](bottleneck === 'poolQueue' ? figure : report.amounts.errorRate(figure));
}

/** A figure that a summary would lack is here a field left blank, and only the median can be. */
export const verdictsOf = ({ targets }: RunFinding, i18n: Locale): VerdictText[] =>
  targets.map((target) => ({
    ...verdictOf(target, i18n),
    ...(target.reason === 'not-printed' && { detail: readerWords(i18n).noMedian }),
  }));

/** Plain text for a report, a part to a line. */
export function findingLines(finding: RunFinding, tally: TallyForm, given: Circumstances, i18n: Locale): string[] {
  const reader = readerWords(i18n);
  const { common, files, report } = i18n.words;
  const { amounts } = report;
  const { rates, offered } = finding;
  const median = tally.median === undefined ? '' : i18n.ms(tally.median);
  const note = (text: string) => (i18n.dir === 'rtl' && text ? isolated(text) : undirected(text)) || reader.notStated;
  return [
    reader.load(
      i18n.number(tally.sent ?? 0),
      i18n.number(tally.seconds ?? 0),
      amounts.throughput(i18n.figure(offered)),
    ),
    reader.result(amounts.throughput(i18n.figure(rates.throughput)), amounts.errorRate(i18n.figure(rates.errorRate))),
    median && `${common.median}: ${median} (${files.populations[given.population].toLowerCase()}).`,
    ...verdictsOf(finding, i18n).map(({ goal, outcome, detail }) => `${goal}: ${outcome.toLowerCase()}. ${detail}`),
    finding.offeredTooLittle ? reader.offeredTooLittle : '',
    bottleneckText(finding, i18n),
    [
      ...NOTES.map((name) => `${reader.notes[name]}: ${note(given[name].trim())}.`),
      `${reader.side}: ${reader.sides[given.side].toLowerCase()}.`,
    ].join(' '),
  ].filter(Boolean);
}
