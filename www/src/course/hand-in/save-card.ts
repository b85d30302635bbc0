// After the last exercise: the hand-in file, and whether it is up to date.
import { html, nothing } from 'lit';
import { isolated } from '../../i18n/text.ts';
import { counted, words } from '../page.ts';
import type { Desk } from './desk.ts';
import { fileStateOf, type Entry } from './device.ts';
import type { Standing } from './marking.ts';

export function saveCard(desk: Desk, entry: Entry, standings: Standing[]): unknown {
  const { handInOf, save, fileStates, whatToDo, formative } = words.handIn;
  const state = fileStateOf(entry);
  const solved = standings.filter(({ isSolved }) => isSolved).length;
  const pip = ({ isSolved }: Standing, place: number) =>
    html`<span class=${isSolved ? 'done' : ''}>${isSolved ? '\u2713' : counted(place + 1)}</span>`;
  return html`<h2 tabindex="-1">${handInOf(isolated(entry.name))}</h2>
    <div class="pips" aria-hidden="true">${standings.map(pip)}</div>
    <p>${words.solvedOf(counted(solved), counted(standings.length))}</p>
    <button type="button" class="primary" name="save" @click=${() => desk.save()}>${save}</button>
    <p role="status" class=${state}>${fileStates[state]}</p>
    ${state === 'none' ? nothing : html`<p class="file-name"><bdi>${desk.fileNameOf(entry)}</bdi></p>`}
    <p>${whatToDo}</p>
    <p class="aside">${formative}</p>`;
}
