import { test } from 'node:test';
import { assertUsable, PHONE, says, visit } from './support.mjs';

const lines = (...groups) => groups.flatMap(([count, line]) => Array(count).fill(line)).join('\n');
const TIMING_OUT = lines([80, '100'], [20, 'timeout']);

test('a run with timeouts is neither compact nor within its target', () =>
  visit('index.html?lang=en', {}, async (page, widget) => {
    await widget.evaluate((element) => element.setAttribute('target', '200'));
    await widget.locator('textarea').first().fill(TIMING_OUT);
    await says(widget.locator('[data-verdict=cut-off]'), /^Tail cut off\. Requests that timed out: 20 of 100\./);
    await says(widget.locator('[data-speed=timed-out]'), /^Not within target\. More than 5%/);
  }));

test('a compact run says when its failures are left out', () =>
  visit('index.html?lang=en', {}, async (page, widget) => {
    const verdict = widget.locator('[data-verdict=compact]');
    const table = lines([1, 'latency_ms,success'], [80, '100,true'], [20, '150,false']);
    await widget.locator('textarea').first().fill(table);
    await says(verdict, /any request that failed or timed out is missing/);
    await widget.getByRole('radio', { name: 'All, with failures' }).first().check();
    await says(verdict, /^Compact\. p99 is less than 4 times p50, and the maximum less than 10 times p50\. $/);
  }));

test('two groups just under the threshold are compact, and the rule says that a jump may remain', () =>
  visit('index.html?lang=en', {}, async (page, widget) => {
    const box = widget.locator('textarea').first();
    await box.fill(lines([60, '100'], [40, '390']));
    await says(widget.locator('[data-verdict=compact]'), /p99 is less than 4 times p50/);
    await says(widget.locator('.rule'), /a compact run can still have one/);
    await box.fill(lines([60, '100'], [40, '400']));
    await says(widget.locator('[data-verdict=long-tail]'), /p99 is 4\.0 times p50/);
  }));

test('a compact verdict claims nothing about a maximum that is not known', () =>
  visit('index.html?lang=en', {}, async (page, widget) => {
    await widget.locator('textarea').first().fill('p50 5\np90 8\np95 9\np99 15');
    await says(widget.locator('[data-verdict=compact]'), /p99 is less than 4 times p50\./);
  }));

test('the timeouts are told in Arabic on a phone', () =>
  visit('index.html?lang=ar', PHONE, async (page, widget) => {
    await widget.locator('textarea').first().fill(TIMING_OUT);
    await widget.locator('canvas[data-chart=tail-signature]').scrollIntoViewIfNeeded();
    await says(widget.locator('[data-verdict=cut-off]'), /ذيل مبتور.*انتهت مهلتها: 20 من 100/);
    await assertUsable(page);
  }));
