import { escapeHtml } from '../../src/course/markup.ts';
import { catalogue } from '../../src/i18n/catalogues.ts';
import type { Glossary } from '../../src/i18n/en/glossary.ts';
import type { Language } from '../../src/i18n/languages.ts';

export const GLOSSARY = catalogue(
  async (language) => ((await import(`../../src/i18n/${language}/glossary.ts`)) as { glossary: Glossary }).glossary,
);

/** Arabic terms are sorted without their article. */
const bare = (term: string) => term.replace(/^ال/, '');

/** In the language's alphabetical order, each term beside its English one. */
export function glossaryList(language: Language): string {
  const glossary = GLOSSARY[language].value;
  const ids = Object.keys(glossary) as (keyof Glossary)[];
  ids.sort((a, b) => bare(glossary[a][0]).localeCompare(bare(glossary[b][0]), language));
  const entries = ids.map((id) => {
    const [term, meaning] = glossary[id].map(escapeHtml);
    const english =
      language === 'en' ? '' : ` <span lang="en" dir="ltr">${escapeHtml(GLOSSARY.en.value[id][0])}</span>`;
    return `<dt>${term}${english}</dt><dd>${meaning}</dd>`;
  });
  return `<dl class="glossary">${entries.join('\n')}</dl>`;
}
