// Which files a build has, and the tags with which a page asks for its share of them.
import { ALL_LANGUAGES, LANGUAGES, type Language } from '../i18n/languages.ts';

/** The folder of a build's files. Each name holds a hash of the content, so files of two versions never mix. */
export const PARTS_FOLDER = 'parts';

export interface PartFile {
  /** The entry points and `import()`ed modules that it holds, as paths from www/src. */
  sources: string[];
  /** The files that it cannot run without. */
  needs: string[];
}

export interface PartMap {
  loader: string;
  /** Without a rest, the core is the whole engine. */
  engine: { core: string; rest?: string };
  /** By source. */
  styles: Record<string, string>;
  /** By file name. */
  scripts: Record<string, PartFile>;
}

export interface PageNeeds {
  /** From the page to the folder that holds `PARTS_FOLDER`. */
  base: string;
  styles: string[];
  /** The page's script, and then what it asks for at once. */
  scripts: [start: string, ...more: string[]];
  /** They follow, and the engine is downloaded beside them. Absent where no widget will show. */
  forWidgets?: string[];
  /** Absent where its script sets the language. */
  language?: Language;
  /** The page is not painted, in the wrong language, before its script has run. */
  waitsToPaint?: boolean;
}

function fileOf({ scripts }: PartMap, source: string): string {
  const file = Object.keys(scripts).find((name) => scripts[name]?.sources.includes(source));
  if (!file) throw new Error(`${source} is no part of this build`);
  return file;
}

function withNeeds(map: PartMap, sources: string[]): Set<string> {
  const files = new Set(sources.map((source) => fileOf(map, source)));
  for (const file of files) map.scripts[file]?.needs.forEach((need) => files.add(need));
  return files;
}

/** The words that a widget needs beside those that all share. */
const OWN_WORDS: Partial<Record<string, string>> = {
  cards: 'cards.ts',
  classes: 'classes.ts',
  exercise: 'exercises/index.ts',
  'fan-out': 'fan-out.ts',
  live: 'live.ts',
  'load-model': 'load.ts',
  predict: 'predict.ts',
  probe: 'measuring.ts',
  'run-reader': 'reader.ts',
  sampling: 'sampling.ts',
  size: 'measuring.ts',
  threshold: 'threshold.ts',
  waterfall: 'waterfall.ts',
};

/** The sources behind the widgets that stand in `html`. */
export function widgetSources(html: string, language?: Language): string[] | undefined {
  const names = [...html.matchAll(/<latency-([a-z-]+)/g)].map(([, name]) => name);
  if (names.length === 0) return undefined;
  const catalogues = ['widgets.ts', ...names.flatMap((name = '') => OWN_WORDS[name] ?? [])];
  const words = language ? catalogues.map((file) => `i18n/${language}/${file}`) : [];
  return [...words, ...names.map((name) => `widgets/${name}/${name}.ts`)];
}

/** What the loader shows if the page's own script, which would say it, does not come. */
function stalledNotice(languages: readonly Language[]): string {
  const paragraphs = languages.map((language) => {
    const { dir, starting } = LANGUAGES[language];
    return `<p lang="${language}" dir="${dir}">${starting.notDownloaded} ${starting.willRetry}</p>`;
  });
  return `<template id="stalled"><div role="alert">${paragraphs.join('')}</div></template>`;
}

/** None is inline, which a strict content security policy would forbid. */
export function headTags(
  map: PartMap,
  { base, styles, scripts, forWidgets, language, waitsToPaint }: PageNeeds,
): string {
  const address = (file = '') => `${base}${PARTS_FOLDER}/${file}`;
  const start = fileOf(map, scripts[0]).replace(/\.js$/, '');
  const halves = Object.entries(forWidgets ? map.engine : {});
  const engine = halves.map(([half, file]) => ` data-${half}="${file}"`).join('');
  const own = withNeeds(map, scripts);
  const others = [...withNeeds(map, forWidgets ?? [])].filter((file) => !own.has(file));
  const blocking = waitsToPaint ? ' blocking="render"' : '';
  const script = (file: string, more = '') => `<script defer src="${address(file)}"${more}></script>`;
  return [
    ...styles.map((source) => `<link rel="stylesheet" href="${address(map.styles[source])}">`),
    script(map.loader, ` data-start="${start}"${engine}${blocking}`),
    ...[...own].map((file) => script(file, blocking)),
    ...others.map((file) => script(file)),
    stalledNotice(language ? [language] : ALL_LANGUAGES),
  ].join('\n');
}

/** Every file but the words of other languages. */
export function filesInLanguage({ loader, engine, styles, scripts }: PartMap, language: Language): string[] {
  const isForeign = (source: string) => /^i18n\/[^/]+\//.test(source) && !source.startsWith(`i18n/${language}/`);
  const own = Object.entries(scripts).filter(([, { sources }]) => !sources.some(isForeign));
  return [loader, ...Object.values(engine), ...Object.values(styles), ...own.map(([file]) => file)];
}
