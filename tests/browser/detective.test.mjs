import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertUsable, open, PHONE, says, shows, visit, visitWidget } from './support.mjs';

const WITH_FAILURES = [
  'latency_ms,success',
  ...[11, 14, 18, 22, 27, 33, 41, 58, 93, 412].map((ms) => `${ms},true`),
  '700,false',
  '903,false',
].join('\n');

/** Runs `steps(widget, page)` on a detective with these properties. */
const withDetective = (lang, options, properties, steps) =>
  visitWidget('latency-detective', { ...options, address: `index.html?lang=${lang}`, properties }, steps);
const type = (widget, name, text) => widget.locator(`input[name="${name}"]`).fill(text);
const answer = (widget) => widget.locator('.answer');

test('it says what separates two figures, and marks the cells that give them', () =>
  withDetective('en', {}, {}, async (widget) => {
    await widget.locator('textarea').fill(WITH_FAILURES);
    await type(widget, 'figure-1', '268.45');
    await type(widget, 'figure-2', '791.35 ms');
    await says(
      answer(widget),
      /rule is the same.*failed \(2\).*268\.45 ms is the p95 of the 10 successes.*ranks 9 and 10.*all 12 requests/,
    );
    await says(widget.locator('[data-rule="inclusive"] .match'), /A 268\.450 .*B 791\.350/);
    assert.equal(await widget.locator('.match').count(), 2);
    await type(widget, 'figure-2', '124.9');
    await says(answer(widget), /No rule gives 124\.9 ms.*matches their p90/);
    await type(widget, 'percentile', '90');
    await says(answer(widget), /124\.9 ms is the p90/);
    await type(widget, 'figure-1', '<b>x</b>');
    await says(widget.locator('#figure-1-error'), /<b>x<\/b>.*cannot be read/);
  }));

test('it knows the school rules, and lists the halves only for a quartile', () =>
  withDetective('en', {}, { values: '10, 12, 16, 20, 24, 30, 38, 200, 210' }, async (widget) => {
    await says(widget.locator('[data-rule="averaged"]'), /Averaged school books.*210\.00/);
    assert.equal(await widget.locator('[data-rule="halves"]').count(), 0);
    await type(widget, 'percentile', '75');
    await type(widget, 'figure-1', '119');
    await says(answer(widget), /119 ms is the p75.*Exclusive.*same figure comes from.*Halves/);
    await says(widget.locator('[data-rule="halves"] .match').first(), /A 119\.00/);
    await widget.locator('textarea').fill('10 12 16 20 24 30 38 200');
    await type(widget, 'figure-1', '34');
    await says(
      answer(widget),
      /“Averaged” \(school books\), which takes the mean of the values at ranks 6 and 7.*Halves/,
    );
  }));

test('it takes a decimal comma in Spanish', () =>
  withDetective('es', {}, { values: '10, 20, 35', percentile: 75 }, async (widget) => {
    await type(widget, 'figure-1', '27,500');
    await says(answer(widget), /27,500 ms es el p75.*Inclusivo/);
  }));

test('it takes Arabic digits, and fits a phone', () =>
  withDetective('ar', PHONE, { values: '10, 20, 35', percentile: 75 }, async (widget, page) => {
    await type(widget, 'figure-1', '٢٧٫٥');
    await type(widget, 'figure-2', '٣٥');
    await says(answer(widget), /الاختلاف في قاعدة المئين/);
    await open(widget, 'rules');
    await assertUsable(page);
  }));

test('given a summary as its run, it has no input and shows how to export the samples', () =>
  withDetective('en', {}, {}, async (widget) => {
    const summary = readFileSync(new URL('../fixtures/formats/k6-summary.txt', import.meta.url), 'utf8');
    await widget.evaluate(async (element, text) => {
      element.run = await (await window.LatencyLab.load()).read(text);
    }, summary);
    await says(widget.locator('[data-tool="k6"]'), /summary from k6.*truncated.*k6 run --out csv=/);
    assert.equal(await widget.locator('textarea, table').count(), 0);
  }));

