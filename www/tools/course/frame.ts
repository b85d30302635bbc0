// What every page of the course shares.
import { escapeHtml } from '../../src/course/markup.ts';
import { COURSE_WORDS } from '../../src/course/words.ts';
import { directionOf, LANGUAGES, type Language } from '../../src/i18n/languages.ts';

export interface Page {
  /** The file's name without its ending, the same in every language. */
  name: string;
  title: string;
  main: string;
  /** More for the head, as HTML. */
  head?: string;
  usesWidgets?: boolean;
}

export function pageHtml({ name, title, main, head = '', usesWidgets }: Page, language: Language): string {
  const words = COURSE_WORDS[language].value;
  const languages = Object.entries(LANGUAGES).map(
    ([each, { name: own }]) =>
      `<a href="../${each}/${name}.html" lang="${each}" aria-current="${each === language}">${own}</a>`,
  );
  return `<!doctype html>
<html lang="${language}" dir="${directionOf(language)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)} · Latency Lab</title>
<link rel="icon" href="../../icon.svg">
<link rel="stylesheet" href="../../site.css">
<link rel="stylesheet" href="../../course.css">
<script defer src="../../course.js"></script>
${usesWidgets ? '<script defer src="../../latency-lab.js"></script>' : ''}
${head}
</head>
<body class="course">
<header class="masthead">
<a class="brand" href="index.html" lang="en" dir="ltr"><img src="../../icon.svg" alt=""><span>Latency Lab</span></a>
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
