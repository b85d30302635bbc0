import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { submit } from './answering.mjs';
import { assertUsable, becomes, PHONE, says, visit, visitWidget } from './support.mjs';

const TEN = '12,8,250,10,14,9,11,13,10,12';
const [BY_HAND, BOX, SHARE] = [0, 1, 2];

const field = (page, name) => page.locator(`.editor [name=${name}]`);
const form = (page) => page.locator('.items .form');
const press = (page, name) => page.locator('.editor').getByRole('button', { name, exact: true }).click();
const add = (page, place) => page.locator('.card.own').nth(place).click();
const exported = (page) => page.locator('.share [name=page]');
const choose = (page, name, content) =>
  field(page, 'data-file').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
const lists = (page) =>
  page.locator('.sheet latency-exercise').evaluateAll((all) => all.map((each) => each.getAttribute('values')));

/** The builder, with a blank activity and the shelf of exercises. */
const building = (language, options, steps) =>
  visit(`dist/lessons/${language}/builder.html`, options, async (page) => {
    await page.locator('.starters button').nth(3).click();
    await page.locator('[name=shelf][value=exercises]').click();
    await steps(page);
  });

test('a short list is asked whole, with named mistakes, and new numbers are an adaptation of it', () =>
  visitWidget('latency-exercise', { properties: { values: TEN, percentile: 95, solution: '1' } }, async (exercise) => {
    await says(exercise.locator('.widget'), /12, 8, 250, 10, 14, 9, 11, 13, 10, 12/);
    await submit(exercise, { value: '34.9' });
    await says(exercise.locator('[part=feedback]'), /That is the mean/);
    await says(exercise.locator('[data-section=solution]'), /143\.8/);
    await exercise.locator('[name=another]').click();
    await says(exercise.locator('.widget'), /adapted from your instructor’s data/);
    await submit(exercise, { value: '143.8' });
    await exercise.locator('[part=feedback] .problem').waitFor();
  }));

test('a box far from 0, with no outlier, has an axis around it and handles that reach its answers', () => {
  const properties = { kind: 'build-a-box', values: '1012,1014,1015,1019,1022,1023', method: 'exclusive' };
  return visitWidget('latency-exercise', { properties, ...PHONE }, async (exercise, page) => {
    await says(exercise.locator('.widget'), /1,012; 1,014; 1,015/);
    await submit(exercise, { q1: '1013.5', median: '1017', q3: '1022', lowWhisker: '1012', highWhisker: '1023' });
    const grip = exercise.locator('[data-handle=q3]');
    assert.equal(await grip.getAttribute('aria-valuemin'), '1012');
    await grip.press('ArrowRight');
    await becomes(() => exercise.locator('input[name=q3]').inputValue(), '1022.25');
    assert.ok(await grip.locator('span').evaluate((text) => text.scrollWidth <= text.clientWidth), 'is clipped');
    await submit(exercise, {});
    await says(exercise.locator('[part=feedback]'), /Correct/);
    await says(exercise.locator('[data-section=solution]'), /there are no outliers/);
    await assertUsable(page);
  });
});

test('a pasted list sets an exercise, the next starts from it, and a problem holds back the exports', () =>
  building('es', { locale: 'es-ES' }, async (page) => {
    await add(page, BY_HAND);
    await says(page.locator('.share'), /Corrige.*Un percentil a mano \(p90, datos propios\)/);
    await says(page.locator('.sheet'), /El ejercicio aparecerá aquí/);
    await field(page, 'values').fill('0,11; 0,12; 0,13; 0,14');
    await says(form(page), /demasiado juntas/);
    await becomes(() => lists(page), []);
    await field(page, 'values').fill('12,5; timeout; 8; 250; 10; 14');
    await says(page.locator('.outlook'), /Su propia adaptación.*agotados en esta lista: 1 de 6\. Se omiten/);
    await exported(page).waitFor();

    await add(page, SHARE);
    await becomes(() => lists(page), Array(2).fill('12.5,timeout,8,250,10,14'));
    await says(form(page), /Indica el/);
    await field(page, 'target').fill('5');
    await says(form(page), /Ninguna petición/);
    assert.equal(await exported(page).count(), 0);
    await field(page, 'target').fill('12,5');
    await exported(page).waitFor();
    await says(page.locator('.items .name').last(), /\(12,5 ms, datos propios\)/);
    const share = page.locator('.sheet latency-exercise').last();
    await submit(share, { share: '60' });
    await says(share.locator('[part=feedback]'), /entre las exitosas/);
    await submit(share, { share: '50' });
    await says(share.locator('[part=feedback]'), /Correcto/);
  }));

