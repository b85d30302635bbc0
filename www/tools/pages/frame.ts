// What every page of the course shares.
import { escapeHtml } from '../../src/course/markup.ts';
import { coursePageNeeds } from '../../src/course/page-needs.ts';
import { COURSE_WORDS } from '../../src/course/words.ts';
import { directionOf, LANGUAGES, type Language } from '../../src/i18n/languages.ts';
import type { PageNeeds } from '../../src/loading/part-map.ts';
import { LOGO, siteHead } from './site-head.ts';

export interface Page {
  /** The file's name without its ending, the same in every language. */
  name: string;
  title: string;
  main: string;
  /** Where it differs from a lesson. */
  needs?: Partial<PageNeeds>;
}

export function pageHtml({ name, title, main, needs }: Page, language: Language): string {
  const words = COURSE_WORDS[language].value;
  const languages = Object.entries(LANGUAGES).map(
    ([each, { name: own }]) =>
      `<a href="../${each}/${name}.html" lang="${each}" aria-current="${each === language}">${own}</a>`,
  );
  return `<!doctype html>
<html lang="${language}" dir="${directionOf(language)}">
<head>
${siteHead({ ...coursePageNeeds(main, language, '../../'), ...needs })}
<title>${escapeHtml(title)} · Latency Lab</title>
</head>
<body class="course"${needs ? '' : ' data-ours'}>
<header class="masthead">
<a class="brand" href="index.html" lang="en" dir="ltr">${LOGO}<span>Latency Lab</span></a>
<nav class="languages" aria-label="${words.language}">${languages.join('')}</nav>
</header>
<main>
${main}
</main>
<footer>
<a href="index.html">${words.allLessons}</a> · <a href="glossary.html">${words.glossary}</a> ·
<a href="../../../index.html?lang=${language}">${words.playground}</a>
</footer>
</body>
</html>
`;
}
