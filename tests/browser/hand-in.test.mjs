// The HTML activity, for a learner who gives their name and saves a hand-in.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { missUntilShown, rightReplies, solve, submit } from './answering.mjs';
import { exerciseItem, oneFileOf, openHandIn, press, saveHandIn, typeName, worksAs } from './hand-in.mjs';
import { assertUsable, becomes, frozen, PHONE, says } from './support.mjs';
import { holds, inTabs } from './tabs.mjs';

/** That of the frozen hand-in. */
const WEEK_3 = {
  lang: 'es',
  title: 'Semana 3',
  introduction: '',
  hasOwnVariants: true,
  rules: { tries: '4' },
  items: [exerciseItem('percentile-by-hand', '7'), exerciseItem('fan-out', '1')],
};
const RELEASED = JSON.parse(frozen('activity-1.json')).activity;
const ANA = { text: frozen('hand-in-1.json') };

const files = new Map();

/** Runs `steps(page, openTab)` on a device of its own. */
async function onDevice(activity, options, steps) {
  if (!files.has(activity)) files.set(activity, await oneFileOf(activity));
  await inTabs({ ...options, pages: { '/activity.html': files.get(activity) } }, async (open) => {
    const openTab = (address = '/activity.html') => open(address);
    await steps(await openTab(), openTab);
  });
}

const exercise = (page, place = 0) => page.locator('latency-exercise').nth(place);
const seedIn = async (page) => Number(await exercise(page).getAttribute('seed'));
const hasSolved = (page, count) => says(page.locator('.meter'), new RegExp(`: ${count} de`));
const fileState = (page) => page.locator('.saving [role=status]');
const triesIn = async (page) => JSON.parse((await saveHandIn(page)).text).tries;

async function beginAs(page, name) {
  await typeName(page, name);
  await worksAs(page, name);
}

test('a learner gets their numbers, and a file of every try that says when it is out of date', () =>
  onDevice(WEEK_3, {}, async (page) => {
    await beginAs(page, 'Ana Peres');
    assert.equal(await seedIn(page), 261532);
    await submit(exercise(page), { value: '9001,5' });
    await says(fileState(page), /Todavía no/);
    await saveHandIn(page);
    await says(fileState(page), /está al día\. Búscalo/);
    await solve(exercise(page));
    await says(fileState(page), /ya no está al día/);

    await page.reload();
    await hasSolved(page, 1);
    await holds(exercise(page).locator('[name=value]'), '43.0');
    // Pressing the button again is no new try.
    await solve(exercise(page));
    await submit(exercise(page, 1), { pages: '٩٩' });
    await press(page, 'rename');
    await beginAs(page, 'Ana Pérez');
    await hasSolved(page, 1);

    const { name, text } = await saveHandIn(page);
    const timeless = (json) =>
      JSON.parse(json, (key, value) => (/^(at|savedAt|checksum)$/.test(key) ? undefined : value));
    assert.equal(name, 'Ana-Pérez_Semana-3.json');
    assert.deepEqual(timeless(text), timeless(ANA.text));
  }));

test('classmates on one device have their own work, and practice is nobody’s', () =>
  onDevice(WEEK_3, {}, async (page, openTab) => {
    await says(page.locator('.not-handed-in').first(), /Solo práctica/);
    await solve(exercise(page, 1));
    await hasSolved(page, 1);
    await beginAs(page, 'Ana Peres');
    await hasSolved(page, 0);
    await solve(exercise(page));
    await press(page, 'leave');
    assert.equal(await seedIn(page), 7);
    await becomes(
      () => page.locator('.solved').evaluateAll((ticks) => ticks.map(({ hidden }) => hidden)),
      [true, false],
    );
    await press(page, 'reset');
    await hasSolved(page, 0);

    await beginAs(page, 'Luis');
    await holds(exercise(page).locator('[name=value]'), '');
    assert.notEqual(await seedIn(page), 261532);
    assert.deepEqual(await triesIn(page), []);

    const other = await openTab();
    await says(other.locator('[name=continue]'), /^Continuar como Ana Peres$/);
    assert(await other.locator('.saving').isHidden());
    await typeName(other, 'ANA  PÉRES');
    await worksAs(other, 'Ana Peres');
    await hasSolved(other, 1);
    await worksAs(page, 'Luis');
  }));

