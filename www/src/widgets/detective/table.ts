import { html, nothing, type TemplateResult } from 'lit';
import type { Inquiry, Rule, RuleFigure } from '../../engine/private.ts';
import type { Locale } from '../../i18n/locale.ts';
import { ruleName, usedBy } from '../../ui/tool-rules.ts';

const DECIMALS = { least: 2, most: 4 };

/** The letter that ties a field to the cells that give its figure. */
export const mark = (field: number, { words }: Locale): TemplateResult =>
  html`<span class="mark mark-${field}">${words.detective.letters[field]}</span>`;

/** `fields` says which field each clue came from. */
export function ruleTable(
  { table, clues }: Inquiry,
  fields: readonly number[],
  p: number,
  i18n: Locale,
): TemplateResult {
  const { detective } = i18n.words;
  // One more than was typed shows why a truncated figure matches.
  const decimals = Math.min(DECIMALS.most, Math.max(DECIMALS.least, ...clues.map((clue) => clue.decimals + 1)));
  const cell = (each: RuleFigure) => {
    const marks = fields.filter((_, index) => clues[index]?.matches.includes(table.indexOf(each)));
    return html`<td data-population=${each.population} class=${marks.length ? 'match' : ''}>
      ${marks.map((field) => mark(field, i18n))}
      ${each.value === null ? html`<span class="small">${detective.noResult}</span>` : html`<bdi dir="ltr">${i18n.rounded(each.value, decimals)}</bdi>`}
    </td>`;
  };
  const remark = (rule: Rule) => {
    const windowed = table.find((each) => each.rule === rule && each.used < each.count);
    const text = windowed ? detective.lastOnly(i18n.number(windowed.used)) : usedBy(rule, i18n);
    return text ? html` <bdi class="small">${text}</bdi>` : nothing;
  };
  const row = ({ rule }: RuleFigure) => html`<tr data-rule=${rule}>
    <th scope="row">${ruleName(rule, i18n)}${remark(rule)}</th>
    ${table.filter((each) => each.rule === rule).map(cell)}
  </tr>`;
  const heading = ({ population, count }: RuleFigure) =>
    html`<th scope="col">${detective.populations[population]} <span class="small">${i18n.number(count)}</span></th>`;
  const caption = detective.caption(i18n.percentile(p));
  return html`<div class="scrolls" role="region" tabindex="0" aria-label=${caption}><table>
    <caption>${caption}</caption>
    <thead><tr><th scope="col">${detective.rule}</th>${table.slice(0, 2).map(heading)}</tr></thead>
    <tbody>${table.filter((each) => each.population === 'ok').map(row)}</tbody>
  </table></div>`;
}
