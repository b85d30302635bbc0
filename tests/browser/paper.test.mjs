// Several versions on paper, and their one key.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../dist/engine.mjs';
import { assertUsable, becomes, frozen, PHONE, says, visit } from './support.mjs';
import { holds, inTabs, switchLanguage } from './tabs.mjs';

const lab = await load();
const at = (name, language = 'en') => `dist/lessons/${language}/${name}.html`;
const KEPT = frozen('paper-1.json');
const [ACTIVITY_SET, COURSE_SET] = JSON.parse(KEPT).sets.map(({ set }) => set);
/** The mark and the questions that each of those codes was printed with. */
const PRINTED = JSON.parse(frozen('paper-1-printed.json'));

/** In place of the dialog, notes how many exercises were drawn at that moment. */
function init() {
  window.prints = [];
  window.print = () =>
    window.prints.push(
      [...document.querySelectorAll('latency-exercise')].filter((each) => each.shadowRoot?.querySelector('h3')).length,
    );
}

const ready = (page) => page.locator('.tray[aria-busy=false] .leaf').first().waitFor();
const markOn = async (page) => (await page.locator('.set b').textContent()).match(/[A-Z]\d[A-Z]\d/)[0];
const codeOn = (page) => page.locator('.secret code').textContent();

async function show(page, what) {
  await page.locator(`[name=shows][value=${what}]`).check();
  await ready(page);
}

async function press(page, what) {
  const before = await page.evaluate(() => window.prints.length);
  await page.locator(`[name=print-${what}]`).click();
  await becomes(() => page.evaluate(() => window.prints.length), before + 1);
}

/** For each version, its kinds and seeds. */
async function sheetsOn(page) {
  await show(page, 'sheets');
  const read = (sheets) =>
    sheets.map((sheet) => [...sheet.querySelectorAll('latency-exercise')].map(({ kind, seed }) => `${kind}:${seed}`));
  return page.locator('[data-version]').evaluateAll(read);
}

async function enter(page, code) {
  await page.locator('.printed-sets').evaluate((details) => (details.open = true));
  await page.locator('[name=code]').fill(code);
  await page.locator('[name=code]').press('Enter');
}

const givenOf = (exercise) => lab.exercise(exercise.split(':')[0], Number(exercise.split(':')[1])).given;

function draftOf({ exercises, lang, title, introduction }) {
  const items = exercises.map(({ question, note }) => ({
    widget: 'exercise',
    note,
    attributes: { ...question, seed: String(question.seed) },
  }));
  const activity = { lang, title, introduction, items, hasOwnVariants: true };
  return {
    'latency-lab-activity': JSON.stringify({ format: 'latency-lab-activity', version: 1, activity, address: '' }),
  };
}

test('26 versions share no question and ask the same tasks, and are printed only once all are drawn', () =>
  visit(at('worksheet'), { init }, async (page) => {
    await page.locator('[name=subject]').selectOption('response-time');
    const firstTwo = await sheetsOn(page);
    await page.locator('[name=versions]').selectOption('26');
    await press(page, 'sheets');
    assert.deepEqual(await page.evaluate(() => window.prints), [26 * 3]);
    const many = await sheetsOn(page);
    assert.deepEqual(many.slice(0, 2), firstTwo);
    // This lesson has the kind with the fewest variants.
    assert.equal(new Set(many.flat().map((each) => JSON.stringify(givenOf(each)))).size, 26 * 3);

    await page.locator('[name=versions]').selectOption('4');
    await page.locator('[name=subject]').selectOption('percentiles');
    const taskOf = (exercise) => ['method', 'convention', 'goal'].map((name) => givenOf(exercise)[name]).join('');
    const [tasks, ...others] = (await sheetsOn(page)).map((sheet) => sheet.map(taskOf));
    assert.deepEqual(tasks.slice(3, 6), ['inclusive', 'exclusive', 'nearest-rank']);
    assert.deepEqual(others, [tasks, tasks, tasks]);
  }));

