import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertUsable, becomes, PHONE, says, shows, visit, visitWidget } from './support.mjs';

const withCards = (lang, options, steps) =>
  visitWidget(
    'latency-cards',
    { ...options, address: `index.html?lang=${lang}`, properties: { keep: 'cards' } },
    steps,
  );

const cardsOf = (widget) => widget.locator('.card');
const card = (widget, ms) => cardsOf(widget).filter({ hasText: new RegExp(`^${ms}$`) });
const hasRow = (widget, row) => becomes(async () => (await cardsOf(widget).allTextContents()).join(' '), row);
const status = (widget) => widget.locator('[role=status]');
const press = (widget, name) => widget.locator(`button[name=${name}]`).click();
const grip = (widget, id) => widget.locator(`[data-handle=${id}]`);

async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function skipTo(widget, step) {
  while ((await widget.locator('.game').getAttribute('data-step')) !== step) {
    await press(widget, 'solve');
    await press(widget, 'proceed');
  }
}

async function answer(widget, texts, pattern) {
  for (const [name, text] of Object.entries(texts)) await widget.locator(`input[name=${name}]`).fill(text);
  await press(widget, 'proceed');
  await says(status(widget), pattern);
}

test('a card is moved by dragging, by two clicks and by the arrow keys', () =>
  withCards('en', {}, async (widget, page) => {
    await hasRow(widget, '24 10 200 16 38 12 30 20');
    const [from, to] = [await centreOf(card(widget, 200)), await centreOf(card(widget, 20))];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 8 });
    await page.mouse.up();
    await hasRow(widget, '24 10 16 38 12 30 20 200');
    await card(widget, 24).click();
    await card(widget, 20).click();
    await hasRow(widget, '10 16 38 12 30 20 24 200');
    await card(widget, 12).focus();
    for (const key of ['ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
    await hasRow(widget, '10 12 16 38 30 20 24 200');
    await answer(widget, {}, /38 stands before 30, but it is larger/);
    await press(widget, 'solve');
    await hasRow(widget, '10 12 16 20 24 30 38 200');
    await press(widget, 'undo');
    await hasRow(widget, '10 12 16 38 30 20 24 200');
  }));

test('each slip in the box is named, and only a right answer leads on', () =>
  withCards('en', {}, async (widget, page) => {
    await skipTo(widget, 'quartiles');
    await answer(widget, {}, /Q1\. This has no value yet/);
    await answer(widget, { q1: '2.5', median: '22', q3: '36' }, /Q1\. That is the position/);
    await answer(widget, { q1: '14' }, /Q3\. That is what the rule “Exclusive” gives/);
    await answer(widget, { q3: '34' }, /4, 8, 12, and 166 ms long.*Q1 = \(12 \+ 16\) \/ 2 = 14/);
    await press(widget, 'proceed');
    await says(widget.locator('#task'), /from Q1, at 14, to Q3, at 34\./);
    await answer(widget, { range: '190', fence: '30' }, /whole range/);
    await answer(widget, { range: '20' }, /Now add it to Q3/);
    await answer(widget, { fence: '64' }, /34 \+ 1\.5 × 20 = 64 14 − 1\.5 × 20 = [-−]16/);
    await press(widget, 'proceed');
    await answer(widget, { lowWhisker: '10', highWhisker: '64' }, /Upper whisker\. That is the fence/);
    await answer(widget, { highWhisker: '200' }, /beyond the fence/);
    await answer(widget, { highWhisker: '38' }, /really measured/);
    await assertUsable(page);
    await press(widget, 'proceed');
    await card(widget, 38).click();
    await answer(widget, {}, /38 lies between the fences/);
    for (const ms of [38, 200]) await card(widget, ms).click();
    await answer(widget, {}, /200 is drawn apart/);
    await press(widget, 'proceed');
    await says(widget.locator('[data-rule=inclusive]'), /Inclusive 15 ?22 ?32 200/);
    await assertUsable(page);
  }));

