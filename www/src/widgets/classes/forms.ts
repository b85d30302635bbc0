// The same requests, counted in three forms.
import { html, type TemplateResult } from 'lit';
import type { CountedClasses } from '../../engine/private.ts';
import type { ClassesWords } from '../../i18n/en/classes.ts';
import type { Locale } from '../../i18n/locale.ts';
import { codeToCopy } from '../../ui/copy-button.ts';
import { groupedSteps, positionFormula, runningTotals } from '../../ui/histogram/steps.ts';

export const FORMS = ['values', 'classes', 'prometheus'] as const;
export type Form = (typeof FORMS)[number];

export function inForm(form: Form, counted: CountedClasses, words: ClassesWords, i18n: Locale): TemplateResult {
  const { byValue, byClass, exposition } = counted;
  switch (form) {
    case 'values':
      return html`<ol class="steps">
        <li><p>${words.byValue}</p>${runningTotals(byValue, words.valueHeading, i18n)}</li>
        <li><p>${i18n.histogramWords.working.position}</p>${positionFormula(byValue.estimate, i18n)}</li>
        <li><p>${words.exactly(i18n.ms(byValue.estimate.value))}</p></li>
      </ol>`;
    case 'classes':
      return html`<p class="small">${words.onAnEdge}</p>${groupedSteps(byClass, i18n)}`;
    case 'prometheus':
      return html`${codeToCopy(words.lines, exposition, i18n)}<p class="small">${words.aboutLines}</p>`;
  }
}
