// Writes a release into the folder given: the site as one zip, and the whole course's SCORM zips beside it.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync, type ZippableFile } from 'fflate';
import { filesIn } from './when-changed.ts';

const folder = process.argv[2] ?? 'release';
const site = ['index.html', 'LICENSE', ...filesIn('dist')].sort();

const isZip = (path: string) => path.endsWith('.zip');
const entryOf = (path: string): ZippableFile => [readFileSync(path), { level: isZip(path) ? 0 : 6 }];

mkdirSync(folder, { recursive: true });
writeFileSync(
  join(folder, 'latency-lab-site.zip'),
  zipSync(Object.fromEntries(site.map((path) => [path, entryOf(path)]))),
);
// Single lessons' packages are in the site alone, where the guide links to them.
for (const name of readdirSync('dist/scorm').filter(isZip)) copyFileSync(join('dist/scorm', name), join(folder, name));
