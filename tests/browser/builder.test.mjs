import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import sirv from 'sirv';
import { submit } from './answering.mjs';
import { answerByHand, seedsIn, withLms } from './lms.mjs';
import { assertUsable, becomes, eventually, frozen, PHONE, says, shows, siteUrl, visit } from './support.mjs';

const KEY = 'latency-lab-activity';
const STORED = frozen('activity-1.json');
const MARKUP = `</title></script><b id="live">"p95" & 'q' $& <!-- ]]>`;
const builder = (language) => `dist/lessons/${language}/builder.html`;
const withDraft = (text) => ({ stored: { localStorage: { [KEY]: text } } });
const field = (page, name) => page.locator(`.editor [name=${name}], .share [name=${name}]`);
const press = (page, name) => page.locator('.editor').getByRole('button', { name }).last().click();
/** It is empty until every text is read and every frame measured. */
async function snippetOf(page) {
  await page.waitForFunction(() => document.querySelector('[name=snippet]')?.value, undefined, { polling: 50 });
  return field(page, 'snippet').inputValue();
}
const tags = (page) =>
  page.locator('.sheet .block > :last-child').evaluateAll((all) => all.map((each) => each.localName));

const folder = mkdtempSync(join(tmpdir(), 'latency-lab-'));
after(() => rmSync(folder, { recursive: true }));

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), field(page, button).click()]);
  const path = join(folder, `${button}${download.suggestedFilename().match(/\.\w+$/)[0]}`);
  await download.saveAs(path);
  return path;
}

async function writeMarkup(page) {
  await page.locator('.items .name').first().click();
  for (const name of ['title', 'introduction', 'note']) await field(page, name).fill(MARKUP);
}

async function assertMarkupIsText(page) {
  assert.equal(await page.getByText(MARKUP, { exact: true }).count(), 3);
  assert.equal(await page.locator('#live').count(), 0);
}

test('from disk, the HTML download is one file that works alone and keeps text as text', () =>
  visit(builder('es'), withDraft(STORED), async (page) => {
    await writeMarkup(page);
    await assertMarkupIsText(page.locator('.sheet'));
    await visit(pathToFileURL(await downloaded(page, 'page')).href, PHONE, async (file, playground) => {
      await shows(playground, { p50: '9.5', p95: '250.0' });
      await assertMarkupIsText(file);
      assert.equal(await file.title(), MARKUP);
      assert.equal(await file.locator('script[src], link[rel=stylesheet]').count(), 0);
      await answerByHand(file.locator('latency-exercise'));
      await says(file.locator('.standing'), /completada/);
      await assertUsable(file);
    });
  }));

test('from disk, the SCORM download is one SCO that sends its mark', () =>
  visit(builder('es'), withDraft(STORED), async (page) => {
    await writeMarkup(page);
    await withLms(readFileSync(await downloaded(page, 'package')), async (lms, player) => {
      const items = await player.evaluate(
        (xml) =>
          [...new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('item')].map(
            (each) => each.textContent,
          ),
        strFromU8(lms.files['imsmanifest.xml']),
      );
      assert.deepEqual(items, [MARKUP]);
      const frame = await lms.launch('activity.html');
      await assertMarkupIsText(frame);
      assert.deepEqual([await seedsIn(frame), lms.saved.core.lesson_status], [[7], 'incomplete']);
      await answerByHand(frame.locator('latency-exercise'));
      await eventually(() =>
        assert.deepEqual([lms.saved.core.score.raw, lms.saved.core.lesson_status], ['100', 'completed']),
      );
    });
  }));