test('the playground mounts it on its run, only while its section is open', () =>
  visit('index.html?lang=en', {}, async (page, playground) => {
    const box = playground.locator('textarea').first();
    const widget = playground.locator('latency-detective');
    await box.fill(WITH_FAILURES);
    assert.equal(await widget.count(), 0);
    await open(playground, 'detective');
    await type(widget, 'figure-1', '791.35');
    await says(answer(widget), /791\.35 ms is the p95 of all 12 requests/);
    await box.fill('1 2 3');
    await says(answer(widget), /No rule gives 791\.35/);
    await open(playground, 'detective');
    await widget.waitFor({ state: 'detached' });

    await box.fill(readFileSync(new URL('../fixtures/formats/k6-summary.txt', import.meta.url), 'utf8'));
    await says(widget.locator('[data-tool="k6"]'), /k6 run --out csv=/);
    await assertUsable(page);
  }));

/** 30,000 requests in 300 s, to /a and /b in turn. They take 123 and 234 ms, but 731 and 842 in the first 100 s. */
function longJmeterFile() {
  const rows = Array.from({ length: 30_000 }, (_, index) => {
    const ms = (index < 10_000 ? 731 : 123) + 111 * (index % 2);
    return [Date.UTC(2025, 2, 4) + index * 10, ms, index % 2 ? '/b' : '/a', 200, true].join();
  });
  const text = ['timeStamp,elapsed,label,responseCode,success', ...rows].join('\n');
  return { name: 'run.jtl', mimeType: 'text/csv', buffer: Buffer.from(text) };
}

test('JMeter’s two figures for a long file are put down to the HTML report’s last 20,000', () =>
  withDetective('en', {}, {}, async (widget) => {
    await widget.locator('input[type=file]').setInputFiles(longJmeterFile());
    await says(widget.locator('[data-rule="jmeter-dashboard"] th'), /last 20,000 only/);
    await type(widget, 'figure-1', '842');
    await type(widget, 'figure-2', '234.00');
    await says(widget.locator('.separation'), /^The requests differ: .*HTML report uses only the last 20,000\.$/);
    await says(answer(widget), /234\.00 ms is the p95 of the last 20,000 of all 30,000 .*would give 842\.00 ms/);
    await type(widget, 'figure-1', '0.234');
    await says(answer(widget), /Read in seconds, it is 234\.00 ms, for the last 20,000 of/);
  }));

test('a time range changes neither the tool’s own figures nor the detective’s, which follows the endpoint', () =>
  visit('index.html?lang=en', {}, async (page, playground) => {
    const [widget, scope, own] = ['latency-detective', '.detective-scope', '.tool-figures'].map((each) =>
      playground.locator(each),
    );
    const figures = 'Aggregate Report ?842\\.0 ms.*HTML report \\(last 20,000 only\\) ?234\\.0 ms';
    await playground.locator('input[type=file]').first().setInputFiles(longJmeterFile());
    await says(own, new RegExp(`${figures} *$`));
    await open(playground, 'detective');
    await type(widget, 'figure-1', '842');
    await says(answer(widget), /842 ms is the p95 of all 30,000 requests/);
    assert.equal(await scope.count(), 0);

    await playground.locator('input[name=warm-up]').fill('100');
    await shows(playground, { p95: '234.0' });
    await says(own, new RegExp(`${figures}.*whole file`));
    await says(scope, /whole file\. Your time range is not applied/);
    await says(answer(widget), /842 ms is the p95 of all 30,000 requests/);

    await playground.locator('select[name=endpoint]').selectOption({ label: '/a' });
    await shows(playground, { p95: '123.0' });
    await says(own, new RegExp(`${figures}.*whole file`));
    await says(scope, /every request to \/a,.*time range is not applied/);
    await type(widget, 'figure-1', '731');
    await says(answer(widget), /731 ms is the p95 of all 15,000 requests/);

    await open(playground, 'detective');
    await widget.waitFor({ state: 'detached' });
    await open(playground, 'detective');
    await says(answer(widget), /731 ms is the p95 of all 15,000 requests/);
  }));
