// Each answer as one of `cmi.interactions`. Moodle heads its column only "Response 0", so the words say it all.
import * as v from 'valibot';
import type { Try } from '../../widgets/exercise/try.ts';
import { words } from '../page.ts';
import type { Values } from './lms.ts';

/** For a lesson and an attempt. Moodle posts them all at each launch, and PHP takes 1,000 fields by default. */
const MOST = 200;
/** The rest is kept for a note that says so, and for the answer that solves each of up to 40 exercises. */
const MOST_OF_ANY_KIND = MOST - 41;
/** One character of the 255 is left for `nearValue`. */
const LONGEST_TEXT = 254;
const LONGEST_TITLE = 80;

const [NOTE_TAG, UNKNOWN_TAG] = ['___', '---'];
const TYPE = 'fill-in';

export const INTERACTION = v.object({ tag: v.string(), id: v.string(), result: v.string(), response: v.string() });
type Interaction = v.InferOutput<typeof INTERACTION>;

const clipped = (text: string, longest: number) => (text.length > longest ? `${text.slice(0, longest - 1)}…` : text);

export const identifier = (text: string): string => text.replace(/[^!-~]/g, '_').slice(0, LONGEST_TEXT);

function response(label: string, { title, mistake, mistakeName, earned, hadSolution }: Try): string {
  const { report } = words.lms;
  const verdict = mistake ? report.wrong(mistakeName ?? mistake) : earned ? report.right : report.notCounted;
  const ending = `. ${hadSolution ? report.hadSolution : report.hadNoSolution}.`;
  return clipped(`${label} (${clipped(title, LONGEST_TITLE)}). ${verdict}`, LONGEST_TEXT - ending.length) + ending;
}

export class Interactions {
  /** In the LMS's order. By its tag an interaction finds its index again, or that another device has taken it. */
  tags: string[];
  readonly #kept = new Map<string, Interaction>();

  /** `length` is the LMS's count at launch, if it keeps interactions at all. */
  constructor(
    tags: string[],
    private readonly length: number | undefined,
  ) {
    const count = Math.min(Math.max(tags.length, length ?? 0), MOST);
    this.tags = Array.from({ length: count }, (_, index) => tags[index] ?? UNKNOWN_TAG);
  }

  get kept(): Interaction[] {
    return [...this.#kept.values()];
  }

  /** Takes those of a copy on the device. Its order stands if it only goes on from this one, or if `isLater`. */
  takeIn(tags: string[], interactions: Interaction[], isLater: boolean): void {
    // A device that knew nothing of this one has written its own, shorter list.
    const forgotten = tags.map((tag) => (this.tags.includes(tag) ? UNKNOWN_TAG : tag));
    this.tags = this.tags.map((tag, index) => (tag === UNKNOWN_TAG ? (forgotten[index] ?? tag) : tag));
    if (isLater || this.tags.every((tag, index) => tag === tags[index])) this.tags = tags;
    for (const interaction of [...this.kept, ...interactions]) this.#keep(interaction);
  }

  /** `label` says which exercise it is. */
  add(slot: string, label: string, answer: Try, solves: boolean): void {
    if (this.tags.length >= MOST_OF_ANY_KIND) {
      if (!this.tags.includes(NOTE_TAG))
        this.#keep({ tag: NOTE_TAG, id: 'limit', result: 'neutral', response: words.lms.report.full });
      if (!solves) return;
    }
    const tag = this.#newTag();
    const id = identifier(`${slot}/${answer.question.seed}/${tag}`);
    this.#keep({ tag, id, result: answer.mistake ? 'wrong' : 'correct', response: response(label, answer) });
  }

  values(): Values {
    const values: Values = {};
    for (const [index, tag] of this.length === undefined ? [] : this.tags.entries()) {
      const { id, result, response } = this.#kept.get(tag) ?? {};
      // No index may be skipped. The type alone, which is always the same, steps over one that is not ours to write.
      const fields = id
        ? { id, type: TYPE, student_response: response, result }
        : index >= this.length! && { type: TYPE };
      for (const [field, value] of Object.entries(fields)) values[`cmi.interactions.${index}.${field}`] = String(value);
    }
    return values;
  }

  #keep(interaction: Interaction): void {
    if (!this.tags.includes(interaction.tag)) {
      if (this.tags.length >= MOST || this.length === undefined) return;
      this.tags = [...this.tags, interaction.tag];
    }
    this.#kept.set(interaction.tag, interaction);
  }

  #newTag(): string {
    const tag = Math.floor(Math.random() * 36 ** 3)
      .toString(36)
      .padStart(3, '0');
    return this.tags.includes(tag) ? this.#newTag() : tag;
  }
}
