// Targets and their verdicts, in words and as a list. The styles are in verdicts.css.
import { html, type TemplateResult } from 'lit';
import type { Judgement } from '../engine/private.ts';
import type { Locale } from '../i18n/locale.ts';
import { quoted } from './notice.ts';

export interface VerdictText {
  verdict: Judgement['verdict'];
  goal: string;
  outcome: string;
  detail: string;
}

const MOST_DECIMALS = 6;

/** With the decimals that tell it from its target and from 100%. */
function shareText(value: number, gap: number, i18n: Locale): string {
  const nearest = Math.min(Math.abs(gap) || 1, 100 - value || 1, 0.1);
  return i18n.rounded(value, Math.min(Math.ceil(-Math.log10(nearest) - 1e-9), MOST_DECIMALS));
}

export function verdictOf(target: Judgement, i18n: Locale): VerdictText {
  const { measure, p, limit, endpoint, value, verdict, reason } = target;
  const words = i18n.words.report;
  const gap = target.gap ?? 0;
  const isShare = measure === 'share';
  const amount = words.amounts[isShare ? 'errorRate' : measure];
  const distance = (isShare || measure === 'errorRate' ? words.points : amount)(i18n.figure(Math.abs(gap)));
  const side = gap === 0 ? words.atTheLimit : gap > 0 ? words.above(distance) : words.below(distance);
  const measured =
    value !== null && words.measured(amount(isShare ? shareText(value, gap, i18n) : i18n.figure(value)), side);
  const goal = isShare
    ? words.goals.share(words.amounts.percentile(i18n.number(limit)), amount(i18n.number(p ?? 0)))
    : words.goals[measure](amount(i18n.number(limit)), i18n.percentile(p ?? 0));
  return {
    verdict,
    goal: endpoint ? words.forEndpoint(goal, quoted(endpoint, i18n)) : goal,
    outcome: words.verdicts[verdict],
    detail: [measured, reason && words.doubts[reason]].filter(Boolean).join(' '),
  };
}

export const verdictList = (verdicts: VerdictText[], { words }: Locale): TemplateResult =>
  html`<ul class="report-verdicts">${verdicts.map(
    ({ verdict, goal, outcome, detail }) => html`<li data-outcome=${verdict}>
      <span class="badge"><span aria-hidden="true">${words.report.signs[verdict]}</span> ${outcome}</span>
      <span><b>${goal}.</b> ${detail}</span>
    </li>`,
  )}</ul>`;
