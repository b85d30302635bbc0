import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../dist/engine.mjs';
import { assertUsable, becomes, PHONE, says, visitWidget } from './support.mjs';

const exercise = (properties, steps) => visitWidget('latency-exercise', { ...PHONE, properties }, steps);

const cells = (table) =>
  table.locator('tr').evaluateAll((rows) => rows.map((row) => [...row.cells].map(({ textContent }) => textContent)));

async function answer(widget, replies) {
  for (const [name, text] of Object.entries(replies)) await widget.locator(`input[name=${name}]`).fill(text);
  await widget.locator('button[type=submit]').click();
}

test('classes are a table, and the key adds their running totals', () =>
  exercise({ lang: 'en', kind: 'grouped-percentile', sheet: 'key' }, (widget) =>
    becomes(
      () => cells(widget.locator('[data-section=solution] table')),
      [
        ['Class (ms)', 'Requests', 'Running total'],
        ['0 to 50', '120', '120'],
        ['50 to 100', '50', '170'],
        ['100 to 200', '16', '186'],
        ['200 to 500', '12', '198'],
        ['500 to 1,000', '2', '200'],
      ],
    ),
  ));

test('a frequency table takes Arabic digits, and can be answered on a phone', () =>
  exercise({ lang: 'ar-EG', kind: 'counted-percentile' }, async (widget, page) => {
    await becomes(async () => (await cells(widget.locator('table')))[5], ['٨٠', '١٢']);
    await answer(widget, { position: '١٩٠', value: '٨٠', atOrBelow: '١٩٢' });
    await says(widget.locator('[role=status]'), /إجابة صحيحة/);
    await assertUsable(page);
  }));

test('stopping at the last value is told that the line goes on', async () => {
  const lab = await load();
  const givenAt = (seed) => lab.exercise('percentile-by-hand', seed).given;
  const seed = Array.from({ length: 99 }, (_, each) => each).find((each) => {
    const { method, p } = givenAt(each);
    return method === 'exclusive' && p === 95;
  });
  await exercise({ lang: 'en', kind: 'percentile-by-hand', seed }, async (widget) => {
    await answer(widget, { value: String(Math.max(...givenAt(seed).values)) });
    await says(widget.locator('[role=status]'), /Your position is right.*goes on/);
    assert.doesNotMatch(await widget.locator('[role=status]').textContent(), /another method/);
  });
});

test('a rate may be answered in words, and a fraction is named', () =>
  exercise({ lang: 'es', kind: 'judge-a-run' }, async (widget) => {
    await answer(widget, { throughput: '44,1 por segundo', errorRate: '0,02' });
    await says(widget.locator('[role=status]'), /Eso es una fracción/);
    await answer(widget, { errorRate: '2 por ciento' });
    await says(widget.locator('[role=status]'), /Correcto/);
  }));
