// How every script and style sheet is compiled.
import { resolve } from 'node:path';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { build, type BuildOptions, type Plugin } from 'esbuild';

export const SOURCES = 'www/src';

/** The oldest browsers that work, from package.json. */
export const target = browserslistToEsbuild();

const styles = new Map<string, Promise<string>>();

async function compileStyle(path: string): Promise<string> {
  const { outputFiles } = await build({ entryPoints: [path], bundle: true, minify: true, target, write: false });
  return outputFiles.map(({ text }) => text).join('');
}

export function styleOf(path: string): Promise<string> {
  const style = styles.get(path) ?? compileStyle(path);
  styles.set(path, style);
  return style;
}

/** A widget's style sheet becomes a string, for its shadow root. */
const cssAsText: Plugin = {
  name: 'css-as-text',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({ contents: await styleOf(path), loader: 'text' })),
};

const boundedUnzip: Plugin = {
  name: 'bounded-unzip',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^fflate$/ }, () => ({ path: resolve(SOURCES, 'engine/import/unzip.ts') })),
};

export const OPTIONS = {
  bundle: true,
  target,
  loader: { '.gz': 'base64' },
  plugins: [cssAsText, boundedUnzip],
  logLevel: 'warning',
  write: false,
} satisfies BuildOptions;

/** A host may give a script any encoding. esbuild escapes strings, but not tagged templates or patterns. */
export function checkedAscii(script: string): string {
  const stray = /\P{ASCII}/u.exec(script)?.index;
  if (stray === undefined) return script;
  throw new Error(`Scripts must be ASCII. Escape the last character of: ${script.slice(stray - 40, stray + 1)}`);
}

/** A source and all that it may ask for, as one script. */
export async function oneFile(source: string, format: 'iife' | 'esm' = 'iife'): Promise<string> {
  const { outputFiles } = await build({ ...OPTIONS, entryPoints: [`${SOURCES}/${source}`], format, minify: true });
  return checkedAscii(outputFiles.map(({ text }) => text).join(''));
}
