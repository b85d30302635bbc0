// A kind's words, filled in with one variant's numbers.
import { html } from 'lit';
import type { Answer, ExerciseKind, Fact, Method, Variant } from '../../engine/private.ts';
import type { Facts, KindWords, Lines } from '../../i18n/exercise-words.ts';
import type { Locale } from '../../i18n/locale.ts';
import { dataTable } from '../../ui/chart/table.ts';
import { formula } from '../../ui/controls.ts';
import { UNNAMED_MISTAKES } from '../../ui/missed-variants.ts';
import { sheets } from '../../ui/styles.ts';
import css from './wording.css';

export const wordingStyles = sheets(css);

/** Up to this length a formula stays on one line, which a phone has room for. */
const SHORT_FORMULA = 26;

type Style = 'number' | 'figure' | 'ms' | 'percentile' | 'plain' | 'method';

function written(fact: Fact, style: Style, i18n: Locale): string {
  if (Array.isArray(fact)) {
    return fact.map((each) => written(each, style, i18n)).join(i18n.notation.decimal === '.' ? ', ' : '; ');
  }
  if (style === 'method') return i18n.words.common.methods[fact as Method];
  return typeof fact === 'string' || style === 'plain' ? String(fact) : i18n[style](fact);
}

export class Wording {
  readonly words: KindWords;
  private readonly facts: Facts;

  constructor(
    kind: ExerciseKind,
    { given, steps, answers }: Variant,
    private readonly i18n: Locale,
    /** For a form of the exercise that asks something else. */
    reword: (words: KindWords, facts: Facts) => KindWords = (words) => words,
  ) {
    const words = i18n.exerciseWords.kinds[kind];
    this.facts = Object.fromEntries([...answers.map(({ name, right }) => [name, right] as const), ...given, ...steps]);
    this.words = reword(typeof words === 'function' ? words(this.facts) : words, this.facts);
  }

  /** A constant, such as {2}, takes the reader's digits too. */
  private filled(text: string): string {
    const placeholder = /{([\w.]+)(?:\[(\d+)])? ?(\w+)?}/g;
    return text.replace(placeholder, (_, name: string, index: string | undefined, style: Style = 'number') => {
      const fact = this.facts[name] ?? Number(name);
      return written(index && Array.isArray(fact) ? Number(fact[Number(index)]) : fact, style, this.i18n);
    });
  }

  /** Overrides the direction inside backticks: Arabic digits would reorder around the signs even when isolated. */
  text(text: string | undefined): string {
    return this.filled(String(text)).replace(/`(.*?)`/g, (_, code: string) => {
      const whole = code.length > SHORT_FORMULA ? code : code.replaceAll(' ', '\u00a0');
      return this.i18n.dir === 'rtl' ? this.i18n.ltr(`\u202d${whole}\u202c`) : whole;
    });
  }

  paragraphs(lines: Lines): unknown {
    return lines.map((line) => {
      if (!line) return '';
      if (typeof line !== 'string') {
        return html`<div class="figures">${dataTable(line.map((row) => row.map((cell) => this.text(cell))))}</div>`;
      }
      return /^`[^`]*`$/.test(line) ? formula(this.filled(line.slice(1, -1))) : html`<p>${this.text(line)}</p>`;
    });
  }

  label({ name, measure }: Answer): string {
    const { common } = this.i18n.words;
    const exercises = this.i18n.exerciseWords;
    const unit = { ms: common.ms, 'per-second': exercises.perSecond, percent: '%', count: '', choice: '' }[measure];
    return this.text(this.words.labels[name]) + (unit && ` (${unit})`);
  }

  option(id: string): string {
    return this.text(this.words.choices?.[id]);
  }

  rightAnswer({ measure, right }: Answer): string {
    if (typeof right === 'string') return this.option(right);
    return written(right, measure === 'count' ? 'number' : 'figure', this.i18n);
  }

  feedback({ measure }: Answer, code: string): string {
    return measure === 'choice' && code === 'unreadable'
      ? this.i18n.exerciseWords.choose
      : this.text(this.mistakes.get(code));
  }

  /** Undefined for a code that says only which way the figure was off, and for one that this kind never gives. */
  namedMistake(code: string): string | undefined {
    const told = this.mistakes.get(code);
    return told && !UNNAMED_MISTAKES.includes(code) ? this.text(told) : undefined;
  }

  private get mistakes(): Map<string, string> {
    return new Map(Object.entries({ ...this.i18n.exerciseWords.mistakes, ...this.words.mistakes }));
  }
}
