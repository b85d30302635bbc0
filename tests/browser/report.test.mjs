import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load as loadEngine } from '../../dist/engine.mjs';
import { fileOf, jmeterFile, load, outcomes, rowsOf, saved } from './load-test.mjs';
import { assertUsable, becomes, open, PHONE, says, shows, visit } from './support.mjs';

const AWKWARD = ['<b>x</b>', '=1+1', 'a|b;@SUM(1)', '[link](http://example.org)'];

test('a load test opens its report, and each target gets a verdict and a gap', () =>
  visit('index.html?lang=en', {}, async (page, widget) => {
    await load(widget);
    await says(
      widget.locator('.report-facts'),
      /JMeter.*Successes only.*Inclusive.*2025-03-04 10:00:00 – 10:01:40 UTC/,
    );
    assert.deepEqual(await widget.locator('.report-totals dd').allTextContents(), [
      '19.6',
      '2.0',
      '100.0',
      '2,000',
      '1,960',
      '40',
      '0',
    ]);
    await widget.locator('input[name=target-p95]').fill('1 s');
    await widget.locator('input[name=target-errors]').fill('0.5%');
    await widget.locator('input[name=target-throughput]').fill('20/s');
    await outcomes(widget, ['met', 'missed', 'missed']);
    await says(widget.locator('.report-verdicts'), /100.0 ms below.*1.5 percentage points above.*0.4\/s below/);
    for (const chart of ['tail-curve', 'percentiles-over-time', 'errors-over-time'])
      await widget.locator(`.report canvas[data-chart=${chart}]`).waitFor();

    const json = JSON.parse(await saved(page, widget, 'JSON'));
    assert.deepEqual([json.schema, json.file, json.throughput, json.errorRate], [1, 'run.jtl', 19.6, 2]);
    // All the 900s are one burst, which another run might not have.
    assert.deepEqual(json.intervals[95], { low: 200, high: 900 });
    assert.deepEqual(
      json.targets.map(({ gap }) => gap.toFixed(1)),
      ['-100.0', '1.5', '-0.4'],
    );
    assert.equal(
      json.timeline.reduce((sum, { counts }) => sum + counts.total, 0),
      2000,
    );
  }));

test('an endpoint and a warm-up narrow the whole playground, are stated, and do not outlive their file', () =>
  visit('index.html?lang=en', {}, async (page, widget) => {
    await load(widget);
    await widget.locator('input[name=warm-up]').fill('10');
    await shows(widget, { max: '200.0' });
    await widget.locator('select[name=endpoint]').selectOption('/fast');
    await shows(widget, { max: '100.0' });
    const stated = /Only the endpoint “\/fast”. The first 10\ss are cut off as warm-up. Requests left out: 1,100/;
    await says(widget.locator('.controls'), stated);
    assert.match(await saved(page, widget, 'CSV'), stated);
    assert.match(await saved(page, widget, 'Markdown'), stated);
    const json = JSON.parse(await saved(page, widget, 'JSON'));
    assert.equal(json.throughput, 10);
    assert.deepEqual(
      json.notes.find(({ code }) => code === 'narrowed'),
      { code: 'narrowed', endpoint: '/fast', warmUp: 10, until: null, leftOut: 1100 },
    );

    await widget.locator('input[name=warm-up]').fill('500');
    await shows(widget, { max: '–' });
    await load(widget, { ...jmeterFile(), name: 'next.jtl' });
    await shows(widget, { max: '900.0' });
  }));

test('the JSON is the public analysis with the file’s name, and has every endpoint', () =>
  visit('index.html?lang=en', {}, async (page, widget) => {
    const file = jmeterFile([...'abcdefghijklmnopqrst'].map((letter) => `/${letter}`));
    await load(widget, file);
    await widget.locator('input[name=target-p99]').fill('950');
    await becomes(async () => (await rowsOf(widget, 'endpoints')).length, 15);
    const analysis = (await (await loadEngine()).read(file.buffer)).analysis({
      method: 'inclusive',
      percentiles: [25, 50, 75, 90, 95, 99, 99.9],
      targets: [{ measure: 'percentile', p: 99, limit: 950 }],
    });
    assert.equal(analysis.endpoints.length, 20);
    assert.deepEqual(JSON.parse(await saved(page, widget, 'JSON')), { ...analysis, file: 'run.jtl' });
    await widget.getByRole('button', { name: 'Show every endpoint' }).click();
    await becomes(async () => (await rowsOf(widget, 'endpoints')).length, 20);
  }));

test('the notes say whether the intervals allow for bursts', () =>
  visit('index.html?lang=en', {}, async (_, widget) => {
    const notes = widget.locator('.report-notes');
    await open(widget, 'report');
    await says(notes, /assume independent requests/);
    assert.doesNotMatch(await notes.textContent(), /allow for/);
    await load(widget);
    await says(notes, /allow for slow requests that come in bursts/);
    assert.doesNotMatch(await notes.textContent(), /independent/);
  }));

