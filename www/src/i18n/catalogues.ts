// The words that are downloaded one language at a time. The bundler finds each language's file by its path.
import { Part } from '../loading/part.ts';
import type { ExerciseWords } from './en/exercises/index.ts';
import type { Words } from './en/widgets.ts';
import { ALL_LANGUAGES, type Language } from './languages.ts';

export type Catalogue<T> = Record<Language, Part<T>>;

export const catalogue = <T>(download: (language: Language) => Promise<T>): Catalogue<T> =>
  Object.fromEntries(ALL_LANGUAGES.map((language) => [language, new Part(() => download(language))])) as Catalogue<T>;

export const inEveryLanguage = (...catalogues: Catalogue<unknown>[]): Part[] =>
  catalogues.flatMap((each) => Object.values(each));

export const WIDGET_WORDS = catalogue(
  async (language) => ((await import(`./${language}/widgets.ts`)) as { widgets: Words }).widgets,
);

export const EXERCISE_WORDS = catalogue(
  async (language) => ((await import(`./${language}/exercises/index.ts`)) as { exercises: ExerciseWords }).exercises,
);
