// Nothing that an instructor entered in the builder is lost.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertUsable, becomes, frozen, PHONE, says, siteUrl, visit } from './support.mjs';
import { goBack, inTabs, switchLanguage } from './tabs.mjs';

const builder = (language) => `dist/lessons/${language}/builder.html`;
const field = (page, name) => page.locator(`.editor [name=${name}], .share [name=${name}]`);
const holds = (page, name, text) => becomes(() => field(page, name).inputValue(), text);
const lists = (page, count) => becomes(() => page.locator('.items > li').count(), count);
const starter = (page, index) => page.locator('.starters button').nth(index);
const cross = (page, index) => page.locator('.items .tool:last-child').nth(index);
const toggle = (page, index) => page.locator('.items .name').nth(index).click();
const charted = (page, values) => becomes(() => page.locator('latency-chart').getAttribute('values'), values);
const draft = (file) => ({ localStorage: { 'latency-lab-activity': frozen(file) } });
const TYPED_DRAFT = draft('activity-1-typed.json');
/** A page that has not heard of the other tab's work yet. */
const DEAF = `addEventListener('storage', (event) => event.stopImmediatePropagation())`;

async function secondTab(page, language) {
  const [tab] = await Promise.all([
    page.context().waitForEvent('page'),
    page.evaluate((url) => void open(url, '_blank', 'noopener'), siteUrl(builder(language))),
  ]);
  return tab;
}

async function typeOn(page, name, text) {
  await field(page, name).press('Control+End');
  await page.keyboard.type(text);
}

async function typeOwnValues(page, text) {
  await toggle(page, 0);
  await field(page, 'data').selectOption('own');
  await field(page, 'values').fill(text);
}

const hasStored = (page, text) =>
  becomes(() => page.evaluate((part) => localStorage['latency-lab-activity']?.includes(part), text), true);

test('an older tab shows the newer work, and keeps its open item and its focus', () =>
  visit(builder('en'), {}, async (older) => {
    await toggle(older, 0);
    await field(older, 'note').fill('Look');
    const newer = await secondTab(older, 'ar');
    await says(newer.locator('.sheet'), /Look/);
    await field(newer, 'introduction').fill('Newer');
    await newer.locator('.items .tool').nth(1).click();
    await says(older.locator('.items > li').nth(1), /Your text above it/);
    await older.keyboard.type('!');
    await says(newer.locator('.sheet'), /Newer.*Look!/);

    await cross(newer, 1).click();
    await lists(older, 2);
    assert.equal(await older.locator('.items:focus').count(), 1);
    await field(older, 'undo').click();
    await holds(older, 'note', 'Look!');
  }));

test('an edit in a tab that has not heard of the newer work goes on top of it', () =>
  visit(builder('en'), { init: DEAF }, async (older) => {
    await toggle(older, 0);
    const newer = await secondTab(older, 'es');
    await field(newer, 'introduction').fill('Newer');
    await hasStored(older, 'Newer');
    await field(older, 'target').fill('99');
    await holds(newer, 'introduction', 'Newer');
    await becomes(() => newer.locator('latency-chart').getAttribute('target'), '99');
    await holds(older, 'introduction', 'Newer');
  }));

test('a reading that finishes late leaves the newer work alone', () =>
  visit(builder('en'), { init: DEAF }, async (older) => {
    await older.locator('.editor [value=widgets]').check();
    await older.getByRole('button', { name: 'Phases of a request' }).click();
    await older.evaluate(() => {
      const held = new Promise((release) => (window.release = release));
      customElements.whenDefined = () => held;
    });
    await field(older, 'times').fill('0.01 0.03 0.06 0.2 0.3');
    assert(await field(older, 'page').isDisabled());
    const newer = await secondTab(older, 'en');
    await toggle(newer, 3);
    await field(newer, 'times').fill('1 2 3 4 5');
    await hasStored(older, '1 2 3 4 5');
    await older.evaluate(() => window.release());
    await becomes(() => older.locator('.sheet latency-waterfall').getAttribute('times'), '1 2 3 4 5');
    await older.reload();
    await holds(older, 'times', '1 2 3 4 5');
  }));

