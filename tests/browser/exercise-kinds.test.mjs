import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../dist/engine.mjs';
import { submit } from './answering.mjs';
import { assertUsable, becomes, PHONE, says, visitWidget } from './support.mjs';

const exercise = (properties, steps) => visitWidget('latency-exercise', { ...PHONE, properties }, steps);

const cells = (table) =>
  table.locator('tr').evaluateAll((rows) => rows.map((row) => [...row.cells].map(({ textContent }) => textContent)));

async function seedWhere(kind, fits) {
  const lab = await load();
  const seed = Array.from({ length: 99 }, (_, each) => each).find((each) => fits(lab.exercise(kind, each).given));
  return { seed, ...lab.exercise(kind, seed).given };
}

const ascending = (values) => [...values].sort((a, b) => a - b);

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
    await submit(widget, { position: '١٩٠', value: '٨٠', atOrBelow: '١٩٢' });
    await says(widget.locator('[role=status]'), /إجابة صحيحة/);
    await assertUsable(page);
  }));

test('stopping at the last value is told that the line goes on', async () => {
  const { seed, values } = await seedWhere('percentile-by-hand', ({ method, p }) => method === 'exclusive' && p === 95);
  await exercise({ lang: 'en', kind: 'percentile-by-hand', seed }, async (widget) => {
    await submit(widget, { value: String(Math.max(...values)) });
    await says(widget.locator('[role=status]'), /Your position is right.*goes on/);
    assert.doesNotMatch(await widget.locator('[role=status]').textContent(), /another method/);
  });
});

test('a rate may be answered in words, and a fraction is named', () =>
  exercise({ lang: 'es', kind: 'judge-a-run' }, async (widget) => {
    await submit(widget, { throughput: '44,1 por segundo', errorRate: '0,02' });
    await says(widget.locator('[role=status]'), /Eso es una fracción/);
    await submit(widget, { errorRate: '2 por ciento' });
    await says(widget.locator('[role=status]'), /Correcto/);
  }));

test('a nearest rank that was rounded down is told so', async () => {
  const isRounded = ({ method, p, values }) => method === 'nearest-rank' && (p * values.length) % 100 > 0;
  const { seed, values, p } = await seedWhere('percentile-by-hand', isRounded);
  await exercise({ lang: 'en', kind: 'percentile-by-hand', seed }, async (widget) => {
    await submit(widget, { value: String(ascending(values)[Math.floor((p * values.length) / 100) - 1]) });
    await says(widget.locator('[role=status]'), /rounding the position down/);
  });
});

test('an inclusive quartile that was found by halves is told so', async () => {
  const fits = ({ convention, values }) => convention === 'inclusive' && values.length === 10;
  const { seed, values } = await seedWhere('find-the-quartiles', fits);
  const [q1, q3] = [2, 7].map((place) => ascending(values)[place]);
  await exercise({ lang: 'es', kind: 'find-the-quartiles', seed }, async (widget) => {
    await submit(widget, { q1: String(q1), q3: String(q3), iqr: String(q3 - q1) });
    await says(widget.locator('[role=status]'), /regla de las mitades/);
  });
});

test('the running total of a row too early is sent on to the right row', () =>
  exercise({ lang: 'en', kind: 'counted-percentile' }, async (widget) => {
    await submit(widget, { position: '190', value: '50', atOrBelow: '180' });
    await says(widget.locator('[role=status]'), /not yet reached 95%.*stops one row short.*row that holds p95/s);
  }));

test('a question on samples gives the probability that it needs, for each option', () =>
  exercise({ lang: 'en', kind: 'supported-percentile', sheet: 'questions' }, (widget) =>
    says(widget.locator('p'), /probability fⁿ, where f is 0.9 for p90, 0.95 for p95 and 0.99 for p99/),
  ));

test('three batches are a table of replies, and only a discarded one is lost', () =>
  exercise({ lang: 'ar-EG', kind: 'deliver-batches' }, async (widget, page) => {
    await becomes(
      async () => (await cells(widget.locator('table'))).slice(1).map(([, reply]) => reply),
      ['429', '400', '204'],
    );
    await submit(widget, { first: 'retry', second: 'discard', third: 'done', gate: 'hold', stored: '٣٢' });
    await says(widget.locator('[role=status]'), /المهمَلة لا تُخزَّن/);
    await submit(widget, { stored: '٣١' });
    await says(widget.locator('[role=status]'), /إجابة صحيحة/);
    await assertUsable(page);
  }));

test('a share is measured against the threshold, as the lesson’s widget calls it', async () => {
  for (const [lang, word] of Object.entries({ en: /The threshold is/, es: /El umbral es/, ar: /العتبة/ })) {
    await exercise({ lang, kind: 'share-within-target' }, (widget) => says(widget.locator('p'), word));
  }
});

test('no kind’s words have a bare number, which would not take the reader’s digits', () =>
  exercise({ lang: 'en' }, async (widget) => {
    await widget.locator('[type=submit]').waitFor();
    const texts = await widget.evaluate(async (element) => {
      const found = new Set();
      const gather = (words) => (typeof words === 'string' ? found.add(words) : Object.values(words).forEach(gather));
      for (const lang of ['es', 'ar', 'en']) {
        element.lang = lang;
        while (element.i18n.language !== lang) await new Promise(requestAnimationFrame);
        const { kinds, mistakes } = element.i18n.exerciseWords;
        gather(mistakes);
        for (const [kind, words] of Object.entries(kinds)) {
          for (let seed = 0; seed < 6; seed += 1) {
            Object.assign(element, { kind, seed });
            await element.updateComplete;
            const { given, steps } = element.attempt.variant;
            gather(typeof words === 'function' ? words(Object.fromEntries([...given, ...steps])) : words);
          }
        }
      }
      return [...found];
    });
    const placeholdersNamesAndCode = /{.*?}|\b[pQk]\d+|\b[245](xx|\d\d)`|TLS 1\.3|n=100|max\w+ = \d+/g;
    assert(texts.length > 1000);
    assert.deepEqual(
      texts.filter((text) => /\d/.test(text.replace(placeholdersNamesAndCode, ''))),
      [],
    );
  }));
