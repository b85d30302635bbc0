// What is printed of a set: a sheet for each version, or the key to them all.
import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { Answer, ExerciseKind } from '../../engine/private.ts';
import type { Locale } from '../../i18n/locale.ts';
import { Wording } from '../../widgets/exercise/wording.ts';
import { directionOfText } from '../builder/text.ts';
import { COURSE_WORDS } from '../words.ts';
import { grouped } from './code.ts';
import type { Subject } from './subjects.ts';
import { LETTERS, markOf, type Dealt } from './versions.ts';
import { SET_WORDS, titleOf } from './words.ts';

/** The kinds with many right answers, of which the engine gives one. */
const OPEN_ENDED = ['shape-the-data'];

const ownWords = (text = '') =>
  text.trim() ? html`<p class="own-words" dir=${ifDefined(directionOfText(text))}>${text.trim()}</p>` : nothing;

/** Each page holds an empty list, for its items to be added one by one. */
export class Pages {
  constructor(
    private readonly code: string,
    private readonly subject: Subject,
    private readonly i18n: Locale,
  ) {}

  private get words() {
    return SET_WORDS[this.i18n.language].value;
  }

  private get title(): TemplateResult {
    const title = titleOf(this.subject);
    return html`<h2><bdi dir=${ifDefined(directionOfText(title))}>${title}</bdi></h2>`;
  }

  private caption(...parts: string[]): TemplateResult {
    const text = parts.join(' · ');
    return html`<p class="caption"><b>${text}</b><span>${this.words.set(markOf(this.code))}</span></p>`;
  }

  sheet(version: number): TemplateResult {
    const { name, date } = COURSE_WORDS[this.i18n.language].value;
    return html`<section class="leaf" data-version=${LETTERS[version]!}>
      <div class="sheet-head">
        ${this.caption(this.words.version(LETTERS[version]!))}
        <p class="name-line"><span>${name}</span><span>${date}</span></p>
      </div>
      ${this.title}${ownWords(this.subject.activity?.introduction)}
      <ol class="questions"></ol>
    </section>`;
  }

  solutions(version: number): TemplateResult {
    return html`<section class="leaf" data-solutions=${LETTERS[version]!}>
      <div class="sheet-head">${this.caption(this.words.solutions, this.words.version(LETTERS[version]!))}</div>
      <ol class="questions"></ol>
    </section>`;
  }

  exercise({ question, variant }: Dealt, place: number, sheet: 'questions' | 'key'): TemplateResult {
    const { kind, seed, values, percentile, method, target } = question;
    const needsRoom = sheet === 'questions' && variant.answers.some(({ measure }) => measure !== 'choice');
    return html`<li>
      <b class="number">${this.i18n.number(place + 1)}</b>${ownWords(this.subject.activity?.exercises[place]?.note)}
      <latency-exercise kind=${kind} seed=${seed} sheet=${sheet}
        .values=${values} .percentile=${percentile} .method=${method} .target=${target}></latency-exercise>
      ${needsRoom ? html`<p class="room">${this.words.working}</p>` : nothing}
    </li>`;
  }

  key(versions: number): TemplateResult {
    const { words } = this;
    const letters = versions > 1 ? words.versionsTo(LETTERS[versions - 1]!) : words.version('A');
    return html`<section class="leaf" data-key>
      <div class="sheet-head">${this.caption(words.key, letters)}</div>
      ${this.title}
      <p class="secret">${words.code}: <code dir="ltr">${grouped(this.code)}</code></p>
      <p class="remark">${words.keyNote} ${this.subject.activity ? words.needsActivity : nothing}</p>
      <ol class="versions"></ol>
    </section>`;
  }

  answers(dealt: Dealt[], version: number): TemplateResult {
    const row = ({ question: { kind }, variant }: Dealt, place: number) => {
      const wording = new Wording(kind as ExerciseKind, variant, this.i18n);
      const right = (answer: Answer) =>
        html`<span>${wording.label(answer)} <b><bdi>${wording.rightAnswer(answer)}</bdi></b></span>`;
      const remark = OPEN_ENDED.includes(kind) ? html`<span class="remark">${this.words.oneOfMany}</span>` : nothing;
      return html`<tr>
        <th scope="row"><bdi>${LETTERS[version]}</bdi> ${this.i18n.number(place + 1)}</th>
        <td class="remark">${wording.text(wording.words.title)}</td>
        <td><div class="rights">${variant.answers.map(right)}${remark}</div></td>
      </tr>`;
    };
    return html`<li data-answers=${LETTERS[version]!}>
      <h3>${this.words.version(LETTERS[version]!)}</h3>
      <table><tbody>${dealt.map(row)}</tbody></table>
    </li>`;
  }
}
