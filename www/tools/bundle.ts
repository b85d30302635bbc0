import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';

export const COURSE_BUILDER = 'www/generated/course-builder.mjs';

const COMMON: BuildOptions = {
  bundle: true,
  minify: true,
  target: ['es2022', 'safari16.4'],
  loader: { '.wasm': 'base64' },
  logLevel: 'warning',
};

/** A widget's style sheet becomes a string, for its shadow root. */
const cssAsText: Plugin = {
  name: 'css-as-text',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...COMMON, entryPoints: [path], write: false });
      return { contents: outputFiles[0]?.text, loader: 'text' };
    });
  },
};

const boundedUnzip: Plugin = {
  name: 'bounded-unzip',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^fflate$/ }, () => ({ path: resolve('www/src/engine/import/unzip.ts') })),
};

/** The whole bundle is the body of one named function, whose text an import worker then runs. */
const withEngine = (entry: string, outfile: string, before: string) =>
  build({
    ...COMMON,
    entryPoints: [entry],
    outfile,
    format: 'iife',
    globalName: 'exported',
    banner: { js: `${before}(function latencyLabBundle(){` },
    footer: { js: 'return exported})();' },
    plugins: [cssAsText, boundedUnzip],
  });

export async function bundleAll(): Promise<void> {
  await Promise.all([
    // Classic scripts, because modules do not load from file:// or in a sandboxed frame.
    withEngine('www/src/index.ts', 'dist/latency-lab.js', ''),
    build({
      ...COMMON,
      entryPoints: {
        site: 'www/src/site/index.ts',
        course: 'www/src/course/start.ts',
        builder: 'www/src/course/builder/start.ts',
        embed: 'www/src/embed/index.ts',
      },
      outdir: 'dist',
      format: 'iife',
    }),
    build({
      ...COMMON,
      entryPoints: {
        site: 'www/src/site/site.css',
        course: 'www/src/course/course.css',
        builder: 'www/src/course/builder/builder.css',
        embed: 'www/src/embed/embed.css',
      },
      outdir: 'dist',
    }),
    build({
      ...COMMON,
      entryPoints: ['www/tools/course/index.ts'],
      outfile: COURSE_BUILDER,
      format: 'esm',
      external: ['node:*'],
      plugins: [boundedUnzip],
      minify: false,
    }),
    withEngine('www/src/engine/module.ts', 'dist/engine.mjs', 'export const { load, remoteWrite } = '),
  ]);
  // A host page may have any encoding. esbuild escapes strings, but not tagged templates or patterns.
  const stray = /.{0,40}\P{ASCII}/u.exec(readFileSync('dist/latency-lab.js', 'utf8'));
  if (stray) throw new Error(`dist/latency-lab.js must be ASCII. Escape the last character of: ${stray[0]}`);
}
