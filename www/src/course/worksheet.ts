// The way in to the page that prints. No lesson downloads the rest, which is in worksheet/.
import { languageOf } from '../i18n/languages.ts';
import { Part } from '../loading/part.ts';
import { waitIn } from '../ui/pending.ts';

export function driveWorksheet(place: HTMLElement): void {
  const language = languageOf(document.documentElement.lang) ?? 'en';
  const page = new Part(async () => (await import('./worksheet/index.ts')).openWorksheet(place));
  void waitIn(place, () => ({ parts: [page], language, isTall: true }));
}
