// Writes the scripts and style sheets. A later step inlines what an earlier one leaves in www/generated.
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'esbuild';
import { COURSE_SCRIPT, COURSE_STYLES } from '../../src/course/page-needs.ts';
import type { Assets } from '../../src/course/standalone-page.ts';
import { PARTS_FOLDER } from '../../src/loading/part-map.ts';
import { ENGINE_FILES } from '../engine-files.ts';
import { oneFile, OPTIONS, SOURCES, styleOf } from './options.ts';
import { partName, splitBuild } from './parts.ts';

export const PAGE_WRITER = 'www/generated/page-writer.mjs';

/** What an activity holds: as one HTML file, and as a SCORM package. */
async function bundleActivities(): Promise<void> {
  const styles = await Promise.all(COURSE_STYLES.map((source) => styleOf(resolve(SOURCES, source))));
  const assets: Assets = { style: styles.join(''), script: await oneFile(COURSE_SCRIPT) };
  writeFileSync('www/generated/one-file-page.txt', JSON.stringify(assets));
  const packaged = await splitBuild([COURSE_SCRIPT], COURSE_STYLES, { core: partName(ENGINE_FILES.whole) });
  writeFileSync('www/generated/package-build.txt', JSON.stringify(packaged));
}

async function bundleSite(): Promise<void> {
  const { core, rest } = ENGINE_FILES;
  const { map, texts } = await splitBuild(
    ['site/index.ts', 'embed/index.ts', COURSE_SCRIPT, 'course/builder/start.ts', 'course/results/start.ts'],
    [...COURSE_STYLES, 'embed/embed.css', 'course/builder/builder.css', 'course/results/results.css'],
    { core: partName(core), rest: partName(rest) },
  );
  const folder = `dist/${PARTS_FOLDER}`;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  for (const [name, text] of Object.entries(texts)) writeFileSync(`${folder}/${name}`, text);
  for (const file of [core, rest]) copyFileSync(file, `${folder}/${partName(file)}`);
  writeFileSync('www/generated/site-map.json', JSON.stringify(map));
}

export async function bundleAll(): Promise<void> {
  writeFileSync('www/generated/worker.txt', await oneFile('engine/worker/main.ts'));
  writeFileSync('dist/latency-lab.js', await oneFile('index.ts'));
  writeFileSync('dist/engine.mjs', await oneFile('engine/module.ts', 'esm'));
  await bundleActivities();
  await bundleSite();
  await build({
    ...OPTIONS,
    entryPoints: ['www/tools/pages/index.ts'],
    outfile: PAGE_WRITER,
    format: 'esm',
    target: 'node20',
    external: ['node:*'],
    write: true,
  });
}