test('a file’s failures count in a share and are left out of a percentile, after a reload and an edit too', () =>
  building('en', {}, async (page) => {
    const rows = [120, 80, 150, 90, 60, 450, 30, 25, 900, 40].map(
      (ms, row) => `${1.7e12 + row},${ms},a,${row < 6 ? '200,true' : '500,false'}`,
    );
    await add(page, SHARE);
    await choose(page, 'run.csv', ['timeStamp,elapsed,label,responseCode,success', ...rows].join('\n'));
    await field(page, 'target').fill('200');
    await says(form(page), /Failed requests in this list: 4 of 10\. They count in the total/);
    const share = page.locator('.sheet latency-exercise').first();
    await submit(share, { share: '83.3' });
    await says(share.locator('[part=feedback]'), /share of the successes\. A failed request/);
    await submit(share, { share: '50' });
    await says(share.locator('[data-section=solution]'), /Failures count only in the total.*5 ÷ \(6 \+ 4\)/);
    await says(share.locator('.widget'), /Requests that failed, and so missed the threshold: 4\./);
    assert.doesNotMatch(await share.locator('.widget').textContent(), /timeout|timed out/i);

    await add(page, BY_HAND);
    await says(form(page), /4 of 10\. They are left out/);
    await page.reload();
    await says(form(page), /4 of 10\. They are left out/);
    await field(page, 'values').fill(`${await field(page, 'values').inputValue()}, timeout, 70`);
    await becomes(async () => (await lists(page))[1], '120,80,150,90,60,450,failed,failed,failed,failed,timeout,70');
  }));

test('the form warns where one answer passes most variants', () =>
  building('en', {}, async (page) => {
    await add(page, BY_HAND);
    await choose(page, 'tied.csv', readFileSync(new URL('../fixtures/formats/frequency-table.csv', import.meta.url)));
    await says(form(page), /One answer passes (1[1-9]|20) of 20 variants/);
    await field(page, 'values').fill(TEN);
    await becomes(() => lists(page), [TEN]);
    assert.doesNotMatch(await form(page).textContent(), /One answer/);
  }));

test('the hint has the formula of the method that is asked, and no other', () =>
  visitWidget('latency-exercise', { properties: { values: TEN, method: 'exclusive', hint: '0' } }, async (exercise) => {
    await says(exercise.locator('.widget'), /find the position: f × \(n \+ 1\)\. Here f is/);
  }));

test('a large file becomes a pool once its column is chosen, and outlasts a reload and Undo', () =>
  building('en', {}, async (page) => {
    const rows = Array.from({ length: 5000 }, (_, row) => `${(row * 53) % 700}.5,${10_000 + ((row * 37) % 5000)}.25`);
    await add(page, BOX);
    await field(page, 'values').fill(TEN);
    await becomes(() => lists(page), [TEN]);
    await choose(page, '<b>.csv', ['a,b', ...rows].join('\n'));
    await says(form(page), /<b>\.csv” was not read\. More than one column/);
    await press(page, 'b');
    const isPooled = async () => {
      await says(form(page), /From the file <b>\.csv.*all 5,000 requests.*pool of 2,000/);
      await says(page.locator('.sheet latency-exercise .widget'), /This is a sample of your instructor’s data\./);
      const [pool] = await lists(page);
      assert.match(pool, /^(1\d{4}\.25,){1999}1\d{4}\.25$/);
      return pool;
    };
    const pool = await isPooled();
    await page.reload();
    assert.equal(await isPooled(), pool);
    await press(page, 'Undo');
    await becomes(() => lists(page), [TEN]);
    assert.doesNotMatch(await form(page).textContent(), /pool/);
  }));

test('a summary or a histogram is refused and costs nothing, and a doubtful paste offers its other reading', () =>
  building('en', {}, async (page) => {
    await add(page, BOX);
    await field(page, 'values').fill(TEN);
    for (const name of ['k6-summary.txt', 'classes.csv']) {
      await choose(page, name, readFileSync(new URL(`../fixtures/formats/${name}`, import.meta.url)));
      await says(form(page), new RegExp(`${name}” was not read. That needs the individual requests`));
      await becomes(() => lists(page), [TEN]);
    }
    await field(page, 'values').fill('0.012\n0.030\n0.061\n0.244\n0.289');
    await press(page, 'They are seconds');
    await becomes(() => lists(page), ['12,30,61,244,289']);
    await field(page, 'values').fill('8, 9, abc, 11, 250');
    await press(page, 'Set bad values aside');
    await becomes(() => lists(page), ['8,9,11,250']);
  }));

test('in Arabic on a phone, a dropped file fills the list', () =>
  building('ar', { ...PHONE, locale: 'ar-EG' }, async (page) => {
    await add(page, BY_HAND);
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(['١٢٫٥\n٨\n٢٥٠\n١٠\n١٤'], 'قياسات.txt'));
      return transfer;
    });
    await field(page, 'values').dispatchEvent('drop', { dataTransfer });
    await becomes(() => lists(page), ['12.5,8,250,10,14']);
    await page.locator('.outlook').waitFor();
    await assertUsable(page);
  }));

test('the element says why its data makes no exercise, until it is given other data', () =>
  visitWidget('latency-exercise', { properties: { values: '7,7,7,7', lang: 'es' } }, async (exercise) => {
    await says(exercise.locator('[role=alert]'), /^ ?Estas latencias están demasiado juntas/);
    await exercise.evaluate((element) => (element.values = '8,9,diez,11'));
    await says(exercise.locator('[role=alert]'), /diez/);
    await exercise.evaluate((element) => (element.values = '8,9,10,11'));
    await exercise.locator('input[name=value]').waitFor();
    assert.equal(await exercise.locator('[role=alert]').count(), 0);
  }));