test('the keyboard alone cuts nine cards, whose middle one is in neither half', () =>
  withCards('es', {}, async (widget, page) => {
    const keys = async (...names) => {
      for (const name of names) await page.keyboard.press(name);
    };
    await widget.locator('[value=even]').focus();
    await keys('ArrowRight');
    await hasRow(widget, '31 240 15 26 9 51 22 19 29');
    await widget.locator('[name=solve]').focus();
    await keys('Enter', 'Shift+Tab', 'Enter');
    await says(widget.locator('.title:focus'), /Paso 2 de 8/);
    await keys('Tab', ...Array(7).fill('ArrowRight'), 'Enter');
    await says(status(widget), /quedan 4 y 5.*impar/);
    await keys('ArrowRight', 'Enter', 'Enter');
    await says(widget.locator('.title:focus'), /Paso 3 de 8/);
    await keys('Tab', ...Array(4).fill('ArrowRight'), 'Enter');
    await says(status(widget), /Mitad inferior\. Contaste la mediana/);
    await keys('ArrowLeft', 'Tab', ...Array(3).fill('ArrowLeft'), 'Enter', 'Enter');
    await says(widget.locator('.title:focus'), /Paso 4 de 8/);
    await keys('Tab', 'PageUp', ...Array(7).fill('ArrowRight'));
    await becomes(() => widget.locator('input[name=q1]').inputValue(), '17');
    await answer(widget, { median: '26,0', q3: '41' }, /Q2 = 26 Q3 = \(31 \+ 51\) \/ 2 = 41/);
    await skipTo(widget, 'rules');
    await says(widget.locator('[data-rule=inclusive]'), /51 y 240/);
  }));

test('in Arabic on a phone the row runs left to right, takes taps, and every step fits', () =>
  withCards('ar-EG', { ...PHONE, locale: 'ar-EG', colorScheme: 'dark' }, async (widget, page) => {
    await widget.locator('[value=odd]').tap();
    await cardsOf(widget).nth(4).tap();
    await cardsOf(widget).first().tap();
    await hasRow(widget, '٩ ٣١ ٢٤٠ ١٥ ٢٦ ٥١ ٢٢ ١٩ ٢٩');
    assert((await centreOf(cardsOf(widget).first())).x < (await centreOf(cardsOf(widget).last())).x);
    await assertUsable(page);
    await skipTo(widget, 'halve');
    const { x, y } = await centreOf(cardsOf(widget).nth(4));
    await page.touchscreen.tap(x, y);
    await becomes(() => grip(widget, 'cut-1').getAttribute('aria-valuenow'), '5');
    await skipTo(widget, 'quartiles');
    await answer(widget, { q1: '٢٫٥' }, /هذه رتبة القطع/);
    for (const step of ['quartiles', 'outliers', 'rules']) {
      await skipTo(widget, step);
      await assertUsable(page);
    }
  }));

test('other cards start afresh, and Undo brings back the step and its answers', () =>
  withCards('en', {}, async (widget) => {
    await skipTo(widget, 'fence');
    await answer(widget, { range: '20', fence: '54' }, /once/);
    await widget.locator('[value=tricky]').check();
    await hasRow(widget, '42 66 34 50 4 42 46 38');
    await press(widget, 'undo');
    await says(status(widget), /once/);
    assert.equal(await grip(widget, 'fence').getAttribute('aria-valuenow'), '54');
  }));

test('in the lesson, a slower outlier moves p95 as the prose says, and leaves the box still', () =>
  visit('dist/lessons/en/quartiles.html', {}, async (page, playground) => {
    await says(page.locator('main'), /change 200 to 900\. The boxes stay still, while p95 goes from 143\.3 to 598\.3/);
    await playground.scrollIntoViewIfNeeded();
    await shows(playground, { p95: '143.3' });
    await says(playground.locator('[name=preset] :checked'), /^The given data$/);
    await playground.locator('textarea').fill('10, 12, 16, 20, 24, 30, 38, 900');
    await shows(playground, { p95: '598.3' });
    await says(playground.locator('[name=preset] :checked'), /^Your own data$/);
    await playground.locator('canvas').scrollIntoViewIfNeeded();
    await says(playground.locator('figure'), /from 15\.0 to 32\.0 ms, an interquartile range of 17\.0.*took 900/);
  }));
