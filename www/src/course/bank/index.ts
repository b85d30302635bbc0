// A bank of questions in Moodle XML: a category of variants for each exercise.
import type { Question } from '../../engine/private.ts';
import { WHOLE_ENGINE } from '../../engine/start.ts';
import { EXERCISE_WORDS, WIDGET_WORDS } from '../../i18n/catalogues.ts';
import type { Language } from '../../i18n/languages.ts';
import { ltr } from '../../i18n/text.ts';
import { loadAll } from '../../loading/part.ts';
import { download } from '../../ui/download.ts';
import { passedByOne } from './alike.ts';
import { categoryXml, questionXml, quizXml } from './moodle-xml.ts';
import { plainLocale } from './plain-locale.ts';
import { clozeQuestion } from './question.ts';
import { differentVariants } from './variants.ts';

export interface Shelf {
  /** With a title, it is a category above those of its exercises. */
  title?: string;
  exercises: { question: Question; note: string }[];
  hidesHints?: boolean;
}

interface Bank {
  title: string;
  language: Language;
  shelves: Shelf[];
  /** Of each exercise. */
  variants: number;
}

export interface Category {
  name: string;
  /** Of its questions. */
  count: number;
  /** How many of them one reply passes, if that is most. */
  alike?: number;
}

/** Moodle sorts categories and questions by name. */
const ordinal = (place: number, among: number) => String(place + 1).padStart(String(among).length, '0');

/** Moodle would pour a second import into categories of the same name, from which a quiz may be drawing already. */
function stamped(title: string): string {
  const now = new Date();
  const local = new Date(now.getTime() - 60_000 * now.getTimezoneOffset());
  return `${[...title].slice(0, 150).join('')} ${ltr(`(${local.toISOString().slice(0, 19).replace('T', ' ')})`)}`;
}

/** Answers with each exercise's category. */
export async function downloadBank(fileName: string, bank: Bank): Promise<Category[]> {
  const { language, shelves, variants } = bank;
  await loadAll([WHOLE_ENGINE, WIDGET_WORDS[language], EXERCISE_WORDS[language]]);
  const [i18n, top] = [plainLocale(language), stamped(bank.title)];
  const entries: string[] = [];
  const categories = [];
  for (const [shelf, { title, exercises, hidesHints }] of shelves.entries()) {
    const path = title ? [top, `${ordinal(shelf, shelves.length)}. ${title}`] : [top];
    for (const [place, { question, note }] of exercises.entries()) {
      const drawn = differentVariants(question, variants);
      const questions = [];
      for (const variant of drawn) questions.push(await clozeQuestion(variant, note, i18n));
      const name = `${ordinal(place, exercises.length)}. ${questions[0]?.name}`;
      entries.push(
        categoryXml([...path, name]),
        ...questions.map((each, index) =>
          questionXml({ ...each, name: `${each.name} ${ordinal(index, variants)}`, hint: hidesHints ? '' : each.hint }),
        ),
      );
      categories.push({ name, count: questions.length, alike: passedByOne(drawn.map(({ reply }) => reply)) });
      // Lets the page paint and answer between exercises.
      await new Promise((resume) => setTimeout(resume));
    }
  }
  download(fileName, new Blob(quizXml(entries), { type: 'application/xml' }));
  return categories;
}
