// Runs with no requests at hand, and reports that must not claim more than was read.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertUsable, becomes, open, PHONE, says, shows, visit, visitWidget } from './support.mjs';

const report = (fields) => JSON.stringify({ schema: 1, unit: 'ms', population: 'all', ...fields });

/** As a saved report. With as many edges as counts, the last bucket is open. */
const histogram = (edges, counts) =>
  report({
    kind: 'histogram',
    counts: { total: counts.reduce((a, b) => a + b) },
    percentiles: { 50: 0 },
    buckets: counts.map((count, place) => ({ low: edges[place], high: edges[place + 1] ?? null, count })),
  });

const CLOSED = histogram([0, 20, 40, 100], [40, 100, 60]);
const OPEN = histogram([0, 20, 40, 100], [40, 100, 40, 20]);

const paste = (widget, text) => widget.locator('textarea').first().fill(text);
const section = (widget, id) => widget.locator(`[data-section="${id}"]`);

async function saved(page, widget, name) {
  const saving = widget.getByRole('button', { name, exact: true }).click();
  const [download] = await Promise.all([page.waitForEvent('download'), saving]);
  return readFileSync(await download.path(), 'utf8');
}

test('each estimate has its bucket, and its work is the grouped-data formula', () =>
  visit('index.html?lang=en', {}, async (_, widget) => {
    await paste(widget, CLOSED);
    await shows(widget, { p50: '32.0', p95: '90.0', q1: '22.0', mean: '38.0' });
    await says(widget.locator('.tiles'), /≈38\.0 ms 22\.0 to 54\.0.*≈32\.0 ms 20 to 40.*≈90\.0 ms 40 to 100/);
    assert.equal(await widget.locator('[data-stat=max], [data-stat=min], input[name=method]').count(), 0);
    await says(widget.locator('#mean-vs-p95-summary'), /Median ≈ 32\.0 ms · Mean ≈ 38\.0 ms · p95 ≈ 90\.0 ms/);
    assert.equal(await widget.locator('.chart-hint').count(), 0, 'offers a dot to drag');
    await open(widget, 'work');
    await says(section(widget, 'work'), /0\.95 × 200 = 190.*= 40 \+ \(190 − 140\) \/ 60 × 60 = 90.*7,600 \/ 200 = 38/);
    await open(widget, 'detective');
    await says(widget.locator('latency-detective b'), /Its bucket, in ms: 40 to 100/);
    await open(widget, 'share');
    await says(section(widget, 'share'), /Save the report instead/);

    await paste(widget, '8, 9, 250');
    await shows(widget, { max: '250.0' });
  }));

test('an open bucket gives a floor, and no mean', () =>
  visit('index.html?lang=en', {}, async (_, widget) => {
    await paste(widget, OPEN);
    await shows(widget, { p95: '100.0', mean: '–' });
    await says(widget.locator('.tile.percentile'), /≥100\.0 ms 100 or more/);
    await says(widget.locator('.sentences'), /p95 It is at least 100\.0 ms/);
    await says(widget.locator('[data-verdict]'), /too coarse to tell/);
  }));

test('targets go by the bucket, the exports hold the bounds, and the JSON opens again', () =>
  visit('index.html?lang=en', {}, async (page, widget) => {
    await paste(widget, CLOSED);
    await shows(widget, { p95: '90.0' });
    await open(widget, 'report');
    for (const [limit, verdict] of [
      ['95', /Not decidable.*40 to 100\. The limit lies inside that bucket/],
      ['40', /Missed/],
      ['100', /Met/],
    ]) {
      await widget.locator('[name=target-p95]').fill(limit);
      await says(widget.locator('[data-outcome]'), verdict);
    }
    assert.match(
      await saved(page, widget, 'CSV'),
      /"p95",90,40,100\r\n[^]*"Mean \(estimate\)",38,22,54\r\n[^]*20,40,100/,
    );
    assert.match(await saved(page, widget, 'Markdown'), /\| p95 \| ≈\s90\.0 \| 40 \| 100 \|/);
    const json = await saved(page, widget, 'JSON');
    assert.deepEqual(JSON.parse(json).bounds[95], { low: 40, high: 100 });

    const onScreen = () => widget.evaluate(({ report }) => report);
    const before = await onScreen();
    await paste(widget, '8');
    await shows(widget, { p95: '8.0' });
    await paste(widget, json);
    await becomes(onScreen, before);
  }));