test('the fullest activity counts repeated exercises apart, and fits in the suspend data', async () => {
  const draft = JSON.parse(STORED);
  const attributes = { kind: 'what-each-tool-reports', seed: '4294967295' };
  draft.activity.items = Array(40).fill({ widget: 'exercise', note: '', attributes });
  await visit(builder('en'), withDraft(JSON.stringify(draft)), async (page) => {
    await press(page, 'Tail curve');
    await says(page.locator('.news'), /up to 40/);
    await withLms(readFileSync(await downloaded(page, 'package')), async (lms) => {
      await says((await lms.launch('activity.html')).locator('.standing'), /0 de 40/);
      assert.equal(lms.saved.suspend_data.split('|').length, 41);
      assert(lms.saved.suspend_data.length <= 4096);
    });
  });
});

test('from disk, the snippets ask for the public address, and then work in another page', async (context) => {
  let pasted;
  const site = sirv(fileURLToPath(siteUrl('')), { dev: true });
  const server = createServer((request, response) => {
    if (request.url === '/host') response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(pasted);
    else site(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  context.after(() => server.close());
  const origin = `http://127.0.0.1:${server.address().port}`;

  await visit(builder('en'), withDraft(STORED), async (page) => {
    await writeMarkup(page);
    assert.match(await snippetOf(page), /src="https:\/\/example\.edu\/lab\/dist\/embed\.html#/);
    for (const [address, message] of [
      ['', /where this site is published/],
      ['file:///C:/lab/', /not a web address/],
    ]) {
      await field(page, 'address').fill(address);
      await says(page.locator('#address-remark'), message);
      assert.equal(await field(page, 'snippet').count(), 0);
    }
    await field(page, 'address').fill(`${origin}/index.html?lang=es`);
    for (const form of ['iframe', 'script']) {
      await page.locator(`.share [value=${form}]`).check();
      pasted = await snippetOf(page);
      await visit(`${origin}/host`, {}, async (host) => {
        await assertMarkupIsText(host);
        const within = form === 'iframe' ? host.frameLocator('iframe').first() : host;
        await shows(within.locator('latency-playground'), { p50: '9.5', p95: '250.0' });
      });
    }
  });
  await visit(`${origin}/${builder('en')}`, {}, async (page) => {
    assert((await snippetOf(page)).includes(`src="${origin}/dist/embed.html#`));
  });
});

test('data is read in the instructor’s notation, and a bad value holds back the exports', () =>
  visit(builder('es'), { locale: 'es-ES' }, async (page) => {
    const chart = page.locator('latency-chart');
    await press(page, 'Un gráfico');
    assert(await field(page, 'package').isDisabled());
    await page.locator('.items .name').click();
    await field(page, 'data').selectOption('own');
    await field(page, 'values').fill('12,5; 13; ٢٥٠');
    await field(page, 'target').fill('99,5');
    await eventually(async () =>
      assert.deepEqual(await chart.evaluate(({ values, target }) => [values, target]), ['12.5,13,250', '99.5']),
    );
    for (const [text, message] of [
      ['12,5; 1x3; 14', /«1x3» no es/],
      ['7; '.repeat(2001), /hasta 2000/],
    ]) {
      await field(page, 'values').fill(text);
      await says(page.locator('#values-remark'), message);
      await says(page.locator('.share'), /Corrige primero/);
      assert.equal(await field(page, 'values').inputValue(), text);
    }
  }));

for (const [card, name, bad, message, good] of [
  ['Phases of a request', 'times', '0.012 0.030', /five/, '0.01 0.03 0.06 0.2 0.3'],
  ['Measure an endpoint', 'url', 'example.edu/api', /full address/, 'practice:flaky'],
]) {
  test(`a bad ${name} setting holds back the exports until it is corrected`, () =>
    visit(builder('en'), {}, async (page) => {
      await page.locator('.editor [value=widgets]').check();
      await press(page, card);
      await field(page, name).fill(bad);
      await says(page.locator(`#${name}-remark`), message);
      await says(page.locator('.share'), /First correct/);
      await field(page, name).fill(good);
      await field(page, 'page').waitFor();
      assert.equal(await page.locator('.sheet .block > :last-child').last().getAttribute(name), good);
    }));
}

test('items move, a removal can be undone, and the draft outlives a change of language', () =>
  visit(builder('en'), withDraft(STORED), async (page) => {
    await press(page, 'Tail curve');
    await press(page, 'Move up: Tail curve');
    await page.keyboard.press('Enter');
    await press(page, 'Remove: Playground');
    assert.deepEqual(await tags(page), ['latency-chart', 'latency-exercise']);
    await page.keyboard.press('Enter');
    await page.getByRole('link', { name: 'العربية' }).click();
    await says(page.locator('.sheet'), /Semana 3.*Lee el gráfico.*Nuestra API/);
    assert.deepEqual(await tags(page), ['latency-chart', 'latency-playground', 'latency-exercise']);
  }));

test('an exercise’s method can be chosen', () =>
  visit(builder('en'), {}, async (page) => {
    await page.locator('.items .name').last().click();
    for (const label of ['Nearest rank', 'Exclusive', 'Inclusive']) {
      await field(page, 'method').selectOption({ label });
      await press(page, 'Other numbers');
      await says(page.locator('latency-exercise').last().locator('.widget'), new RegExp(`Method: ${label}`));
    }
  }));

test('a starter’s words follow the activity’s language, and edited words stay', () =>
  visit(builder('en'), {}, async (page) => {
    await field(page, 'lang').selectOption({ label: 'العربية · \u206612.5\u2069' });
    await says(page.locator('.sheet'), /هل يخدعك المتوسط؟.*ابحث في المخطط/);
    await field(page, 'title').fill('Week 3');
    await field(page, 'lang').selectOption('en-US');
    await says(page.locator('.sheet'), /Week 3.*Find the mean/);
  }));

test('the site’s folder is found from any address inside it', () =>
  visit(builder('en'), {}, async (page) => {
    for (const end of ['', '//', '/dist', '/dist/', '/dist//', '/dist/lessons', '/dist/lessons/es/', '/dist?x#y']) {
      await field(page, 'address').fill(`example.edu/distant${end}`);
      const frame = async () => (await snippetOf(page)).match(/src="([^#]*)/)[1];
      await becomes(frame, 'https://example.edu/distant/dist/embed.html');
    }
  }));

async function addAlone(page, card) {
  await press(page, 'Blank');
  await page.locator('.editor [value=widgets]').check();
  await press(page, card);
}

test('settings that would leave learners with a broken widget hold back the exports', () =>
  visit(builder('en'), {}, async (page) => {
    await addAlone(page, 'Guess first');
    await field(page, 'values').fill('8, 9, timeout');
    await says(page.locator('#values-remark'), /Delete the timeouts/);
    await says(page.locator('.share'), /First correct/);

    await addAlone(page, 'Compare two runs');
    await field(page, 'a').fill('8, 9, 10');
    await page.locator('.editor').getByLabel('The data').check();
    await says(page.locator('#b-remark'), /could not fill in/);
    await says(page.locator('.share'), /First correct/);
    await field(page, 'b').fill('11, 12, 13');
    await becomes(() => field(page, 'page').isEnabled(), true);
  }));

/** Runs in the page: the words and the fields' texts, through every shadow root. */
function contentOf(widget) {
  const of = (node) =>
    node.nodeType === Node.TEXT_NODE
      ? node.data
      : [node.value ?? '', node.checked ?? '', ...[...(node.shadowRoot ?? node).childNodes].map(of)].join('');
  return of(widget);
}

for (const [card, edits] of [
  ['Compare two runs', { a: '8, 9, 10', b: '11, 12, 13' }],
  ['Percentile detective', { values: '8, 9, 10', percentile: '90' }],
  ['Playground', { target: '50', percentiles: '99.9' }],
  ['Guess first', { values: '8, 9, 10' }],
  ['Phases of a request', { times: '0.01 0.03 0.06 0.2 0.3' }],
  ['Measure an endpoint', { url: 'practice:flaky' }],
  ['Response size', { body: 'aaaaaaaa' }],
]) {
  test(`the preview of “${card}” is what the exported element shows, as settings come and go`, () =>
    visit(builder('en'), {}, async (page) => {
      await addAlone(page, card);
      await field(page, 'address').fill('example.edu');
      await page.locator('.share [value=script]').check();
      const [shown, fresh] = [page.locator('.sheet .block > :last-child'), page.locator('.sheet + div > *')];
      await page.locator('.sheet').evaluate((sheet) => sheet.after(document.createElement('div')));
      for (const [name, text] of [...Object.entries(edits), ...Object.keys(edits).map((name) => [name, ''])]) {
        await field(page, name).fill(text);
        await becomes(async () => (await shown.getAttribute(name)) !== null, text !== '');
        const exported = await eventually(async () => (await snippetOf(page)).match(/<latency-.*/)[0]);
        await page.locator('.sheet + div').evaluate((box, html) => (box.innerHTML = html), exported);
        await fresh.locator('.widget').first().waitFor();
        await eventually(async () => {
          for (const each of [fresh, shown]) await each.scrollIntoViewIfNeeded();
          assert.equal(await shown.evaluate(contentOf), await fresh.evaluate(contentOf));
        });
      }
    }));
}

test('activities of one title have their own progress and reset, and one SCORM identifier', () =>
  visit(builder('es'), withDraft(STORED), async (page) => {
    const [files, manifests] = [[], []];
    for (const introduction of ['Lunes', 'Martes']) {
      await field(page, 'introduction').fill(introduction);
      files.push(join(folder, `${introduction}.html`));
      renameSync(await downloaded(page, 'page'), files.at(-1));
      manifests.push(strFromU8(unzipSync(readFileSync(await downloaded(page, 'package')))['imsmanifest.xml']));
    }
    assert.equal(manifests[0], manifests[1]);
    const opens = async (file, standing) => {
      await page.goto(pathToFileURL(file).href);
      await says(page.locator('.meter'), standing);
    };
    for (const file of files) {
      await opens(file, /0 de 1/);
      await answerByHand(page.locator('latency-exercise'));
      await says(page.locator('.meter'), /completada/);
    }
    await page.getByRole('button', { name: 'Borrar el progreso' }).click();
    await becomes(() => page.locator('latency-exercise [name=value]').inputValue(), '');
    await opens(files[0], /completada/);
    await opens(files[1], /0 de 1/);
    await page.getByRole('button', { name: 'Deshacer el borrado' }).click();
    await page.locator('latency-exercise .good').first().waitFor();
    await says(page.locator('.meter'), /completada/);
  }));

test('a draft that cannot be read is kept aside', () =>
  visit(builder('en'), withDraft('{"version":9}'), async (page) => {
    await says(page.locator('.editor .notice'), /kept aside/);
    assert((await page.evaluate(() => Object.values(localStorage))).includes('{"version":9}'));
  }));

test('every documented element and every kind of exercise is offered, and takes its settings', () =>
  visit(builder('en'), {}, async (page) => {
    const offered = new Set();
    for (const shelf of ['charts', 'widgets', 'exercises']) {
      await press(page, 'Blank');
      await page.locator(`.editor [value=${shelf}]`).check();
      await page.locator('.card').evaluateAll((cards) => cards.forEach((card) => card.click()));
      for (const widget of await page.locator('.sheet .block > :last-child:not(.empty)').all()) {
        await widget.locator('.widget').first().waitFor({ state: 'attached' });
        offered.add(await widget.evaluate(({ localName, kind }) => kind ?? localName));
      }
      assert.equal(await page.locator('.bad-setting').count(), 0);
    }
    const documented = readFileSync(new URL(siteUrl('docs/api.md')), 'utf8').matchAll(
      /<(latency-(?!exercise)[a-z-]+)/g,
    );
    const kinds = await page.evaluate(async () => (await LatencyLab.load()).exerciseKinds());
    const worksheet = readFileSync(new URL(siteUrl('dist/lessons/en/worksheet.html')), 'utf8');
    // A kind that has a successor is kept for what was made with it, and is not offered for new work.
    for (const [, now, before] of worksheet.matchAll(/data-kind-2="(.*?)"(?: data-kind-1="(.*?)")?/g))
      if (before && offered.has(now)) offered.add(before);
    assert.deepEqual(
      [...[...documented].map(([, tag]) => tag), ...kinds].filter((name) => !offered.has(name)),
      [],
    );
  }));

for (const language of ['es', 'ar', 'en']) {
  test(`in ${language}, the front page leads to the guide and the builder, which are usable on a phone`, () =>
    visit(`index.html?lang=${language}`, { ...PHONE, ...withDraft(STORED) }, async (page) => {
      await page.locator('[data-page=instructors]').click();
      await page.waitForURL(`**/${language}/instructors.html`);
      await assertUsable(page);
      await page.locator('main a[href="builder.html"]').click();
      await page.locator('.items .name').first().click();
      await page.locator('latency-exercise input').waitFor();
      await assertUsable(page);
    }));
}

test('the rules reach the preview and every export, and the preview can begin again', () =>
  visit(builder('en'), withDraft(STORED), async (page) => {
    const exercise = page.locator('latency-exercise');
    await field(page, 'tries').selectOption('1');
    await says(page.locator('.editor'), /The tries run out before this hint/);
    await field(page, 'hint').selectOption('never');
    await submit(exercise, { value: '9000' });
    await exercise.locator('.closed').waitFor();
    await page.locator('[name=restart]').click();
    await says(exercise.locator('.tries'), /1 de 1/);
    assert.equal(await exercise.locator('.spent').count(), 0);
    await page.reload();
    assert.match(await snippetOf(page), /widget=exercise[^"]*tries=1&amp;hint=never/);
    const files = unzipSync(readFileSync(await downloaded(page, 'package')));
    for (const html of [readFileSync(await downloaded(page, 'page'), 'utf8'), strFromU8(files['activity.html'])])
      assert.match(html, /<latency-exercise [^>]*tries="1" hint="never"/);
  }));

const [LIGHT, DARK] = ['rgb(253, 252, 249)', 'rgb(20, 23, 30)'];

for (const [choice, system, pasted, elsewhere] of [
  ['unchosen', 'dark', LIGHT, DARK],
  ['light', 'dark', LIGHT, LIGHT],
  ['dark', 'light', DARK, DARK],
  ['system', 'dark', DARK, DARK],
]) {
  test(`with the theme ${choice} and a ${system} system, the preview and each export have their colours`, () =>
    visit(builder('en'), { ...withDraft(STORED), colorScheme: system }, async (page) => {
      const hasColour = async (within, around, colour) => {
        for (const part of [around, 'latency-exercise .widget'])
          await becomes(() => within.locator(part).evaluate((each) => getComputedStyle(each).backgroundColor), colour);
      };
      await field(page, 'theme').selectOption(choice);
      await hasColour(page, '.sheet', elsewhere);
      const [, settings] = (await snippetOf(page)).match(/src="[^#]*(#[^"]*widget=exercise.*?)"/);
      const [file, zip] = [await downloaded(page, 'page'), unzipSync(readFileSync(await downloaded(page, 'package')))];
      const rootOf = (html) => html.match(/<html.*?>/)[0];
      assert.equal(rootOf(strFromU8(zip['activity.html'])), rootOf(readFileSync(file, 'utf8')));
      await page.goto(pathToFileURL(file).href);
      await hasColour(page, 'body', elsewhere);
      await page.goto(siteUrl('dist/embed.html') + settings.replaceAll('&amp;', '&'));
      await hasColour(page, 'body', pasted);
    }));
}
