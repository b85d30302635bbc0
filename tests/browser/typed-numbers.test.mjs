// Every field that takes a number, in every notation.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { becomes, open, says, shows, visit, visitWidget } from './support.mjs';

const NOTATIONS = ['en', 'es', 'es-MX', 'ar-EG', 'ar-MA'];
const printed = (value, tag) => new Intl.NumberFormat(tag, { useGrouping: 'always' }).format(value);
const setOn = (element, attributes) =>
  element.evaluate((node, given) => Object.entries(given).forEach((each) => node.setAttribute(...each)), attributes);
const field = (widget, name) => widget.locator(`input[name="${name}"]`).first();
const IS_PERCENTAGE = /Cpu$|^errorGoal$|^target-errors$|^percentile$/;

/** A field shows the value that it read when the notation changes, and Persian has digits of its own. */
async function readsEveryNotation(widget, names) {
  const valueFor = (name) => (IS_PERCENTAGE.test(name) ? 99.999 : 2000);
  for (const tag of NOTATIONS) {
    await setOn(widget, { locale: tag });
    for (const name of names) await field(widget, name).fill(printed(valueFor(name), tag));
    await setOn(widget, { locale: 'fa' });
    for (const name of names) {
      const expected = new Intl.NumberFormat('fa', { useGrouping: false }).format(valueFor(name));
      await becomes(async () => [tag, name, await field(widget, name).inputValue()], [tag, name, expected]);
    }
  }
}

const namesIn = async (widget, count) => {
  const fields = widget.locator('input[inputmode=decimal]');
  await becomes(() => fields.count(), count);
  return fields.evaluateAll((all) => all.map(({ name }) => name));
};

for (const [tag, count, properties] of [
  ['latency-run-reader', 16],
  ['latency-windows', 8],
  ['latency-waterfall', 1],
  ['latency-probe', 3, { mode: 'benchmark' }],
]) {
  test(`every field of ${tag} reads each notation`, () =>
    visitWidget(tag, { properties }, async (widget) => readsEveryNotation(widget, await namesIn(widget, count))));
}

test('the run report’s fields read each notation', () =>
  visit('index.html', {}, async (_, widget) => {
    const rows = [0, 1, 2].map((hour) => `2024-05-01T0${hour}:00:00Z,${hour + 10}`);
    await widget.locator('textarea').fill(`time,latency_ms\n${rows.join('\n')}`);
    const goals = ['p50', 'p95', 'p99', 'errors', 'throughput'].map((goal) => `target-${goal}`);
    await readsEveryNotation(widget, ['warm-up', ...goals]);
  }));

test('2.000 timeouts fail a run, and the field says how it was read', () =>
  visitWidget('latency-run-reader', { properties: { lang: 'es' } }, async (widget) => {
    await field(widget, 'timeouts').fill('2.000');
    await says(widget.locator('#timeouts-doubt'), /como 2000, .*separador de miles/);
    await shows(widget, { errorRate: '17,0' });
    assert.equal(await field(widget, 'timeouts').getAttribute('aria-describedby'), 'timeouts-doubt');
  }));

test('an added percentile keeps its decimals in each notation', () =>
  visit('index.html', {}, async (_, widget) => {
    await open(widget, 'methods');
    for (const [index, tag] of NOTATIONS.entries()) {
      await setOn(widget, { locale: tag });
      await field(widget, 'percentile').fill(printed(99.991 + index / 1000, tag));
      await field(widget, 'percentile').press('Enter');
      await becomes(() => widget.evaluate(({ report }, p) => p in report.percentiles, `99.99${index + 1}`), true);
    }
  }));

test('the detective reads each notation, and keeps a figure’s value in another language', () =>
  visitWidget('latency-detective', { properties: { values: '2000, 2000, 2000' } }, async (widget) => {
    for (const tag of NOTATIONS) {
      await setOn(widget, { lang: tag });
      await field(widget, 'figure-1').fill('7');
      await becomes(() => widget.locator('.answer.found').count(), 0);
      await field(widget, 'percentile').fill(printed(99.999, tag));
      await field(widget, 'figure-1').fill(printed(2000, tag));
      await widget.locator('.answer.found').waitFor();
    }
    await setOn(widget, { lang: 'en' });
    await becomes(() => field(widget, 'figure-1').inputValue(), '2,000');
  }));

test('an exercise says how a reply was read, and keeps its value in another language', () =>
  visitWidget('latency-exercise', { properties: { kind: 'judge-a-run', lang: 'es' } }, async (widget) => {
    await field(widget, 'throughput').fill('2.000');
    await says(widget.locator('#throughput-doubt'), /como 2000,/);
    await setOn(widget, { lang: 'en' });
    await says(widget.locator('#throughput-doubt'), /Read as 2000,/);
  }));

test('the builder’s fields read each notation', async () => {
  for (const tag of NOTATIONS) {
    await visit(`dist/lessons/${tag.slice(0, 2)}/builder.html`, { locale: tag }, async (page) => {
      const typed = async (widget, name, value) => {
        await page.locator(`.editor [name=${name}]`).fill(printed(value, tag));
        await becomes(() => page.locator(`.sheet latency-${widget}`).last().getAttribute(name), String(value));
      };
      const add = async (widget) => {
        const cards = await page.locator('.cards .card').all();
        const isLast = () => page.locator(`.sheet .block:last-of-type latency-${widget}`).count();
        while (!(await isLast())) await cards.shift().click();
      };
      await page.locator('.editor [value=widgets]').check();
      await add('playground');
      await typed('playground', 'target', 2000);
      await typed('playground', 'percentiles', 99.999);
      await add('detective');
      await typed('detective', 'percentile', 99.999);
    });
  }
});

test('a list keeps its values in another language, and is read again in a notation that is asked for', () =>
  visit('index.html?lang=es', {}, async (page, widget) => {
    const max = () => widget.evaluate(({ report }) => report.max);
    const box = widget.locator('textarea');
    await box.fill('1.200');
    await becomes(max, 1200);
    await page.getByRole('link', { name: 'English' }).click();
    await shows(widget, { max: '1,200.0' });
    await box.press('End');
    await box.pressSequentially(' 900');
    await shows(widget, { mean: '1,050.0' });
    await setOn(widget, { locale: 'en-GB' });
    await shows(widget, { max: '900.0' });
  }));

test('the reader’s region reaches the widgets inside a widget', () =>
  visit('index.html?lang=es', { locale: 'es-MX' }, async (_, widget) => {
    const compare = widget.locator('latency-compare');
    await widget.locator('textarea').fill('1,200\n1,300\n1,400');
    await shows(widget, { max: '1,400.0' });
    await open(widget, 'compare');
    await compare.locator('textarea').fill('1,200\n1,300\n1,400');
    await says(compare.locator('tbody tr').first(), /1,300\.0.*1,300\.0/);
    await setOn(widget, { lang: 'ar-EG' });
    await says(compare.locator('tbody tr').first(), /١٬٣٠٠٫٠.*١٬٣٠٠٫٠/);
  }));