test('newer work that an older tab undoes stays within reach, after a further action too', () =>
  visit(builder('en'), {}, async (older) => {
    await cross(older, 0).click();
    const newer = await secondTab(older, 'en');
    await lists(newer, 2);
    await field(newer, 'introduction').fill('Newer');
    await holds(older, 'introduction', 'Newer');
    await newer.close();
    await field(older, 'undo').click();
    await holds(older, 'introduction', '');
    await starter(older, 3).click();
    await field(older, 'undo').dblclick();
    await holds(older, 'introduction', 'Newer');
  }));

for (const isCached of [true, false]) {
  test(`Back shows the work of the later page, with the back/forward cache ${isCached ? 'on' : 'off'}`, () =>
    inTabs({ cachesPages: isCached }, async (openTab) => {
      const page = await openTab(`/${builder('en')}`);
      await field(page, 'title').fill('First');
      await page.evaluate(() => (window.isSamePage = true));
      await switchLanguage(page, 'es');
      await field(page, 'introduction').fill('Later');
      await cross(page, 0).click();
      await goBack(page);
      // Playwright's locators do not follow a page out of the cache.
      const read = () => [
        document.documentElement.lang,
        Boolean(window.isSamePage),
        document.querySelector('[name=introduction]').value,
        document.querySelectorAll('.items > li').length,
      ];
      await becomes(() => page.evaluate(read), ['en', isCached, 'Later', 2]);
      await page.evaluate(() => document.querySelector('.news [name=undo]').click());
      await becomes(() => page.evaluate(read), ['en', isCached, 'Later', 3]);
    }));
}

for (const [screen, options] of Object.entries({ 'a phone': PHONE, 'a wide screen': {} })) {
  test(`on ${screen}, Undo is in view and goes back past starters, typing, a reload and another language`, () =>
    visit(builder('ar'), options, async (page) => {
      await field(page, 'introduction').fill('Mine');
      await starter(page, 2).dblclick();
      await starter(page, 1).click();
      const isInView = (button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) === button;
      };
      assert(await field(page, 'undo').evaluate(isInView));
      await assertUsable(page);
      await typeOn(page, 'title', 'Later');
      await page.reload();
      await switchLanguage(page, 'en');
      for (const count of [5, 3]) {
        await field(page, 'undo').click();
        await lists(page, count);
      }
      await holds(page, 'introduction', 'Mine');
      await field(page, 'redo').dblclick();
      await holds(page, 'title', 'Later');
    }));
}

test('a double click on a cross removes one item', () =>
  visit(builder('en'), {}, async (page) => {
    await cross(page, 0).dblclick();
    await lists(page, 2);
    await cross(page, 0).click();
    await lists(page, 1);
  }));

test('typing over a field, emptying it and drawing other numbers can be undone', () =>
  visit(builder('en'), {}, async (page) => {
    await toggle(page, 1);
    for (const name of ['title', 'introduction', 'note', 'address', 'seed']) {
      for (const text of ['4321', '99', '']) await field(page, name).fill(text);
      for (const text of ['99', '4321']) {
        await field(page, 'undo').click();
        await holds(page, name, text);
      }
    }
    await page.getByRole('button', { name: 'Other numbers' }).click();
    await field(page, 'undo').click();
    await holds(page, 'seed', '4321');
  }));

test('a typo stays as typed and holds back the exports, from the first instant and in a closed item', () => {
  const init = `new MutationObserver(() => (window.wasOffered ||= !!document.querySelector('.share button:enabled:not([name=save])')))
    .observe(document, { subtree: true, childList: true, attributes: true })`;
  return visit(builder('en'), { init }, async (page) => {
    await typeOwnValues(page, '8,  9');
    await typeOn(page, 'values', ', 1x3, 14');
    await switchLanguage(page, 'es');
    await holds(page, 'values', '8,  9, 1x3, 14');
    await says(page.locator('#values-remark'), /«1x3» no es/);
    await toggle(page, 0);
    await page.reload();
    await says(page.locator('.share'), /Corrige primero/);
    assert.equal(await field(page, 'values').count(), 0);
    assert.equal(await page.evaluate(() => window.wasOffered), false);
  });
});

