// A comparison in a sentence, and what to know before trusting it.
import { html, nothing, type TemplateResult } from 'lit';
import type { Basis, Compared, Comparison, Difference } from '../../engine/private.ts';
import type { Locale } from '../../i18n/locale.ts';
import { notice, problem } from '../notice.ts';
import { hasHistogram, orderHeadline } from './estimates.ts';

/** The class that colours a real change: more time, or more errors, is worse. */
export const tone = ({ finding, change }: Difference): string =>
  finding !== 'real-change' ? '' : (change ?? 0) > 0 ? 'warning' : 'good';

function nameInSentence(of: Compared, { words, ltr }: Locale): string {
  return of === 'mean' ? words.compare.theMean : of === 'errorRate' ? words.compare.theErrorRate : ltr(of);
}

function ruleName({ rule }: Basis, { words, ltr }: Locale): string {
  const names: Partial<Record<string, string>> = words.common.methods;
  return rule ? (names[rule] ?? ltr(rule)) : '';
}

/** About p95, since choosing the most striking of six figures would find a change in noise far too often. */
export function headline(comparison: Comparison, i18n: Locale): TemplateResult {
  const { differences, mismatches } = comparison;
  if (hasHistogram(comparison) && mismatches.length === 0) return orderHeadline(comparison, i18n);
  const text = i18n.words.compare;
  const shared = differences.filter(({ of, change }) => change !== null && of.startsWith('p'));
  const lead = shared.find(({ of }) => of === 'p95') ?? shared.at(-1);
  if (mismatches.length > 0 || !lead)
    return html`<p class="headline">${lead ? text.notComparable : text.nothingShared}</p>`;
  const [name, change] = [nameInSentence(lead.of, i18n), lead.change ?? 0];
  const fact = change === 0 ? text.same(name) : text[change > 0 ? 'slower' : 'faster'](name, i18n.ms(Math.abs(change)));
  const others = (kind: string, sentence: (figures: string) => string) => {
    const changed = differences.filter((each) => each !== lead && tone(each) === kind);
    return changed.length > 0 ? sentence(i18n.and(changed.map(({ of }) => nameInSentence(of, i18n)))) : nothing;
  };
  return html`<p class="headline ${tone(lead)}">${fact}${lead.finding ? text.endings[lead.finding] : '.'}</p>
    <p>${others('warning', text.worse)} ${others('good', text.better)}</p>`;
}

export function caveats(comparison: Comparison, i18n: Locale): unknown {
  const { bases, mismatches } = comparison;
  const { compare, files } = i18n.words;
  const [a, b] = bases;
  if (mismatches.length > 0)
    return problem(mismatches.map((code) => compare.mismatches[code](ruleName(a, i18n), ruleName(b, i18n))).join(' '));
  if (hasHistogram(comparison)) return notice(i18n.histogramWords.compare.noVerdict);
  if (!a.isSummary && !b.isSummary) return nothing;
  const recomputed = bases.find(({ isSummary }) => !isSummary);
  const terms =
    recomputed &&
    compare.followsSummary(recomputed === a ? 'A' : 'B', ruleName(a, i18n), files.populations[a.population]);
  return notice(`${compare.noVerdict} ${terms ?? ''}`);
}
