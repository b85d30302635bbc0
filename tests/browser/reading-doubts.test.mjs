// What the page says about an input, and the other readings that it offers.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertUsable, becomes, open, PHONE, says, shows, visit } from './support.mjs';

const press = (widget, name) => widget.getByRole('button', { name, exact: true }).click();
const type = (widget, text) => widget.locator('textarea').fill(text);
const pick = (widget, name, text) =>
  widget.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
const total = (widget) => widget.evaluate(({ report }) => report.counts.total);

test('a column is chosen among the first rows, by keyboard on a phone', () =>
  visit('index.html?lang=ar', PHONE, async (page, widget) => {
    await type(widget, 'page,before,after\n/a,40,20\n/b,80,30');
    await says(widget.locator('.preview td.candidate'), /^40 20 80 30$/);
    await assertUsable(page);
    await widget.getByRole('button', { name: 'after' }).press('Enter');
    await shows(widget, { mean: '25.0' });
  }));

test('the first rows of a wide file come from the worker, and fit a phone', () =>
  visit('index.html?lang=ar', PHONE, async (page, widget) => {
    await pick(
      widget,
      'wide.csv',
      `zone,verb,page,kind,before,after\n${'north,GET,/cart/checkout/confirm,x,41.5,12.5\n'.repeat(9000)}`,
    );
    await says(widget.locator('.preview tr').last(), /after ?12\.5/);
    await assertUsable(page);
    await press(widget, 'after');
    await shows(widget, { mean: '12.5' });
  }));

test('an assumed unit is changed in one click, and changed back', () =>
  visit('index.html', {}, async (_, widget) => {
    await type(widget, '{"duration":20}\n{"duration":40}');
    await says(widget.locator('.input'), /Nothing gives the unit/);
    await press(widget, 'They are seconds');
    await shows(widget, { mean: '30,000.0' });
    await widget.locator('select[name=unit]').selectOption('ms');
    await shows(widget, { mean: '30.0' });
  }));

test('a layout is chosen, and the choice is taken back', () =>
  visit('index.html', {}, async (_, widget) => {
    await type(widget, '10 × 85, 90 × 15');
    await press(widget, 'Duration, then count');
    await becomes(() => total(widget), 100);
    await says(widget.locator('.reading'), /Values with counts · 100 requests · in milliseconds/);
    await press(widget, /Undo this choice|Count, then duration/);
    await press(widget, /Count, then duration|Duration, then count/);
  }));

test('a choice that leads to a refusal can be undone', () =>
  visit('index.html', {}, async (_, widget) => {
    await type(widget, 'page,latency\n/a,20\n/b,40\n/c,30\n/d,50000000000000');
    await widget.locator('select[name=unit]').selectOption('s');
    await says(widget.getByRole('alert'), /too large to be a duration/);
    await press(widget, 'Undo this choice');
    await becomes(() => widget.locator('select[name=unit]').inputValue(), 'ms');
  }));

test('joined runs are laid out either way', () =>
  visit('index.html', {}, async (_, widget) => {
    const header = 'response-time,DNS+dialup,DNS,Request-write,Response-delay,Response-read,status-code,offset';
    const rows = [0, 1, 2].map((second) => `0.1000,0.0000,0.0000,0.0000,0.0900,0.0001,200,${second}.0010`);
    await type(widget, `${[header, ...rows].join('\n')}\n`.repeat(2));
    await says(widget.locator('.input'), /holds 2 runs/);
    const other = widget.getByRole('button', { name: /^They ran|^Undo/ });
    const said = () => widget.locator('.input .notice', { hasText: 'The runs were' }).textContent();
    const first = await said();
    await other.click();
    await becomes(async () => (await said()) === first, false);
    await other.click();
    await becomes(said, first);
  }));

test('a refusal says what the input seems to be, and what to bring', () =>
  visit('index.html', {}, async (_, widget) => {
    const line = (second) => `192.0.2.1 - - [01/May/2024:10:00:0${second} +0000] "GET / HTTP/1.1" 200 612 "-" "curl/8"`;
    await type(widget, [1, 2, 3].map(line).join('\n'));
    await says(widget.getByRole('alert'), /looks like a log.*\$request_time/);
  }));

test('a count that is no whole number is set aside in one click', () =>
  visit('index.html', {}, async (_, widget) => {
    await type(widget, 'latency_ms,count\n10,6\n20,3\n30,2.5\n40,1');
    await says(widget.getByRole('alert'), /2\.5.*whole number/);
    await press(widget, 'Set bad values aside');
    await becomes(() => total(widget), 10);
  }));

test('the reading line suits what was read', () =>
  visit('index.html', {}, async (_, widget) => {
    for (const [text, line] of [
      ['class (ms),frequency\n0-10,5\n10-20,12\n20-30,3', /^Histogram of classes · 20 requests · in milliseconds/],
      ['GET /a 200 12 ms\nGET /a 502 30 ms\nGET /b 200 14 ms', /^Request log · 3 requests · 2 successes/],
      ['p95\n120\n140\n130', /^3 rows read, each a summary/],
    ]) {
      await type(widget, text);
      await says(widget.locator('.reading'), line);
    }
  }));

test('direction controls in a name or a cell reach neither a sentence nor an export', () =>
  visit('index.html?lang=ar', {}, async (page, widget) => {
    const [end, reverse] = ['\u2069', '\u202e'];
    await pick(widget, `run${end}${reverse}.csv`, `latency_ms\n12\n1x${end}${reverse}y\n14`);
    await says(widget.getByRole('alert'), /run\.csv.*1xy/);
    await widget.getByRole('alert').getByRole('button').first().click();
    await shows(widget, { mean: '13.0' });
    await open(widget, 'report');
    for (const format of ['JSON', 'CSV', 'Markdown']) {
      const button = widget.locator('[data-section=report]').getByRole('button', { name: format });
      const [download] = await Promise.all([page.waitForEvent('download'), button.first().click()]);
      assert.doesNotMatch(readFileSync(await download.path(), 'utf8'), new RegExp(reverse), format);
    }
    assert.doesNotMatch(await widget.locator('.widget').first().textContent(), new RegExp(reverse));
  }));