test('a field keeps its notation on another page, until it is typed afresh', () =>
  visit(builder('es'), { locale: 'es-ES' }, async (page) => {
    await typeOwnValues(page, '1,234');
    await field(page, 'target').fill('1,234');
    await switchLanguage(page, 'en');
    await typeOn(page, 'values', '; 20');
    await typeOn(page, 'target', ' ms');
    await charted(page, '1.234,20');
    await becomes(() => page.locator('latency-chart').getAttribute('target'), '1.234');
    await says(page.locator('#values-remark'), /decimals as in 12,5/);
    await field(page, 'target').fill('2,500');
    await becomes(() => page.locator('latency-chart').getAttribute('target'), '2500');
  }));

test('own values wait behind a preset, where their typo holds nothing back', () =>
  visit(builder('en'), {}, async (page) => {
    await typeOwnValues(page, '8, 1x3');
    await field(page, 'data').selectOption('long-tail');
    await page.reload();
    await becomes(() => field(page, 'page').isEnabled(), true);
    await field(page, 'data').selectOption('own');
    await holds(page, 'values', '8, 1x3');
    await says(page.locator('.share'), /First correct/);
  }));

test('a draft with no typed texts keeps its values behind a preset', () =>
  visit(builder('en'), { stored: draft('activity-1.json') }, async (page) => {
    await toggle(page, 0);
    await field(page, 'data').selectOption('long-tail');
    await page.reload();
    await field(page, 'data').selectOption('own');
    await holds(page, 'values', '8, 9.5, 250, timeout');
  }));

test('a draft with typed texts, and a tab’s history, of format 1 open whole', () => {
  const stored = { ...TYPED_DRAFT, sessionStorage: { 'latency-lab-work builder': frozen('builder-tab-1.json') } };
  return visit(builder('en'), { stored }, async (page) => {
    await holds(page, 'target', '9x');
    await field(page, 'data').selectOption('own');
    await holds(page, 'values', '1,234; 20');
    await charted(page, '1.234,20');
    await lists(page, 2);
    await field(page, 'undo').click();
    await lists(page, 3);
  });
});

test('an activity that was only looked at follows the page’s language', () =>
  visit(builder('en'), {}, async (page) => {
    await toggle(page, 0);
    await switchLanguage(page, 'es');
    await holds(page, 'note', 'Busca el promedio y el p95 en el gráfico. ¿Alguno describe una petición típica?');
  }));

test('with storage blocked, the builder and its Undo work, and it says so', () => {
  const init = `Storage.prototype.getItem = Storage.prototype.setItem = () => { throw new DOMException() }`;
  return visit(builder('en'), { init }, async (page) => {
    await field(page, 'introduction').fill('Mine');
    await starter(page, 3).click();
    await field(page, 'undo').click();
    await holds(page, 'introduction', 'Mine');
    await says(page.locator('.editor .notice'), /blocked or full/);
  });
});

test('while the draft cannot be written, the tab’s newer copy outlives a reload', () => {
  const init = `const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (...given) {
      if (this === localStorage) throw new DOMException();
      setItem.apply(this, given);
    }`;
  return visit(builder('en'), { init, stored: TYPED_DRAFT }, async (page) => {
    await field(page, 'introduction').fill('Mine');
    await page.reload();
    await holds(page, 'introduction', 'Mine');
    await says(page.locator('.editor .notice'), /blocked or full/);
  });
});

test('work that starters replaced outlasts the tab', () =>
  visit(builder('en'), {}, async (first) => {
    await starter(first, 2).click();
    await lists(first, 5);
    assert.equal(await field(first, 'earlier').count(), 0, 'a starter is nothing to lose');
    await field(first, 'introduction').fill('Mine');
    await starter(first, 0).click();
    await toggle(first, 0);
    await starter(first, 3).click();
    await hasStored(first, '"items":[]');
    const later = await secondTab(first, 'es');
    await lists(later, 0);
    await field(later, 'title').fill('Other');
    await field(later, 'earlier').dblclick();
    await holds(later, 'introduction', 'Mine');
    await field(later, 'earlier').click();
    await holds(later, 'title', 'Other');
  }));

test('a draft with an earlier activity, of format 1, opens whole', () =>
  visit(builder('en'), { stored: draft('activity-1-earlier.json') }, async (page) => {
    await field(page, 'earlier').click();
    await toggle(page, 0);
    await holds(page, 'target', '9x');
  }));
