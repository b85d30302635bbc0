// The run report's targets, beyond the five that always have a field.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addTarget, fileOf, jmeterFile, load, outcomes, rowsOf, saved, targetFields } from './load-test.mjs';
import { assertUsable, becomes, open, PHONE, says, visit } from './support.mjs';

const verdict = (widget, place) => widget.locator('.report-verdicts li').nth(place);
const focused = (widget) => widget.evaluate(({ shadowRoot }) => shadowRoot.activeElement?.name);

test('a target is any percentile, a share, errors or throughput, for the run or for an endpoint', () =>
  visit('index.html?lang=en', {}, async (page, widget) => {
    await load(widget);
    await addTarget(widget, { measure: 'percentile', p: '60', limit: '950' });
    await addTarget(widget, { measure: 'percentile', endpoint: '/slow', p: '50', limit: '150' });
    await addTarget(widget, { measure: 'share', p: '99', limit: '1 s' });
    await addTarget(widget, { measure: 'errorRate', endpoint: '/fast', limit: '1' });
    await addTarget(widget, { measure: 'throughput', endpoint: '/slow', limit: '10' });
    await outcomes(widget, ['met', 'missed', 'missed', 'met', 'missed']);
    await says(verdict(widget, 1), /p50 under 150 ms, for “\/slow”. Measured 200.0 ms, 50.0 ms above/);
    await says(
      verdict(widget, 2),
      /At least 99% of all requests to succeed within 1,000 ms. Measured 98.0%, 1.0 percentage/,
    );
    await says(verdict(widget, 4), /for “\/slow”. Measured 9.6\/s/);
    assert.ok((await rowsOf(widget, 'percentiles')).some(([name]) => name === 'p60'));
    assert.match(await saved(page, widget, 'Markdown'), /\| Errors under 1%, for “\/fast” \| Met \|/);
  }));

test('a share that only just misses is not rounded up to its target', () =>
  visit('index.html?lang=en', {}, async (_, widget) => {
    await open(widget, 'report');
    await load(widget, fileOf('list.txt', `${'10\n'.repeat(4999)}500`));
    await addTarget(widget, { measure: 'share', p: '100', limit: '100' });
    await says(verdict(widget, 0), /Missed.*Measured 99.98%, 0.020? percentage points below/);
  }));

test('under a filter each verdict says what it judged, and the targets outlast the filter and the file', () =>
  visit('index.html?lang=en', {}, async (_, widget) => {
    await load(widget);
    await widget.locator('[name=target-errors]').fill('0.5');
    await addTarget(widget, { measure: 'percentile', endpoint: '/slow', p: '50', limit: '150' });
    await outcomes(widget, ['missed', 'missed']);
    const typed = await targetFields(widget);

    await widget.locator('select[name=endpoint]').selectOption('/fast');
    await outcomes(widget, ['met', 'undecided']);
    await says(verdict(widget, 0), /Errors under 0.5%, for “\/fast”/);
    await says(verdict(widget, 1), /for “\/slow”. The filter leaves this endpoint out/);
    await widget.locator('select[name=endpoint]').selectOption('/slow');
    await outcomes(widget, ['missed', 'missed']);

    await load(widget, { ...jmeterFile(['/other']), name: 'next.jtl' });
    await says(verdict(widget, 1), /Not decidable.*for “\/slow”. None of these requests went to that endpoint/);
    assert.deepEqual(await targetFields(widget), typed);
  }));

test('a target is added, filled in and removed by keyboard', () =>
  visit('index.html?lang=en', {}, async (page, widget) => {
    await load(widget);
    await addTarget(widget, { measure: 'throughput', limit: '5' });
    await widget.locator('[name=add-target]').press('Enter');
    await becomes(() => focused(widget), 'target-2-measure');
    await says(widget.locator('.added-target').last(), /once it is filled in/);
    for (const key of ['Tab', 'ArrowDown', 'Tab', '5', '0', 'Tab', '5', '0']) await page.keyboard.press(key);
    await says(verdict(widget, 1), /Missed.*p50 under 50 ms, for “\/fast”/);

    await widget.locator('[name=target-1-remove]').press('Enter');
    await outcomes(widget, ['missed']);
    await becomes(() => focused(widget), 'add-target');
    assert.deepEqual(await targetFields(widget), {
      'target-1-measure': 'percentile',
      'target-1-endpoint': '/fast',
      'target-1-p': '50',
      'target-1-limit': '50',
    });
  }));

test('another kind of target neither loses a limit nor reads it in another unit, and a bad percentile is refused', () =>
  visit('index.html?lang=en', {}, async (_, widget) => {
    await load(widget);
    const row = await addTarget(widget, { measure: 'percentile', p: '50', limit: '950' });
    await row.locator('[name$=measure]').selectOption('errorRate');
    await outcomes(widget, []);
    await row.locator('[name$=measure]').selectOption('percentile');
    await outcomes(widget, ['met']);
    await row.locator('[name$=-p]').fill('150');
    await row.locator('[name$=-p][aria-invalid=true]').waitFor();
    await outcomes(widget, []);
  }));

test('added targets are usable in Arabic on a phone, and keep their values in another notation', () =>
  visit('index.html?lang=ar', PHONE, async (page, widget) => {
    const long = `/<b>${'long'.repeat(40)}`;
    await load(widget, jmeterFile([long, 'الدفع']));
    await addTarget(widget, { measure: 'share', endpoint: long, p: '٩٩٫٥', limit: '٥٠' });
    await outcomes(widget, ['missed']);
    await says(verdict(widget, 0), /<b>longlong/);
    await assertUsable(page);
    await widget.evaluate((element) => (element.locale = 'es'));
    await becomes(() => widget.locator('[name=target-1-p]').inputValue(), '99,5');
    await outcomes(widget, ['missed']);
  }));
