// A page that stands apart from the site: in a SCORM package, or as one file.
import { directionOf, languageOf } from '../i18n/languages.ts';
import { escapeHtml, STORAGE_NOTICE } from './markup.ts';
import { COURSE_WORDS } from './words.ts';

/** The files of dist/ that such a page needs, in order: course.js sets each seed before the exercises are drawn. */
export const ASSETS = ['site.css', 'course.css', 'course.js', 'latency-lab.js'] as const;

export type Assets = Record<(typeof ASSETS)[number], string>;

export interface StandalonePage {
  /** A BCP 47 tag. */
  lang: string;
  title: string;
  /** Both are HTML. */
  meter: string;
  main: string;
  scorm?: 'own-variants' | 'same-variants';
}

/** As a string, because the HTML parser would end a script at `</script`, and alters some other characters. */
const inlineScript = (code: string) =>
  `<script>document.head.appendChild(document.createElement('script')).text=${JSON.stringify(code).replaceAll('<', '\\x3c')}</script>`;

/** With `assets`, the page holds them. Without, they are files beside it. */
export function standalonePage({ lang, title, meter, main, scorm }: StandalonePage, assets?: Assets): string {
  const language = languageOf(lang) ?? 'en';
  const styles = ASSETS.filter((name) => name.endsWith('.css')).map((name) =>
    assets ? `<style>${assets[name]}</style>` : `<link rel="stylesheet" href="${name}">`,
  );
  const scripts = ASSETS.filter((name) => name.endsWith('.js')).map((name) =>
    assets ? inlineScript(assets[name]) : `<script defer src="${name}"></script>`,
  );
  const trouble = `<p role="status"></p><button type="button" hidden>${COURSE_WORDS[language].value.lms.retry}</button>`;
  return `<!doctype html>
<html lang="${escapeHtml(lang)}" dir="${directionOf(language)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="data:,">
${styles.join('\n')}
</head>
<body class="course"${scorm ? ` data-scorm="${scorm}"` : ''}>
${meter && `<header class="standing controls">${meter}${scorm ? trouble : ''}</header>`}
<main>
${STORAGE_NOTICE}
${main}
</main>
<footer lang="en">Latency Lab</footer>
${scripts.join('\n')}
</body>
</html>
`;
}
