// Each file that does not count, or that counts with a doubt, by its name and with the reason.
import { html, nothing } from 'lit';
import { isolated } from '../../i18n/text.ts';
import { LARGEST_HAND_IN } from '../hand-in/format.ts';
import { LARGEST_ZIP, MOST_UNZIPPED } from './limits.ts';
import { counted, outOf, timeOf, usersText, words } from './page.ts';
import { shownName } from './paper.ts';
import { FAULTS } from './reading.ts';
import { awaitsDecision, isCounted, type Entry, type Remark, type Roll } from './roll.ts';
import type { State } from './state.ts';
import { activityName } from './titles.ts';

/** Those that need a decision come first. */
const REASONS = [
  'same-name',
  'borrowed',
  'not-own',
  'renamed',
  'admitted',
  ...FAULTS,
  'other-activity',
  'earlier',
  'copy',
] as const;
/** A longer list starts folded. */
const FILES_IN_VIEW = 10;

const megabytes = (bytes: number) => counted(bytes / 1e6);
const LIMITS = { file: megabytes(LARGEST_HAND_IN), zip: megabytes(LARGEST_ZIP), unzipped: megabytes(MOST_UNZIPPED) };

const described = ({ content: { name, solved, standings, handIn } }: Entry) =>
  words.remarks.work(isolated(name), outOf(solved, standings.length), timeOf(handIn.savedAt));

function details(remark: Remark, roll: Roll): string[] {
  const { remarks } = words;
  switch (remark.reason) {
    case 'other-activity':
      return roll.activities
        .filter(({ entries }) => entries.includes(remark.file))
        .map((each) => activityName(each, roll));
    case 'copy':
      return [remarks.copyOf(isolated(remark.other.name))];
    case 'earlier':
      return [remarks.continuedIn(isolated(remark.other.name))];
    case 'not-own':
      return [isolated(remark.file.content.name)];
    case 'renamed':
    case 'same-name':
    case 'borrowed':
    case 'admitted': {
      const { file, other } = remark;
      const { drawnFor } = file.content.handIn;
      return [
        described(file) + (drawnFor ? ` ${remarks.drawnFor(isolated(shownName(drawnFor)))}` : ''),
        ...(other ? [remarks.other(isolated(other.name), described(other))] : []),
      ];
    }
    default:
      return [];
  }
}

function item(remark: Remark, state: State): unknown {
  const { reason, file } = remark;
  const button = (name: 'admit' | 'refuse' | 'remove', run: () => void) =>
    html`<button type="button" name=${name} aria-describedby="file-${file.id}" @click=${run}>${words.remarks[name]}</button>`;
  return html`<li>
    <p><span class="file" id="file-${file.id}">${usersText(file.name)}</span>${details(remark, state.roll).map((line) => html` <span class="aside">${line}</span>`)}</p>
    <span class="row on-screen">
      ${awaitsDecision(remark) ? button('admit', () => state.admit(file, true)) : nothing}
      ${reason === 'admitted' ? button('refuse', () => state.admit(file, false)) : nothing}
      ${button('remove', () => state.remove([file]))}
    </span>
  </li>`;
}

function group(reason: Remark['reason'], state: State): unknown {
  const remarks = state.roll.remarks.filter((remark) => remark.reason === reason);
  if (remarks.length === 0) return nothing;
  const [title, why] = words.reasons[reason];
  const verdict = isCounted({ reason }) ? 'counted' : 'leftOut';
  return html`<details data-reason=${reason} class=${isCounted({ reason }) ? 'counted' : ''} ?open=${remarks.length <= FILES_IN_VIEW}>
    <summary><b>${title}</b> <span class="verdict">${words.remarks[verdict](counted(remarks.length))}</span></summary>
    <p class="aside">${typeof why === 'string' ? why : why(LIMITS)}</p>
    <ul>${remarks.map((remark) => item(remark, state))}</ul>
  </details>`;
}

export const fileRemarks = (state: State): unknown =>
  state.roll.remarks.length === 0
    ? nothing
    : html`<section class="remarks" id="remarks"><h2>${words.remarks.title}</h2><div>${REASONS.map((reason) => group(reason, state))}</div></section>`;
