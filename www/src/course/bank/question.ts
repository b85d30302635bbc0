// One variant as a cloze question, in the element's own words and drawings.
import { html, nothing } from 'lit';
import type { Answer, ExerciseKind, KeyGap, Question } from '../../engine/private.ts';
import type { Locale } from '../../i18n/locale.ts';
import { workingSteps } from '../../ui/working.ts';
import { drawing, drawingFor, type Board } from '../../widgets/exercise/drawn/index.ts';
import { Wording } from '../../widgets/exercise/wording.ts';
import { textBlock } from '../builder/text.ts';
import { BUILDER_WORDS } from '../builder/words.ts';
import { gapText, textHtml, withoutSigns } from './cloze.ts';
import type { ClozeQuestion, Illustrated } from './moodle-xml.ts';
import { picturesOf } from './pictures.ts';
import { staticHtml } from './static-html.ts';
import { signatureFigures, TYPED_FORMS } from './typed-forms.ts';
import type { Keyed } from './variants.ts';

const LINED_UP = ' style="display:inline-block;min-width:13em"';

/** Moodle's page may be in another language, and run the other way. */
const inLanguage = (tag: string, content: string, { dir, language }: Locale) =>
  `<${tag} dir="${dir}" lang="${language}"${tag === 'div' ? ' style="text-align:start"' : ''}>${content}</${tag}>`;

/** What all of a category's variants are asked with, which tells it from another of its kind. */
function settingsOf({ kind, values }: Question, { words }: Locale): string[] {
  if (kind === 'share-within-target') return values ? [`{target} ${words.common.ms}`] : [];
  if (kind !== 'percentile-by-hand') return [];
  return values ? ['{p percentile}', '{method method}'] : ['{method method}'];
}

/** Adds the drawing's pictures to `files`. */
async function figures(drawn: unknown, files: Illustrated['files'], caption: string): Promise<string> {
  const shown = (await picturesOf(drawn)).map(({ svg, summary }) => {
    const name = `chart-${Object.keys(files).length + 1}.svg`;
    files[name] = svg;
    const image = `<img src="@@PLUGINFILE@@/${name}" alt="${textHtml(summary)}" width="480" style="max-width:100%;height:auto">`;
    return `<p>${image}<br><small>${textHtml(caption)}</small></p>`;
  });
  return shown.join('');
}

/** `i18n` must write figures as Moodle reads them. */
export async function clozeQuestion(keyed: Keyed, note: string, i18n: Locale): Promise<ClozeQuestion> {
  const { question, variant, gaps } = keyed;
  const kind = question.kind as ExerciseKind;
  const answers = gaps.map(({ answer }) => answer);
  const everyAnswer = { ...variant, answers: [...variant.answers, ...answers] };
  const wording = new Wording(kind, everyAnswer, i18n, (own, facts) => TYPED_FORMS[kind]?.(own, facts, i18n) ?? own);
  const { asked, withSettings } = BUILDER_WORDS[i18n.language].value.bank;
  const { correct, rounding } = i18n.exerciseWords;

  // Its "solution" is the example that the question starts from.
  const isShape = kind === 'shape-the-data';
  const board: Board = { kind, variant, i18n, replies: {}, showsSolution: isShape };
  const measures = answers.map(({ measure }) => measure).filter((measure) => measure !== 'choice');
  const hasDecimals = measures.some((measure) => measure !== 'count');
  const precision = isShape ? [asked.wholeMs] : hasDecimals ? [rounding, asked.decimalMark] : [];
  const howToType = wording.text([asked.typing, ...precision].join(' '));

  const feedback = (answer: Answer) => (mark?: string | null) => {
    const told = mark === 'unreadable' ? howToType : mark ? wording.feedback(answer, mark) : correct;
    return inLanguage('span', textHtml(told), i18n);
  };
  const files = {};
  const field = async (gap: KeyGap, place: number) => {
    const { answer } = gap;
    const label = `<b${measures.length > 1 ? LINED_UP : ''}>${textHtml(wording.label(answer))}</b>`;
    const text = gapText(gap, { option: (id) => textHtml(wording.option(id)), feedback: feedback(answer) });
    if (answer.measure !== 'choice') return `<p>${label} <span dir="ltr">${text}</span></p>`;
    const drawn = drawingFor(answer.name, board);
    const chart = drawn === nothing ? '' : await figures(drawn, files, wording.text(signatureFigures(place)));
    return `<p>${label}</p>${chart}<div style="margin-bottom:1em">${text}</div>`;
  };
  const parts = [
    withoutSigns(textBlock('p', note)),
    staticHtml(wording.paragraphs(wording.words.question)),
    await figures(drawing(board), files, asked.axis),
  ];
  for (const [place, gap] of gaps.entries()) parts.push(await field(gap, place));
  if (measures.length) parts.push(`<p><small>${textHtml(howToType)}</small></p>`);

  const solutionFiles = {};
  const solution = [
    staticHtml([
      wording.paragraphs(wording.words.solution),
      variant.working ? workingSteps(variant.working, i18n) : nothing,
    ]),
    isShape ? '' : await figures(drawing({ ...board, showsSolution: true }), solutionFiles, asked.axis),
    staticHtml(answers.map((answer) => html`<p>${wording.label(answer)} <b>${wording.rightAnswer(answer)}</b></p>`)),
  ];
  const [{ title }, settings] = [wording.words, settingsOf(question, i18n)];
  return {
    name: wording.text(settings.length ? withSettings(title, settings) : title),
    id: `${kind}:${question.seed}`,
    text: { html: inLanguage('div', parts.join(''), i18n), files },
    solution: { html: inLanguage('div', solution.join(''), i18n), files: solutionFiles },
    hint: inLanguage('div', textHtml(wording.text(wording.words.hint)), i18n),
  };
}
