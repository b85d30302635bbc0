// Splits the sources into the files that our own pages download, each named by its content.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { dirname, parse, relative, resolve } from 'node:path';
import { build, transform } from 'esbuild';
import { rollup, type Plugin, type PreRenderedChunk } from 'rollup';
import type { PackageBuild } from '../../src/course/scorm/package.ts';
import type { PartMap } from '../../src/loading/part-map.ts';
import { sharedFiles } from './shared-files.ts';
import { checkedAscii, oneFile, OPTIONS, SOURCES, styleOf, target } from './options.ts';

/** Has Chrome compile a whole file in the background, instead of each function on the page's thread at its first call. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';
/** The files whose code nearly all runs before the first chart. */
const RUN_AT_ONCE = ['page', 'widget', 'playground'];

function hashedName(path: string, content: string | Uint8Array): string {
  const { name, ext } = parse(path);
  return `${name}-${createHash('sha256').update(content).digest('hex').slice(0, 10)}${ext}`;
}

export const partName = (path: string): string => hashedName(path, readFileSync(path));

/** esbuild compiles. Its pieces are too many to download, and are modules, so Rollup then regroups them. */
async function compile(entries: string[]) {
  const { outputFiles, metafile } = await build({
    ...OPTIONS,
    entryPoints: entries.map((source) => `${SOURCES}/${source}`),
    outdir: 'pieces',
    format: 'esm',
    splitting: true,
    metafile: true,
  });
  const code = new Map(outputFiles.map(({ path, text }) => [path, text]));
  const sources = new Map<string, string>();
  for (const [path, { entryPoint }] of Object.entries(metafile.outputs))
    if (entryPoint) sources.set(resolve(path), relative(SOURCES, entryPoint));
  return { code, sources };
}

/** `i18n/ar/exercises/index.ts` gives ar-exercises, `site/index.ts` site, and `widgets/live/live.ts` live. */
const nameOf = (source: string) =>
  [
    ...new Set(
      source
        .replace(/^i18n\/|(\/index)?\.\w+$/g, '')
        .split('/')
        .slice(-2),
    ),
  ].join('-');

async function scriptsOf(entries: string[]) {
  const { code, sources } = await compile(entries);
  const sourcesIn = (ids: string[]) => ids.flatMap((id) => sources.get(id) ?? []);
  const nameOfChunk = ({ name, moduleIds }: PreRenderedChunk) =>
    sourcesIn(moduleIds).map(nameOf)[0] ?? name.replace(/^chunk-.*/, 'shared');
  const pieces: Plugin = {
    name: 'pieces',
    resolveId: (path, importer) => resolve(dirname(importer ?? ''), path),
    load: (id) => code.get(id),
    async renderChunk(script, chunk) {
      const hint = RUN_AT_ONCE.includes(nameOfChunk(chunk)) ? COMPILE_HINT : '';
      return hint + checkedAscii((await transform(script, { minify: true, target })).code);
    },
  };
  const bundle = await rollup({
    input: [...sources].flatMap(([id, source]) => (entries.includes(source) ? [id] : [])),
    plugins: [pieces],
    preserveEntrySignatures: false,
    onwarn: ({ message }) => {
      throw new Error(message);
    },
  });
  const fileName = (chunk: PreRenderedChunk) => `${nameOfChunk(chunk)}-[hash].js`;
  const { output } = await bundle.generate({
    format: 'amd',
    amd: { autoId: true, define: 'latencyLabPart' },
    manualChunks: sharedFiles(sources),
    exports: 'named',
    generatedCode: 'es2015',
    entryFileNames: fileName,
    chunkFileNames: fileName,
    // Some hosts ignore the case of a name.
    hashCharacters: 'base36',
  });
  return output.flatMap((chunk) => (chunk.type === 'chunk' ? { ...chunk, sources: sourcesIn(chunk.moduleIds) } : []));
}

/** Both lists are paths from www/src. */
export async function splitBuild(
  scripts: string[],
  styles: string[],
  engine: PartMap['engine'],
): Promise<PackageBuild> {
  const texts: PackageBuild['texts'] = {};
  const add = (path: string, text: string) => {
    const name = hashedName(path, text);
    texts[name] = text;
    return name;
  };
  const map: PartMap = {
    loader: add('loader.js', await oneFile('loading/loader.ts')),
    engine,
    styles: {},
    scripts: {},
  };
  for (const source of styles) map.styles[source] = add(source, await styleOf(resolve(SOURCES, source)));
  for (const { fileName, code, sources, imports } of await scriptsOf(scripts)) {
    texts[fileName] = code;
    map.scripts[fileName] = { sources, needs: imports };
  }
  return { map, texts };
}
