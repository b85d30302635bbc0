import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertUsable, becomes, frozen, PHONE, says, visit } from './support.mjs';

const SAVED = frozen('saved-activity-1.json');
const builder = (language) => `dist/lessons/${language}/builder.html`;
const title = (page) => page.locator('.editor [name=title]');

const open = (page, text, name = 'tarea.latency-lab.json') =>
  page.locator('[name=activity-file]').setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });

async function saved(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.locator('button[name=save]').click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

function altered(edit) {
  const file = JSON.parse(SAVED);
  edit(file.activity, file);
  return JSON.stringify(file);
}

test('a saved activity opens whole in another language, and saves as it came', () =>
  visit(builder('ar'), PHONE, async (page) => {
    await open(page, `\ufeff${JSON.stringify(JSON.parse(SAVED), null, 2).replaceAll('\n', '\r\n')}`);
    await becomes(() => title(page).inputValue(), 'Tarea 2: la cola');
    await becomes(() => page.locator('.sheet latency-exercise').getAttribute('tries'), '2');
    const { name, text } = await saved(page);
    assert.equal(name, 'tarea-2-la-cola.latency-lab.json');
    assert.deepEqual(JSON.parse(text), JSON.parse(SAVED));
    await assertUsable(page);
  }));

test('the work that a file replaces can be had back, even after it is opened twice', () =>
  visit(builder('en'), {}, async (page) => {
    await title(page).fill('Mine');
    for (const name of ['first.json', 'second.json']) {
      await open(page, SAVED, name);
      await says(page.locator('.news [role=status]'), new RegExp(`Opened.*${name}`));
    }
    await page.locator('[name=earlier]').click();
    await becomes(() => title(page).inputValue(), 'Mine');
  }));

test('an activity with a problem is saved with it', () =>
  visit(builder('en'), {}, async (page) => {
    await open(
      page,
      altered(({ items }) => (items[0].typed.values.text = '8; fast; 250')),
    );
    await says(page.locator('.share .notice'), /First correct/);
    assert.equal(JSON.parse((await saved(page)).text).activity.items[0].typed.values.text, '8; fast; 250');
  }));

test('any other file is refused by name, with its cause, and changes nothing', () =>
  visit(builder('en'), {}, async (page) => {
    await title(page).fill('Mine');
    const cases = [
      [SAVED.slice(0, 200), /damaged/],
      [altered((_, file) => (file.version = 2)), /newer version/],
      [altered((activity) => (activity.lang = 'not a tag')), /damaged/],
      [altered(({ items }) => (items[0].attributes.style = 'position: fixed')), /damaged/],
      [altered(({ items }) => (items[1].attributes.kind = 'constructor')), /damaged/],
      [altered(({ items }) => (items[1].attributes.seed = '-1')), /damaged/],
      [altered(({ items }) => (items[1].id = items[0].id)), /damaged/],
      [
        altered(({ items }) => items.push(...Array.from({ length: 39 }, (_, id) => ({ ...items[1], id: `${id}` })))),
        /damaged/,
      ],
      ['{"format":"latency-lab-hand-in","version":1}', /hand-in/],
      ['<!doctype html>', /cannot be edited/],
      ['', /ends in .latency-lab.json/],
      [' '.repeat(10_000_001), /at most 10 MB/],
    ];
    for (const [place, [text, cause]] of cases.entries()) {
      await open(page, text, `case-${place}.json`);
      await says(page.locator('.editor [role=alert]'), new RegExp(`case-${place}.json.*${cause.source}`));
    }
    assert.equal(await title(page).inputValue(), 'Mine');
  }));
