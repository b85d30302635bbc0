// The first rows of an input whose column must be chosen, with a button on each column that could be.
import { html, nothing } from 'lit';
import { INPUT_WORDS } from '../../i18n/catalogues.ts';
import type { Locale } from '../../i18n/locale.ts';
import { undirected } from '../../i18n/text.ts';
import { button } from '../notice.ts';
import type { InputController } from './controller.ts';

/** More would push a candidate off a phone's screen, so each column is then given a row. */
const MOST_COLUMNS_ACROSS = 3;
const MOST_VALUES_ACROSS = 3;

/** A column with no heading goes by its place. */
export const columnLabel = (name: string, i18n: Locale): string =>
  /^[1-9]\d{0,2}$/.test(name) ? i18n.words.reading.numberedColumn(i18n.number(Number(name))) : undirected(name);

export function columnPreview(input: InputController, i18n: Locale): unknown {
  const { preview, choices = [] } = input.error ?? {};
  // The refusal above shows the wait for the words.
  if (!preview || !INPUT_WORDS[i18n.language].hasArrived) return nothing;
  const { firstRows, firstValues } = i18n.inputWords;
  const { columns, rows } = preview;
  const isTurned = columns.length > MOST_COLUMNS_ACROSS;
  const marking = (column: string) => (choices.includes(column) ? 'candidate' : '');
  const heading = (column: string) => {
    const label = columnLabel(column, i18n);
    const content = marking(column) ? button({ label, run: () => input.choose({ column }) }) : label;
    return html`<th scope=${isTurned ? 'row' : 'col'} class=${marking(column)}><bdi>${content}</bdi></th>`;
  };
  const cell = (row: string[], column: string, place: number) =>
    html`<td class=${marking(column)}><bdi>${undirected(row[place] ?? '')}</bdi></td>`;
  const turned = (column: string, place: number) =>
    html`<tr>${heading(column)}${rows.slice(0, MOST_VALUES_ACROSS).map((row) => cell(row, column, place))}</tr>`;
  const upright = (row: string[]) => html`<tr>${columns.map((column, place) => cell(row, column, place))}</tr>`;
  return html`<table class="preview ${isTurned ? 'turned' : ''}">
    <caption>${isTurned ? firstValues : firstRows}</caption>
    ${isTurned ? nothing : html`<thead><tr>${columns.map(heading)}</tr></thead>`}
    <tbody>${isTurned ? columns.map(turned) : rows.map(upright)}</tbody>
  </table>`;
}
