// The site's zip, unpacked in a folder of a host, and the snippets of docs/embedding.md pointed at it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { assertDrawn, pageOf, SCRIPT, visitHost, WIDGET_NAMES } from '../browser/elements.mjs';
import { withSite } from '../browser/server.mjs';
import { eventually, says, shows, visit } from '../browser/support.mjs';
import { GUIDE, snippets } from './docs.mjs';

const root = mkdtempSync(join(tmpdir(), 'latency-site-'));
after(() => rmSync(root, { recursive: true }));

execFileSync(process.execPath, ['--import', 'tsx', 'www/tools/package.ts', join(root, 'release')]);
for (const [path, bytes] of Object.entries(unzipSync(readFileSync(join(root, 'release/latency-lab-site.zip'))))) {
  mkdirSync(dirname(join(root, 'lab', path)), { recursive: true });
  writeFileSync(join(root, 'lab', path), bytes);
}

test('the release has its zips, and the site works from a disk', () => {
  assert.deepEqual(
    readdirSync(join(root, 'release')),
    ['ar-one-grade', 'ar', 'en-one-grade', 'en', 'es-one-grade', 'es', 'site'].map((name) => `latency-lab-${name}.zip`),
  );
  assert('quartiles.html' in unzipSync(readFileSync(join(root, 'lab/dist/scorm/ar/quartiles.zip'))));
  return visit(pathToFileURL(join(root, 'lab/index.html')).href, {}, async (page, playground) => {
    await shows(playground, { p95: '143.8' });
    await page.locator('.to-course').first().click();
    await page.locator('a[href*=computing-percentiles]').first().click();
    await shows(playground, { p95: '143.8' });
  });
});

const SNIPPETS = {
  async 'the iframe and its link'(page, playground) {
    await shows(page.frameLocator('iframe'), { p50: '10,5' });
    await page.getByRole('link').click();
    await shows(playground, { p50: '10,5' });
  },
  async 'the listening parent'(page) {
    const field = page.frameLocator('iframe').locator('input[name=value]');
    await field.fill('143.8');
    await field.press('Enter');
    await says(page.locator('output'), /Solved/);
    await eventually(async () => assert.notEqual(await page.locator('iframe').getAttribute('height'), '400'));
  },
  async 'the script tag'(page, playground) {
    await shows(playground, { p50: '10,5' });
    await assertDrawn(page.locator('latency-chart canvas'));
    await page.locator('latency-exercise input[name=value]').waitFor();
    assert.equal(await page.locator('.bad-setting').count(), 0);
  },
  async 'the theme'(page, playground) {
    const styleOf = (selector, name) =>
      playground.locator(selector).evaluate((part, key) => getComputedStyle(part)[key], name);
    assert.equal(await styleOf('[data-stat=p95]', 'color'), 'rgb(91, 47, 179)');
    assert.equal(await styleOf('.widget', 'borderRadius'), '8px');
    assert.equal(await styleOf('.more', 'display'), 'none');
  },
};

snippets('html').forEach((snippet, place) => {
  const [name, steps] = Object.entries(SNIPPETS)[place] ?? ['a new one', () => assert.fail('it has no test')];
  const pages = { '/': pageOf(snippet.replaceAll('https://example.org', '')) };
  test(`the guide’s snippet works: ${name}`, () =>
    withSite({ root, pages }, (origin) => visit(`${origin}/`, {}, steps)));
});

test('the guide’s table and the types have each element’s attributes, and the table’s parts exist', () => {
  const namesIn = (cell) => [...cell.matchAll(/`(.+?)`/g)].map(([, name]) => name);
  const rowOf = (title) => {
    const cells = GUIDE.split('\n')
      .find((line) => line.startsWith(`| ${title} |`))
      ?.split('|');
    assert(cells, `${title} has no row`);
    return { attributes: namesIn(cells[2]), parts: namesIn(cells[4]) };
  };
  const types = readFileSync(join(root, 'lab/dist/latency-lab.d.ts'), 'utf8');
  const membersOf = (name) => {
    const [, parent, body] = types.match(new RegExp(`interface ${name} extends (\\w+) \\{([^}]*)`));
    return body + (parent === 'HTMLElement' ? ' lang:' : membersOf(parent));
  };
  const tags = WIDGET_NAMES.map((name) => `latency-${name}`);
  return visitHost(SCRIPT + tags.map((tag) => `<${tag}></${tag}>`).join(''), async (page) => {
    for (const tag of tags) {
      const [element, { attributes, parts }] = [page.locator(`body > ${tag}`), rowOf(`\`${tag}\``)];
      for (const part of ['widget', ...parts])
        await element.locator(`[part="${part}"]`).first().waitFor({ state: 'attached' });
      const observed = await element.evaluate(({ constructor }) => constructor.observedAttributes);
      assert.deepEqual([...rowOf('Every element').attributes, ...attributes].sort(), observed.sort(), tag);
      const members = membersOf(types.match(new RegExp(`'${tag}': (\\w+)`))?.[1] ?? assert.fail(`${tag} has no type`));
      for (const name of observed)
        assert.match(members, new RegExp(` ${name.replace('-', '')}\\??:`, 'i'), `${tag}'s type lacks ${name}`);
    }
  });
});
