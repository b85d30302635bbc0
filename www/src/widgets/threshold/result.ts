// The share within the threshold and its verdict, the successes' percentile beside it, and the error budget.
import { html, nothing, type TemplateResult } from 'lit';
import type { Attainment, Certain } from '../../engine/threshold.ts';
import type { ThresholdWords } from '../../i18n/en/threshold.ts';
import type { Locale } from '../../i18n/locale.ts';
import { notice } from '../../ui/notice.ts';
import { verdictList } from '../../ui/verdicts.ts';

export interface Goal {
  ms: number;
  objective: number;
}

export function result(
  found: Attainment,
  { ms, objective }: Goal,
  words: ThresholdWords,
  i18n: Locale,
): TemplateResult {
  const { common, report } = i18n.words;
  const percent = (share: number) => words.percent(i18n.number(share));
  const range = ({ least, most }: Certain<number>, write = i18n.number) =>
    least === most ? write(least) : words.between(write(least), write(most));
  const name = i18n.percentile(objective);
  const verdict = found.isMet === null ? 'undecided' : found.isMet ? 'met' : 'missed';
  const goal = words.goal(percent(objective), `${i18n.number(ms)}\u00a0${common.ms}`);

  const tile = (stat: string, label: string, figure: string, detail: string) =>
    html`<div><dt>${label}</dt><dd><b data-stat=${stat}>${figure}</b><span class="small">${detail}</span></dd></div>`;
  const line = (stat: string, label: string, figure: string) =>
    html`<p class="row spread"><span>${label}</span><b data-stat=${stat}>${figure}</b></p>`;
  const remarks = [
    found.isFlattered && words.flattered(name),
    found.isAtCeiling && verdict === 'missed' && words.atCeiling,
    verdict === 'undecided' && words.undecided,
    found.hasTooFew && words.tooFew,
  ];
  return html`<dl class="figures">
      ${tile('share', words.allRequests, range(found.share, percent), words.outOf(range(found.within), i18n.number(found.total)))}
      ${found.percentile === null ? nothing : tile('percentile', words.ofSuccesses(name), i18n.figure(found.percentile), `${common.ms} · ${common.methods['nearest-rank']}`)}
    </dl>
    <div role="status">${verdictList([{ verdict, goal, outcome: report.verdicts[verdict], detail: '' }], i18n)}</div>
    <div class="budget">
      <p class="name">${words.budget(percent(found.budgetShare))}</p>
      ${line('budget', words.mayMiss, i18n.number(found.budget))}${line('misses', words.missed, range(found.misses))}
    </div>
    ${remarks.map((remark) => (remark ? notice(remark) : nothing))}`;
}
