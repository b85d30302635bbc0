// Over HTTP the engine comes as a core and a rest. From disk it comes whole.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { assertDrawn, WIDGET_NAMES } from './elements.mjs';
import { withSite } from './server.mjs';
import { open, says, shows, siteUrl, visit } from './support.mjs';

const FORMATS = fileURLToPath(siteUrl('tests/fixtures/formats/'));
const CHARTS = ['mean-vs-p95', 'quartiles', 'tail-signature', 'tail-curve'];

const withoutTheRest = (path, steps) => {
  const host = { refuses: /engine-rest/ };
  return withSite(host, (origin) => visit(`${origin}/${path}`, {}, (page, widget) => steps(page, widget, host)));
};

test('the core alone draws a list’s charts, shows the work and makes a link', () =>
  withoutTheRest('index.html?lang=en', async (page, playground) => {
    await playground.evaluate((element, charts) => Object.assign(element, { charts, target: 100 }), CHARTS);
    await playground.locator('select[name=preset]').selectOption({ index: 2 });
    for (const chart of CHARTS) await assertDrawn(playground.locator(`canvas[data-chart=${chart}]`));
    for (const section of ['methods', 'work', 'share']) await open(playground, section);
    await playground.locator('textarea').fill('10 20 60');
    await shows(playground, { mean: '30.0' });
    await says(playground.locator('[data-section=work]'), /56/);
    assert.equal(await page.getByRole('alert').filter({ hasText: /./ }).count(), 0);
  }));

test('the core alone reads every format; the report says that the rest did not come, and follows when it does', () =>
  withoutTheRest('index.html?lang=en', async (page, playground, host) => {
    for (const name of readdirSync(FORMATS)) {
      await playground
        .locator('input[type=file]')
        .first()
        .setInputFiles(FORMATS + name);
      await says(playground.locator('.controls'), new RegExp(name));
      await playground.locator('[data-stat=p95]').first().waitFor();
    }
    await says(playground.locator('[data-section=report]').getByRole('alert'), /could not be downloaded/);
    host.refuses = undefined;
    await playground.locator('[data-section=report] table').first().waitFor();
  }));

test('the core alone runs the prediction and the lone chart', () =>
  withoutTheRest('dist/embed.html#widget=predict&lang=en', async (page) => {
    await page.locator('latency-predict button').first().click();
    await says(page.locator('latency-predict .widget'), /143\.8/);
    await page.evaluate(() => document.body.prepend(document.createElement('latency-chart')));
    await assertDrawn(page.locator('latency-chart canvas'));
  }));

/** Runs in the page: calls from both halves, on data that the core holds. */
async function answers() {
  const lab = await LatencyLab.load();
  const run = await lab.read('8 9 10 10 11 12 12 13 14 250');
  const variants = lab.exerciseKinds().map((kind) => lab.exercise(kind, 7));
  return JSON.stringify([run.report(), run.rulesGiving(95, '143.8'), variants]);
}

async function everythingAt(address) {
  const seen = {};
  await visit(address, {}, async (page) => {
    seen.answers = await page.evaluate(answers);
    for (const name of WIDGET_NAMES.filter((each) => !['live', 'exercise'].includes(each))) {
      await page.evaluate((tag) => document.body.replaceChildren(document.createElement(tag)), `latency-${name}`);
      const widget = page.locator(`latency-${name} .widget`).first();
      await widget.waitFor();
      seen[name] = await widget.locator('[data-stat]').allTextContents();
      assert.equal(await widget.getByRole('alert').filter({ hasText: /./ }).count(), 0, name);
    }
  });
  return seen;
}

test('the two halves give the answers of the whole, and start the other widgets', () =>
  withSite({}, async (origin, requested) => {
    assert.deepEqual(await everythingAt(`${origin}/index.html?lang=en`), await everythingAt('index.html?lang=en'));
    assert(!requested.some((path) => path.includes('engine-embedded')));
  }));
