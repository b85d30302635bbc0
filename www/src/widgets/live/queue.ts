// The shippers' batches, and what became of each.
import { html, nothing, type TemplateResult } from 'lit';
import type { BatchState, Fate, MachineState, Playback, Queue } from '../../engine/live.ts';
import type { Locale } from '../../i18n/locale.ts';
import { dataTable } from '../../ui/chart/table.ts';
import { liveWords } from './words.ts';

const SIGNS: Record<Fate, string> = {
  waiting: '…',
  retrying: '↻',
  unacknowledged: '?',
  stored: '✓',
  dropped: '✕',
  undelivered: '!',
};
/** As many as the widest strip holds. A narrower one hides the oldest. */
export const IN_A_STRIP = 20;
const LOGGED = 200;

export function queueStrips(
  { batches, machines, fates, duplicates, lostSnapshots }: Queue,
  i18n: Locale,
): TemplateResult {
  const { number } = i18n;
  const text = liveWords(i18n);
  const chip = ({ seq, fate }: BatchState) =>
    html`<span data-fate=${fate} title=${text.fates[fate]}>${number(seq)}<br />${SIGNS[fate]}</span>`;
  const strip = ({ machine, pending, retryAt, isOverPending }: MachineState) => html`<div data-machine=${machine}>
    <p class="row spread small"><b>${text.generator} ${number(machine)}</b>
      <span class=${isOverPending ? 'warning' : ''}>${text.pending}: ${number(pending)}${retryAt === null ? '' : text.retryAt(number(Math.round(retryAt)))}</span></p>
    <div class="strip" dir="ltr" aria-hidden="true"><div>${batches
      .filter((batch) => batch.machine === machine)
      .reverse()
      .map(chip)}</div></div>
  </div>`;
  const tally = (name: string, label: string, count: number) =>
    count ? html`<span data-tally=${name}>${label}: <b>${number(count)}</b></span>` : nothing;
  const byFate = fates.map(({ fate, count }) => tally(fate, `${SIGNS[fate]} ${text.fates[fate]}`, count));
  return html`${machines.map(strip)}
    <p class="row small tallies">${byFate}${tally('repeats', text.repeats, duplicates)}${tally('lost', text.lost, lostSnapshots)}</p>`;
}

export function batchLog(playback: Playback, at: number, i18n: Locale): TemplateResult {
  const { number } = i18n;
  const text = liveWords(i18n);
  const rows = playback
    .queue(at, LOGGED)
    .batches.slice(-LOGGED)
    .reverse()
    .map(({ machine, seq, samples, attempts, fate }) => [
      ...[seq, machine, samples, attempts].map(number),
      text.fates[fate],
    ]);
  return html`<div class="chart-tables" tabindex="0" role="group" aria-label=${text.log}>
    ${dataTable([['seq', text.generator, text.samples, text.attempts, text.fate], ...rows])}
  </div>`;
}
