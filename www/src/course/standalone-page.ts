// A page that stands apart from the site: in a SCORM package, or as one file.
import { directionOf, languageOf } from '../i18n/languages.ts';
import { headTags, type PartMap } from '../loading/part-map.ts';
import { escapeHtml, nameLine, STORAGE_NOTICE, undoReset } from './markup.ts';
import { coursePageNeeds } from './page-needs.ts';
import { lmsBar } from './scorm/bar.ts';
import { COURSE_WORDS } from './words.ts';

/** The files beside the page, or what the page holds in itself. */
export type Assets = { map: PartMap } | { style: string; script: string };

export interface StandalonePage {
  /** A BCP 47 tag. */
  lang: string;
  theme?: 'light' | 'dark';
  title: string;
  /** Both are HTML. */
  meter: string;
  main: string;
  scorm?: 'own-variants' | 'same-variants';
  /** A lesson of the course, whose numbers follow its reader. An instructor's activity has the notation that they chose. */
  isOurs?: boolean;
  /** JSON. With it, a learner who gives their name can save a hand-in. */
  assignment?: string;
}

/** As a string, because the HTML parser would end a script at `</script`, and alters some other characters. */
const inlineScript = (code: string) =>
  `<script>document.head.appendChild(document.createElement('script')).text=${JSON.stringify(code).replaceAll('<', '\\x3c')}</script>`;

export function standalonePage(
  { lang, theme, title, meter, main, scorm, isOurs, assignment }: StandalonePage,
  assets: Assets,
): string {
  const language = languageOf(lang) ?? 'en';
  const head =
    'map' in assets ? headTags(assets.map, coursePageNeeds(main, language, '')) : `<style>${assets.style}</style>`;
  const { resetOwn } = COURSE_WORDS[language].value;
  const tools = scorm
    ? lmsBar(language)
    : `<div class="controls" data-progress="own" hidden><button type="button" name="reset">${resetOwn}</button>
${undoReset(language)}<p role="status"></p></div>`;
  return `<!doctype html>
<html lang="${escapeHtml(lang)}" dir="${directionOf(language)}"${theme ? ` theme="${theme}"` : ''}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="data:,">
${head}
</head>
<body class="course"${scorm ? ` data-scorm="${scorm}"` : ''}${isOurs ? ' data-ours' : ''}${assignment ? ` data-assignment="${escapeHtml(assignment)}"` : ''}>
${meter && `<header class="standing controls">${meter}${tools}</header>`}
<main>
${STORAGE_NOTICE}
${meter && nameLine(language)}
${main}
</main>
<footer lang="en">Latency Lab</footer>
${'script' in assets ? inlineScript(assets.script) : ''}
</body>
</html>
`;
}