test('no other tab, reset or change of name washes a solution or buys a try', () =>
  onDevice(WEEK_3, {}, async (page, openTab) => {
    await beginAs(page, 'Ana Peres');
    await missUntilShown(exercise(page));
    await solve(exercise(page));
    await press(page, 'rename');
    await beginAs(page, 'Zoe');
    await hasSolved(page, 0);

    const other = await openTab();
    await press(other, 'reset');
    await typeName(other, 'Ana Peres');
    await says(other.locator('#about-name'), /ya usan el nombre Ana Peres/);
    await press(other, 'continue');
    await becomes(async () => (await seedIn(other)) === 261532, false);
    await submit(exercise(other), { value: '9004' });
    for (const tab of [other, page]) await exercise(tab).locator('.closed').waitFor();
    assert.equal((await triesIn(page)).length, 5);
  }));

test('a file carries the work to another device, and takes nothing back', () =>
  onDevice(WEEK_3, {}, async (page) => {
    const refusals = [
      [ANA.text.replace('9001,5', '43'), /«mine\.json»\. Está dañado/],
      ['p50,p95', /No es una entrega/],
      [ANA.text.replace('"version":1', '"version":2'), /más reciente/],
    ];
    for (const [text, message] of refusals) {
      await openHandIn(page, { text });
      await says(page.locator('#about-file'), message);
    }
    await openHandIn(page, ANA);
    await worksAs(page, 'Ana Pérez');
    await hasSolved(page, 1);
    await says(fileState(page), /está al día\. Búscalo/);
    await solve(exercise(page, 1));
    await openHandIn(page, ANA);
    await says(page.locator('#about-file'), /Ya están aquí/);
    await says(page.locator('.meter'), /Resolviste todos/);
    await says(fileState(page), /ya no está al día/);
    assert.equal((await triesIn(page)).length, 4);
  }));

test('stored tries of format 1 open whole, and an exercise keeps no more than 100', () =>
  onDevice(WEEK_3, {}, async (page) => {
    const store = async (text) => {
      await page.evaluate((record) => localStorage.setItem('latency-lab-tries c7a17946', record), text);
      await page.reload();
    };
    await store(frozen('tries-1.json'));
    await press(page, 'continue');
    await hasSolved(page, 1);
    await says(fileState(page), /está al día\. Búscalo/);
    assert.deepEqual(await triesIn(page), JSON.parse(ANA.text).tries);

    const record = JSON.parse(frozen('tries-1.json'));
    const [{ tries }] = record.learners;
    tries.push(...Array.from({ length: 97 }, (_, place) => ({ ...tries[1], at: tries[2].at + place + 1 })));
    await store(JSON.stringify(record));
    for (const value of ['9002', '9003']) await submit(exercise(page), { value });
    assert.deepEqual(
      (await triesIn(page)).slice(100).map(({ replies }) => replies),
      [{ value: '9002' }],
    );
  }));

test('an activity that is exported again keeps its ticks, and its numbers unless practice gave them away', () =>
  onDevice(RELEASED, {}, async (page) => {
    const solved = { 'activity-1912301441': ['percentile-by-hand:7'] };
    const progress = { format: 'latency-lab-progress', version: 1, solved };
    await page.evaluate((record) => localStorage.setItem(record.format, JSON.stringify(record)), progress);
    await page.reload();
    await says(page.locator('.meter'), /completada/);
    await openHandIn(page, ANA);
    await says(page.locator('#about-file'), /otros ejercicios o ajustes/);

    await beginAs(page, 'Ana');
    assert.equal(await seedIn(page), 7);
    await press(page, 'leave');
    await submit(exercise(page), { value: '9001' });
    await beginAs(page, 'Luis');
    assert.notEqual(await seedIn(page), 7);
    await solve(exercise(page));
    await says(page.locator('.meter'), /Resolviste todos/);
  }));

