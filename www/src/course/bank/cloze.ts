// Moodle's embedded answers: {1:NUMERICAL:=143.8:0.05#Right~%0%*#Wrong}.
import type { KeyGap, KeyRow } from '../../engine/private.ts';
import { escapeHtml } from '../markup.ts';

/** As references, the signs of cloze, of Moodle's file links and of its filter for formulas are only text. */
export const withoutSigns = (html: string): string => html.replace(/[{}~#\\@$]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export const textHtml = (text: string): string => withoutSigns(escapeHtml(text));

/** Moodle undoes references once as it parses a gap, and shows what is left as HTML. */
const inGap = (html: string) => html.replaceAll('&', '&amp;');

interface GapWords {
  /** Both give HTML. */
  option: (id: string) => string;
  feedback: (mark: string | null | undefined) => string;
}

export function gapText({ answer, rows }: KeyGap, { option, feedback }: GapWords): string {
  const reply = ({ takes }: KeyRow) => {
    if (takes.type === 'near') return `${takes.figure}:${takes.within}`;
    return takes.type === 'option' ? inGap(option(takes.id)) : '*';
  };
  const alternatives = rows.map((row) => `${row.mark ? '%0%' : '='}${reply(row)}#${inGap(feedback(row.mark))}`);
  // MCV keeps its options' order, which the seed has shuffled unless it is a natural one.
  return `{1:${answer.measure === 'choice' ? 'MCV' : 'NUMERICAL'}:${alternatives.join('~')}}`;
}
