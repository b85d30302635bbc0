// The two pages that learn their language from the address: the front page and the frame.
import { LANGUAGES } from '../../src/i18n/languages.ts';
import { widgetSources } from '../../src/loading/part-map.ts';
import { LOGO, siteHead } from './site-head.ts';

const inEachLanguage = (write: (lang: string, basics: typeof LANGUAGES.en) => string) =>
  Object.entries(LANGUAGES)
    .map(([lang, basics]) => write(lang, basics))
    .join('\n');

const NO_SCRIPT = `<noscript>
${inEachLanguage((lang, { dir, starting }) => `<p lang="${lang}" dir="${dir}">${starting.needsScripts}</p>`)}
</noscript>`;

/** It is written in English, and its script puts each `data-word` into the reader's language. */
export function frontPage(): string {
  const words = LANGUAGES.en.site;
  const playground = '<latency-playground link-base=""></latency-playground>';
  const forWidgets = widgetSources(playground);
  return `<!doctype html>
<html lang="en">
<head>
${siteHead({ base: 'dist/', styles: ['site/site.css'], scripts: ['site/index.ts'], forWidgets, waitsToPaint: true })}
<title data-word="title">${words.title}</title>
<meta name="description" content="Paste latencies and see why the mean misleads and why the percentile method matters.">
</head>
<body>
<header class="masthead">
<span class="brand" lang="en" dir="ltr">${LOGO}<span>Latency Lab</span></span>
<a class="to-course" href="dist/lessons/en/index.html" data-word="course">${words.course}</a>
<nav class="languages">
${inEachLanguage((lang, { name }) => `<a href="?lang=${lang}" lang="${lang}">${name}</a>`)}
</nav>
</header>
<main>
<h1 data-word="question">${words.question}</h1>
<p data-word="newerLink" role="alert" hidden></p>
${NO_SCRIPT}
${playground}
<p class="invitation"><a class="to-course" href="dist/lessons/en/index.html" data-word="invitation"></a></p>
<p>
<span data-word="teaching">${words.teaching}</span>
<a href="dist/lessons/en/builder.html" data-page="builder" data-word="builder">${words.builder}</a> ·
<a href="dist/lessons/en/instructors.html" data-page="instructors" data-word="guide">${words.guide}</a>
</p>
</main>
<footer data-word="footer"></footer>
</body>
</html>
`;
}

export const framePage = (): string => `<!doctype html>
<html lang="en">
<head>
${siteHead({ base: '', styles: ['embed/embed.css'], scripts: ['embed/index.ts'], forWidgets: [] })}
<title>Latency Lab</title>
</head>
<body>
<main>
${NO_SCRIPT}
</main>
</body>
</html>
`;