test('the class’s numbers give way once another tab has spent them, unless the learner has begun on them', () =>
  onDevice({ ...WEEK_3, hasOwnVariants: false, rules: { solution: '1' } }, {}, async (page, openTab) => {
    const seeds = () => page.locator('latency-exercise').evaluateAll((all) => all.map(({ seed }) => Number(seed)));
    const isOnAuthors = async () => (await seeds()).map((seed, place) => seed === [7, 1][place]);
    await beginAs(page, 'Ana');
    await exercise(page).locator('[name=value]').fill('1');
    await becomes(isOnAuthors, [true, true]);

    const other = await openTab();
    await submit(exercise(other), { value: '9001' });
    await becomes(isOnAuthors, [false, true]);
    await says(page.locator('.not-handed-in').first(), /ya se intentaron en este dispositivo/);
    await beginAs(other, 'Nadie');
    await submit(exercise(other, 1), { pages: '99' });
    await becomes(isOnAuthors, [false, false]);
    // Its own miss leaves a learner where they are, with the solution.
    await exercise(other, 1).locator('div[data-section=solution]').waitFor();
    assert.equal(await exercise(other, 1).getAttribute('seed'), '1');

    await solve(exercise(page));
    await solve(exercise(page, 1));
    await says(page.locator('.meter'), /Resolviste todos/);
    const { name, text } = await saveHandIn(page);
    const results = await openTab('dist/lessons/en/results.html');
    await results.locator('[name=files]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
    await says(results.locator('.learner .score b'), /^100%$/);
  }));

test('Undo does not lead back to numbers that were given away', () =>
  onDevice({ ...WEEK_3, hasOwnVariants: false }, {}, async (page, openTab) => {
    await beginAs(page, 'Ana');
    await exercise(page).locator('[name=value]').fill('1');
    await exercise(page).locator('[name=another]').click();
    await missUntilShown(exercise(await openTab()));
    await says(page.locator('.not-handed-in').first(), /ya se intentaron/);
    await exercise(page).locator('[name=undo]').click();
    await holds(exercise(page).locator('[name=value]'), '');
    await solve(exercise(page));
    await hasSolved(page, 1);
    assert.notEqual((await triesIn(page))[0].seed, 7);
  }));

test('the hand-in card tells each exercise’s stage by its number, and when nothing is left', () => {
  const items = ['1', '2', '3', '4'].map((seed) => exerciseItem('percentile-by-hand', seed));
  return onDevice({ ...WEEK_3, rules: { tries: '2' }, items }, {}, async (page) => {
    const miss = async (place, ...values) => {
      for (const value of values) await submit(exercise(page, place), { value });
    };
    await beginAs(page, 'Ana');
    await miss(0, '9001', '9002');
    await miss(1, '9001');
    await solve(exercise(page, 3));
    await says(page.locator('.stages'), /Resueltos ?4 ?Aún sin acertar ?2 ?Sin empezar ?3 ?Intentos agotados ?1/);
    assert.equal(await page.locator('.nothing-left').count(), 0);
    await assertUsable(page);
    await page.locator('[data-stage=untried] button').click();
    await says(page.locator('.exercise-number:focus'), /^Ejercicio 3$/);
    await miss(1, '9002');
    await solve(exercise(page, 2));
    await says(page.locator('.nothing-left'), /No queda nada/);
  });
});

test('a name keeps its first spelling until it is corrected', () =>
  onDevice(WEEK_3, {}, async (page, openTab) => {
    await beginAs(page, 'أمل حسن');
    const other = await openTab();
    await typeName(other, 'امل حسن');
    await worksAs(other, 'أمل حسن');
    await press(other, 'rename');
    await beginAs(other, 'آمل حسن');
    await worksAs(page, 'آمل حسن');
  }));

test('in Arabic on a phone with storage blocked, it works, asks to save, and keeps a name as text', () => {
  const init = `Storage.prototype.getItem = Storage.prototype.setItem = () => { throw new DOMException() }`;
  const name = '<b id="live">ليلى</b> بنت عبد الرحمن بن محمد الهاشمي القرشي';
  const asksToStay = (page) => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  return onDevice({ ...WEEK_3, lang: 'ar-EG', title: '"واجب" </body>' }, { ...PHONE, init }, async (page) => {
    await typeName(page, ' . ');
    await says(page.locator('#about-name'), /اكتب اسمك أولًا/);
    await rightReplies(exercise(page));
    await assertUsable(page);
    await beginAs(page, name);
    await solve(exercise(page));
    await says(page.locator('.meter'), /١ من ٢/);
    await says(page.locator('.whose [role=status]'), /قبل أن تغادر/);
    assert.equal(await page.locator('#live').count(), 0);
    await assertUsable(page);
    assert(await asksToStay(page));
    const file = JSON.parse((await saveHandIn(page)).text);
    assert.deepEqual([file.name, file.assignment.title, file.tries[0].notation], [name, '"واجب" </body>', 'ar-EG']);
    assert(!(await asksToStay(page)));
  });
});

test('an exercise on own data is marked on the learner’s sample, after a reload too', () => {
  const values = Array.from({ length: 300 }, (_, place) => 20 + ((place * place) % 977)).join();
  const items = [exerciseItem('percentile-by-hand', '1', { values, percentile: '90', method: 'inclusive' })];
  return onDevice({ ...WEEK_3, rules: { solution: '1' }, items }, {}, async (page, openTab) => {
    await beginAs(page, 'Ana');
    const first = await seedIn(page);
    await submit(exercise(page), { value: '9001' });
    await exercise(page).locator('div[data-section=solution]').waitFor();
    await solve(exercise(page));
    assert.equal((await triesIn(page)).length, 2);
    await hasSolved(page, 0);

    const other = await openTab();
    await press(other, 'continue');
    await becomes(async () => [1, first].includes(await seedIn(other)), false);
    await solve(exercise(other));
    await page.reload();
    await says(page.locator('.meter'), /Resolviste todos/);
  });
});