test('the key has the right answer of each version’s questions, and the solutions only when asked', () =>
  visit(at('worksheet'), { init }, async (page) => {
    await page.locator('[name=subject]').selectOption('within-the-target');
    await page.locator('[name=versions]').selectOption('3');
    const sheets = await sheetsOn(page);
    await press(page, 'sheets');
    // It still covers the version that is on paper.
    await page.locator('[name=versions]').selectOption('2');
    await press(page, 'key');
    const answers = await page.locator('.rights b').allTextContents();
    const isRight = (exercise, place) => {
      const [kind, seed] = exercise.split(':');
      return lab.exercise(kind, Number(seed)).grade({ [kind === 'fan-out' ? 'pages' : 'share']: answers[place] })
        .correct;
    };
    assert.deepEqual(sheets.flat().map(isRight), Array(6).fill(true));
    assert.deepEqual(await page.locator('.versions th').allTextContents(), ['A 1', 'A 2', 'B 1', 'B 2', 'C 1', 'C 2']);
    await page.getByLabel('Add the worked solutions').check();
    await press(page, 'key');
    assert.deepEqual(await page.evaluate(() => window.prints), [6, 0, 6]);
    assert.equal(await page.locator('[data-solutions] [data-section=solution]').count(), 6);
  }));

test('nothing printed with a sheet holds its code or a seed, and its mark opens nothing', () =>
  visit(at('worksheet'), { stored: { localStorage: { 'latency-lab-paper': KEPT } } }, async (page) => {
    const seeds = (await sheetsOn(page)).flat().map((each) => each.split(':')[1]);
    await page.locator('.printed-sets summary').click();
    await page.emulateMedia({ media: 'print' });
    const texts = [
      await page.title(),
      page.url(),
      await page.locator('body').innerText(),
      ...(await page.locator('.widget').allInnerTexts()),
    ];
    const printed = texts.join().replaceAll('-', '');
    assert.match(printed, /Versión A.*Nombre.*Versión B/s);
    for (const secret of [ACTIVITY_SET.code.slice(6, 14), COURSE_SET.code.slice(6, 14), ...seeds])
      assert(!printed.includes(secret), secret);
    await page.emulateMedia({ media: 'screen' });
    await enter(page, await markOn(page));
    await says(page.locator('.problem'), /not the short mark/);
  }));

test('the browser’s own command prints a notice in place of half a set', () =>
  visit(at('worksheet'), {}, async (page) => {
    await ready(page);
    await page.emulateMedia({ media: 'print' });
    const printed = await page.evaluate(() => {
      Object.assign(document.querySelector('[name=versions]'), { value: '9' }).dispatchEvent(new Event('change'));
      dispatchEvent(new Event('beforeprint'));
      return [document.body.innerText.trim(), getComputedStyle(document.querySelector('.tray')).display];
    });
    assert.deepEqual(printed, [
      'The pages are not ready yet. Close this window, and print with the button on the page.',
      'none',
    ]);
    await says(page.locator('.set'), /Not yet printed/);
    await ready(page);
    await page.pdf();
    await says(page.locator('.set'), /Printed on/);
  }));

test('a printed set is the same after a reload, in another tab and language, and outlasts a new one', () =>
  inTabs({ init }, async (openTab) => {
    const page = await openTab(`/${at('worksheet')}`);
    const sheets = await sheetsOn(page);
    await press(page, 'sheets');
    const other = await openTab(`/${at('worksheet', 'es')}`);
    assert.deepEqual(await sheetsOn(other), sheets);
    await other.locator('[name=new-set]').click();
    const fresh = await sheetsOn(other);
    assert.deepEqual(
      fresh.flat().filter((each) => sheets.flat().includes(each)),
      [],
    );
    await press(other, 'sheets');

    await page.reload();
    await switchLanguage(page, 'ar');
    assert.deepEqual(await sheetsOn(page), sheets);
    await other.locator('[name=subject]').selectOption('quartiles');
    await other.locator('[name=subject]').selectOption('mean-vs-percentiles');
    assert.deepEqual(await sheetsOn(other), fresh);
    await other.locator('.printed-sets summary').click();
    await other.locator('[name=open-set]').last().click();
    assert.deepEqual(await sheetsOn(other), sheets);

    other.once('dialog', (dialog) => dialog.accept());
    await other.locator('[name=forget]').first().click();
    await becomes(() => page.locator('.printed-sets li').count(), 1);
  }));