test('a comparison says which run is slower only if the buckets do', () =>
  visitWidget('latency-compare', {}, async (widget) => {
    const [a, b] = [0, 1].map((place) => widget.locator('textarea').nth(place));
    await a.fill(CLOSED);
    await b.fill(OPEN);
    await says(widget.locator('.headline'), /At p95, B is slower than A, wherever/);
    await b.fill('50, 60, 70');
    await says(widget.locator('.headline'), /At p95, the buckets cannot tell/);
    await says(widget.locator('[data-figure=p95]'), /Cannot tell ≈ 90\.0 40 to 100\s?69\.0 ≈ −21\.0/);
  }));

test('a lone chart draws a histogram', () =>
  visitWidget('latency-chart', { properties: { values: CLOSED, chart: 'quartiles' } }, (widget) =>
    says(widget.locator('.chart-summary'), /Q1 ≈ 22\.0 ms · Median ≈ 32\.0 ms · Q3 ≈ 50\.0 ms/),
  ));

test('a histogram is usable in Arabic on a phone, and follows a change of language', () =>
  visit('index.html?lang=ar', PHONE, async (page, widget) => {
    await paste(widget, CLOSED);
    await says(widget.locator('[data-bounds=p95]'), /من 40 إلى 100/);
    for (const id of ['work', 'report']) await open(widget, id);
    await widget.locator('[data-table=percentiles]').waitFor();
    await assertUsable(page);
    await widget.evaluate((element) => (element.lang = 'es'));
    await says(widget.locator('[data-bounds=p95]'), /de 40 a 100/);
  }));

test('two typed percentiles have a signature and a verdict on their tail', () =>
  visit('index.html?lang=en', {}, async (_, widget) => {
    await paste(widget, 'p50: 12.18\np95: 182.81');
    await shows(widget, { p50: '12.2', p95: '182.8', mean: '–', max: '–' });
    await says(widget.locator('#tail-signature-summary'), /p50: 12\.2 ms · p95: 182\.8 ms/);
    await says(widget.locator('[data-verdict]'), /Long tail\. p99 is at least 15\.0 times p50/);
    await open(widget, 'report');
    await says(widget.locator('.report-facts'), /no outcomes read.*Not stated/);
    await paste(widget, 'p50: 12\np99: 30\np99.9: 410');
    await shows(widget, { p99: '30.0', 'p99.9': '410.0' });
  }));

test('outcomes that were not read are never 0', () =>
  visit('index.html?lang=en', {}, async (page, widget) => {
    await open(widget, 'report');
    await says(widget.locator('.report-totals'), /Requests10Successes–Failures–Timeouts–/);
    assert.match(await saved(page, widget, 'CSV'), /"Failures",\r\n"Timeouts",\r\n/);
    const { counts, errorRate } = JSON.parse(await saved(page, widget, 'JSON'));
    assert.deepEqual([counts, errorRate], [{ total: 10, ok: 10, failed: 0, timeouts: 0, rejected: 0 }, null]);
  }));

const noted = (note, counts) => report({ kind: 'summary', counts, percentiles: { 50: 10, 95: 20 }, notes: [note] });

test('latencies that leave out timeouts are not said to cover failures', () =>
  visit('index.html?lang=en', {}, async (_, widget) => {
    await paste(widget, noted({ code: 'timeouts-left-out' }, { total: 500, ok: 480, failed: 5, timeouts: 15 }));
    await says(widget.locator('.report-facts'), /timeouts are left out/);
  }));

test('rows that are percentiles are not called requests, and get no verdict', () =>
  visit('index.html?lang=en', {}, async (_, widget) => {
    await paste(widget, noted({ code: 'already-summarised', column: 'p95' }, { total: 400 }));
    await says(widget.locator('.report-totals'), /^Rows400$/);
    await says(widget.locator('.words'), /These figures describe the rows/);
    await widget.locator('[name=target-p95]').fill('50');
    await says(widget.locator('[data-outcome]'), /Not decidable.*a target is about requests/);
    assert.equal(await widget.locator('[data-verdict], .sentences').count(), 0);
  }));