test('the slowest requests are listed with their time, outcome and endpoint, and follow the filter', () =>
  visit('index.html?lang=en', {}, async (page, widget) => {
    const first = async (count) => (await rowsOf(widget, 'slowest')).slice(0, count);
    await load(widget, jmeterFile(undefined, { 600: 3000, 1007: 5000, 1401: 2000 }));
    const early = ['3,000.0', '30.0', '10:00:30.000', 'Success', '/fast'];
    const late = ['2,000.0', '70.0', '10:01:10.050', 'Success', '/slow'];
    await becomes(() => first(2), [early, late]);
    await says(widget.locator('[data-table=slowest]'), /leaves out failures and timeouts/);
    assert.match(await saved(page, widget, 'CSV'), /\n3000,30,"'10:00:30.000","Success","\/fast"\r/);
    assert.ok(
      (await saved(page, widget, 'Markdown')).includes('| 3,000.0 | 30.0 | 10\\:00:30.000 | Success | /fast |'),
    );

    await widget.locator('input[name=warm-up]').fill('40');
    await becomes(() => first(1), [late]);
    await widget.locator('input[name=population][value=all]').check();
    await becomes(() => first(2), [['5,000.0', '50.4', '10:00:50.350', 'Failure', '/slow'], late]);
  }));

test('the list of the slowest has only what the input says, and a plain list has none', () =>
  visit('index.html?lang=en', {}, async (page, widget) => {
    await open(widget, 'report');
    assert.doesNotMatch(await saved(page, widget, 'Markdown'), /Slowest/);
    assert.equal(await widget.locator('[data-table=slowest]').count(), 0);
    await load(widget, fileOf('names.csv', 'endpoint,latency_ms\n/a,10\n/b,30\n/a,20'));
    await becomes(
      () => rowsOf(widget, 'slowest'),
      [
        ['30.0', '/b'],
        ['20.0', '/a'],
        ['10.0', '/a'],
      ],
    );
  }));

test('labels stay text on the page and in each export', () =>
  visit('index.html?lang=en', {}, async (page, widget) => {
    await load(widget, jmeterFile(AWKWARD));
    await becomes(() => widget.locator('[data-table=endpoints] tbody th').allTextContents(), AWKWARD);
    assert.deepEqual(
      JSON.parse(await saved(page, widget, 'JSON')).endpoints.map(({ label }) => label),
      AWKWARD,
    );
    const csv = await saved(page, widget, 'CSV');
    for (const row of ['"<b>x</b>",500,', `"'=1+1",500,`, `"a|b;'@SUM(1)",500,`])
      assert.ok(csv.includes(`\n${row}`), row);
    const markdown = await saved(page, widget, 'Markdown');
    for (const cell of ['\\<b\\>x\\</b\\>', '=1+1', 'a\\|b;\\@SUM(1)', '\\[link\\](http\\://example.org)'])
      assert.ok(markdown.includes(`\n| ${cell} | 500 |`), cell);

    await widget.locator('select[name=endpoint]').selectOption('<b>x</b>');
    await says(widget.locator('.report .notice'), /“<b>x<\/b>”/);
    assert.doesNotMatch(await saved(page, widget, 'Markdown'), /<b>/);
  }));

for (const lang of ['en', 'es', 'ar'])
  test(`the CSV and Markdown exports in ${lang} are known as ours when they are read back`, () =>
    visit(`index.html?lang=${lang}`, {}, async (page, widget) => {
      await load(widget);
      const lab = await loadEngine();
      for (const name of ['CSV', 'Markdown'])
        await assert.rejects(lab.read(await saved(page, widget, name)), { code: 'own-export' });
    }));

test('a Spanish CSV has decimal commas and semicolons', () =>
  visit('index.html?lang=es', { locale: 'es-ES' }, async (page, widget) => {
    await load(widget);
    assert.match(await saved(page, widget, 'CSV'), /\n"Throughput \(exitosas\/s\)";19,6\r/);
  }));

test('a typed list has its report tucked away, and it says what a list cannot decide', () =>
  visit('index.html?lang=en', {}, async (page, widget) => {
    await widget.evaluate((element) => (element.target = 300));
    assert.equal(await widget.locator('.report-facts').count(), 0);
    await open(widget, 'report');
    await widget.locator('input[name=target-errors]').fill('1');
    await widget.locator('input[name=target-throughput]').fill('40');
    await outcomes(widget, ['undecided', 'undecided', 'undecided']);
    await says(
      widget.locator('.report-verdicts'),
      /too few samples.*every request that failed.*when the requests were sent/,
    );
  }));

test('a section that is clicked open as the widget renders stays open', () =>
  visit('index.html?lang=en', {}, async (page, widget) => {
    for (const section of ['report', 'detective', 'compare']) {
      await widget.locator(`[data-section=${section}] > summary`).evaluate((summary) => {
        summary.click();
        summary.getRootNode().host.requestUpdate();
      });
      await widget.locator(`[data-section=${section}][open] > .stack`).waitFor();
    }
  }));

test('the report is usable in Arabic on a phone, and prints alone', () =>
  visit('index.html?lang=ar', PHONE, async (page, widget) => {
    await load(widget, jmeterFile([`/${'long'.repeat(40)}`, 'الدفع']));
    await widget.locator('input[name=target-errors]').fill('٣');
    await outcomes(widget, ['met']);
    await widget.locator('[data-table=endpoints]').waitFor();
    await assertUsable(page);
    await page.emulateMedia({ media: 'print' });
    const parts = ['.controls', '.sheet-exports', '.report-verdicts', '[data-table=endpoints]'];
    assert.deepEqual(await Promise.all(parts.map((part) => widget.locator(part).isVisible())), [
      false,
      false,
      true,
      true,
    ]);
  }));