test('the stored sets open whole, with the questions that they were printed with', () =>
  visit(at('worksheet', 'ar'), { ...PHONE, stored: { localStorage: { 'latency-lab-paper': KEPT } } }, async (page) => {
    assert.deepEqual({ mark: await markOn(page), sheets: await sheetsOn(page) }, PRINTED[ACTIVITY_SET.code]);
    await says(
      page.locator('.paper[lang=es-MX][dir=ltr] [data-version=A]'),
      /Parcial <1>.*Sin calculadora.*Datos del servidor/,
    );
    await says(page.locator('[data-version=A] .widget').last(), /p90/);
    await page.locator('.printed-sets summary').click();
    await assertUsable(page);
    await page.locator('[name=open-set]').last().click();
    assert.deepEqual({ mark: await markOn(page), sheets: await sheetsOn(page) }, PRINTED[COURSE_SET.code]);
    await show(page, 'key');
    await assertUsable(page);
  }));

test('on another device a code finds its set, or says why it cannot', () =>
  visit(at('worksheet'), {}, async (page) => {
    const first = await markOn(page);
    await enter(page, COURSE_SET.code.replace('TB', 'BT'));
    await says(page.locator('.problem'), /typing error/);
    await enter(page, ACTIVITY_SET.code);
    await says(page.locator('.problem'), /exercises differ/);
    await enter(page, 'Z16F05XWFV63A3Z0CQNM');
    await says(page.locator('.problem'), /later release/);
    assert.equal(await markOn(page), first);
    await enter(page, '٢١٦f o5kc tbw0 sz10 tjve');
    assert.equal(await codeOn(page), '216F-05KC-TBW0-SZ10-TJVE');
    assert.deepEqual(await sheetsOn(page), PRINTED[COURSE_SET.code].sheets);
  }));

test('an activity’s code opens with its draft, and its set keeps the exercises when the draft changes', () =>
  visit(at('worksheet'), { init, stored: { localStorage: draftOf(ACTIVITY_SET.activity) } }, async (page) => {
    const { sheets } = PRINTED[ACTIVITY_SET.code];
    await enter(page, ACTIVITY_SET.code);
    assert.deepEqual(await sheetsOn(page), sheets);
    await press(page, 'sheets');
    const shorter = draftOf({ ...ACTIVITY_SET.activity, exercises: ACTIVITY_SET.activity.exercises.slice(1) });
    await page.evaluate((texts) => void Object.assign(localStorage, texts), shorter);
    await page.reload();
    assert.deepEqual(await sheetsOn(page), sheets);
    await says(page.locator('.desk .notice'), /keeps the exercises/);
    await page.locator('[name=subject]').selectOption('activity');
    assert.equal((await sheetsOn(page))[0].length, 1);
  }));

test('own data that makes no exercise prints nothing', () => {
  const exercises = [{ question: { kind: 'build-a-box', seed: 1, values: '1,2' }, note: '' }];
  const stored = { localStorage: draftOf({ ...ACTIVITY_SET.activity, exercises }) };
  return visit(at('worksheet'), { init, stored }, async (page) => {
    await page.locator('[name=subject]').selectOption('activity');
    await page.locator('[name=print-sheets]').click();
    await says(page.locator('.desk .notice'), /could not be prepared/);
    assert.deepEqual(await page.evaluate(() => window.prints), []);
  });
});

function blockStorage() {
  Storage.prototype.setItem = () => {
    throw new DOMException('', 'QuotaExceededError');
  };
}

for (const isBlocked of [false, true]) {
  test(`the builder’s button prints its activity${isBlocked ? ', with storage blocked too' : ''}`, () =>
    inTabs({ init: isBlocked && blockStorage }, async (openTab) => {
      const builder = await openTab(`/${at('builder')}`);
      const [page] = await Promise.all([
        builder.context().waitForEvent('page'),
        builder.locator('[name=paper]').click(),
      ]);
      await holds(page.locator('[name=subject]'), 'activity');
      const kinds = (await sheetsOn(page)).map((sheet) => sheet.map((each) => each.split(':')[0]));
      assert.deepEqual(kinds, Array(2).fill(['median-and-mean', 'percentile-by-hand']));
      assert.equal(await page.evaluate(() => location.hash), '');
      await says(page.locator('.desk .notice'), isBlocked ? /Print the key before you leave/ : /^Only the exercises/);
    }));
}
