import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

const found = (text, pattern) => [...text.matchAll(pattern)].map(([, each]) => each);

for (const language of ['es', 'ar', 'en']) {
  const page = new URL(`../../dist/lessons/${language}/instructors.html`, import.meta.url);
  const [guide] = found(readFileSync(page, 'utf8'), /<main>([^]*)<\/main>/g);

  test(`in ${language}, all that the guide puts in bold is a label of ours`, () => {
    const folder = new URL(`../../www/src/i18n/${language}/`, import.meta.url);
    const files = readdirSync(folder).filter((name) => name.endsWith('.ts'));
    const words = files.map((name) => readFileSync(new URL(name, folder), 'utf8')).join();
    const labels = found(guide, /<strong>(.*?)<\/strong>/g);
    assert(labels.length > 20);
    assert.deepEqual(
      labels.filter((label) => !words.includes(`'${label}'`)),
      [],
    );
  });

  test(`in ${language}, the guide leads with one grade and each lesson’s package, and no link is dead`, () => {
    const links = found(guide, /href="(.*?)"/g);
    const packages = links.filter((link) => link.endsWith('.zip'));
    assert.match(packages[0], /one-grade/);
    assert.equal(new Set(packages).size, 1 + 11 + 1);
    const leads = (link) =>
      link[0] === '#' ? guide.includes(`id="${link.slice(1)}"`) : existsSync(new URL(link, page));
    assert.deepEqual(
      links.filter((link) => !leads(link)),
      [],
    );
  });
}
