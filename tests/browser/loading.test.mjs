// What our own pages download, and what they do when it does not come.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { workbook } from '../workbook.mjs';
import { assertDrawn } from './elements.mjs';
import { answerByHand, withLms } from './lms.mjs';
import { withSite } from './server.mjs';
import { assertUsable, becomes, open, PHONE, says, shows, siteUrl, visit } from './support.mjs';

const read = (path, encoding) => readFileSync(new URL(siteUrl(path)), encoding);

/** Which of these parts are among the paths, such as `ar-widgets` in /dist/parts/ar-widgets-1a2b3c4d.js. */
const among = (paths, names) =>
  names.filter((name) => paths.some((path) => new RegExp(`(^|/)${name}-[^-]+$`).test(path)));

const WORDS = ['es', 'ar', 'en'].flatMap((language) =>
  ['widgets', 'exercises', 'course', 'builder'].map((words) => `${language}-${words}`),
);
const WIDGETS = ['playground', 'exercise', 'predict', 'detective', 'compare', 'live', 'probe', 'waterfall'];
const LATER = ['report-body', 'import-xlsx', 'generated-worker'];
const HALVES = ['engine-core', 'engine-rest'];
const NOTABLE = [...HALVES, 'engine-embedded', ...WORDS, ...WIDGETS, ...LATER];

/** Runs `steps(page, playground, { host, requested })`. A test may change `host.refuses` as it goes. */
const onSite = (path, { host = {}, ...options }, steps) =>
  withSite(host, (origin, requested) =>
    visit(`${origin}/${path}`, options, (page, playground) => steps(page, playground, { host, requested })),
  );

const chooseFile = (playground, name, buffer) =>
  playground.locator('input[type=file]').first().setInputFiles({ name, mimeType: 'application/octet-stream', buffer });

const sheet = () => Buffer.from(workbook({ Run: [[10], [20], [60]] }));

test('the playground downloads one language, itself and the engine, and the rest when it is asked for', () =>
  onSite('index.html?lang=ar', {}, async (page, playground, { requested }) => {
    await assertDrawn(playground.locator('canvas').first());
    await becomes(() => among(requested, NOTABLE), [...HALVES, 'ar-widgets', 'playground']);
    assert.equal(new Set(requested).size, requested.length, 'a file was downloaded twice');

    await open(playground, 'report');
    await playground.locator('.report-totals').waitFor();
    await open(playground, 'compare');
    await playground.locator('latency-compare textarea').waitFor();
    await chooseFile(playground, 'run.xlsx', sheet());
    await shows(playground, { mean: '30.0' });
    await page.getByRole('link', { name: 'Español' }).click();
    await says(playground.locator('.tiles'), /Promedio/);
    const all = [...HALVES, 'es-widgets', 'ar-widgets', 'playground', 'compare', 'report-body', 'import-xlsx'];
    assert.deepEqual(among(requested, NOTABLE), all);
  }));

for (const [path, expected] of [
  ['dist/lessons/es/glossary.html', ['es-course']],
  ['dist/embed.html#widget=exercise&lang=en', [...HALVES, 'en-widgets', 'en-exercises', 'exercise']],
  [
    'dist/lessons/es/mean-vs-percentiles.html',
    [...HALVES, 'es-widgets', 'es-exercises', 'es-course', 'playground', 'exercise', 'predict'],
  ],
]) {
  test(`${path} downloads only what it shows`, () =>
    onSite(path, {}, async (page, _, { requested }) => {
      if (expected.includes('exercise')) await page.locator('latency-exercise [type=submit]').first().waitFor();
      assert.deepEqual(among(requested, NOTABLE), expected);
    }));
}

test('a SCORM package holds one language, and streams the engine though the LMS gives it no type', () =>
  withLms(read('dist/scorm/latency-lab-ar.zip'), async (lms) => {
    assert.deepEqual(among(Object.keys(lms.files), WORDS), ['ar-widgets', 'ar-exercises', 'ar-course']);
    const frame = await lms.launch('computing-percentiles.html');
    await answerByHand(frame.locator('latency-exercise[kind=percentile-by-hand]').first());
    await becomes(() => lms.saved.core.score.raw, '20');
    const paths = await frame.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    assert.deepEqual(among(paths, ['engine', 'engine-embedded', ...WIDGETS]), ['engine', 'playground', 'exercise']);
  }));

const POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'";

for (const [name, host, isStreamed] of [
  [
    'gives .wasm the wrong type',
    { headers: (path) => path.endsWith('.wasm') && { 'content-type': 'text/plain' } },
    true,
  ],
  ['refuses .wasm', { refuses: /\.wasm$/ }, false],
  ['answers for .wasm with a page', { pages: { [`/dist/parts/${engineFile('core')}`]: '<p>Please log in' } }, false],
  ['has a strict policy', { headers: () => ({ 'content-security-policy': POLICY }) }, false],
]) {
  test(`the site works on a host that ${name}`, () =>
    onSite('index.html?lang=en', { host }, async (page, playground, { requested }) => {
      await shows(playground, { p95: '143.8' });
      await assertDrawn(playground.locator('canvas').first());
      assert.deepEqual(among(requested, ['engine-embedded']), isStreamed ? [] : ['engine-embedded']);
    }));
}

function engineFile(half) {
  return readdirSync(new URL(siteUrl('dist/parts'))).find((name) => name.startsWith(`engine-${half}-`));
}

/** Leaves a retry to the learner's press or to the `online` event, by dropping the timers of seconds. */
function withoutRetryTimers() {
  const { setTimeout } = window;
  window.setTimeout = (callback, ms, ...given) => (ms >= 2000 ? 0 : setTimeout(callback, ms, ...given));
}

for (const [what, refuses] of [
  ['the engine', /\/engine-/],
  ['its words', /\/ar-widgets-/],
  ['the code that widgets share', /\/widget-/],
]) {
  test(`a widget says in Arabic that ${what} did not come, and starts when asked to try again`, () =>
    onSite(
      'index.html?lang=ar',
      { ...PHONE, host: { refuses }, init: withoutRetryTimers },
      async (page, playground, { host }) => {
        await says(playground.getByRole('alert'), /تعذّر تنزيل/);
        await assertUsable(page);
        host.refuses = undefined;
        await playground.getByRole('button', { name: 'أعد المحاولة' }).click();
        await shows(playground, { p95: '143.8' });
        assert.equal(await page.locator('latency-pending').count(), 0);
      },
    ));
}

for (const [section, arrived] of [
  ['report', '.report-totals'],
  ['detective', 'latency-detective table'],
  ['compare', 'latency-compare textarea'],
]) {
  test(`with the connection down, the ${section} says so and the rest works; it comes when the browser is online`, () =>
    onSite('index.html?lang=en', { init: withoutRetryTimers }, async (page, playground) => {
      await playground.locator('textarea').fill('10 20');
      await shows(playground, { mean: '15.0' });
      await page.context().setOffline(true);
      await open(playground, section);
      await says(playground.locator(`[data-section=${section}]`).getByRole('alert'), /could not be downloaded/);
      await playground.locator('textarea').fill('10 20 60');
      await shows(playground, { mean: '30.0' });
      await page.context().setOffline(false);
      await playground.locator(arrived).waitFor();
    }));
}

test('a widget keeps its language and its data until the next language comes, which it retries by itself', () =>
  onSite('index.html?lang=en', { host: { refuses: /\/es-/ } }, async (page, playground, { host }) => {
    await shows(playground, { p95: '143.8' });
    await page.getByRole('link', { name: 'Español' }).click();
    await says(playground.getByRole('alert'), /No se pudo descargar/);
    await playground.locator('textarea').fill('10 20 60');
    await shows(playground, { mean: '30.0' });
    host.refuses = undefined;
    await shows(playground, { mean: '30,0' });
    assert.equal(await page.locator('latency-pending').count(), 0);
  }));

test('a workbook is read again when its reader comes, and a large file is read without its worker', () =>
  onSite('index.html?lang=en', { host: { refuses: /xlsx|worker/ } }, async (page, playground, { host }) => {
    await chooseFile(playground, 'large.txt', Buffer.from('12.5\n'.repeat(60_000)));
    await shows(playground, { mean: '12.5' });
    await chooseFile(playground, 'run.xlsx', sheet());
    await says(playground.getByRole('alert'), /run\.xlsx.*could not be downloaded/);
    host.refuses = undefined;
    await playground.getByRole('button', { name: 'Try again' }).click();
    await shows(playground, { mean: '30.0' });
  }));

test('a widget that waits for one language starts in another when the page changes to it', () =>
  onSite('index.html?lang=ar', { host: { refuses: /\/ar-widgets-/ } }, async (page, playground) => {
    await says(playground.getByRole('alert'), /تعذّر تنزيل/);
    await page.getByRole('link', { name: 'English' }).click();
    await says(playground.locator('.tiles'), /Mean/);
    assert.equal(await page.locator('latency-pending').count(), 0);
  }));

for (const path of ['index.html?lang=es', 'dist/embed.html#lang=es', 'dist/lessons/es/computing-percentiles.html']) {
  test(`${path} says that its own script did not come, and starts when it does`, () =>
    onSite(path, { host: { refuses: /\/page-/ } }, async (page, playground, { host }) => {
      const notice = page.getByRole('alert').filter({ hasText: 'No se pudo descargar' });
      await notice.waitFor();
      host.refuses = undefined;
      await shows(playground, { p95: '143,8' });
      assert.equal(await notice.count(), 0);
    }));
}

test('a lesson whose words did not come says so, and then goes on', () =>
  onSite(
    'dist/lessons/en/computing-percentiles.html',
    { host: { refuses: /\/en-course-/ } },
    async (page, playground, { host }) => {
      await says(page.getByRole('alert'), /could not be downloaded/);
      host.refuses = undefined;
      await says(page.locator('.meter'), /0 of 5/);
      await shows(playground, { p95: '143.8' });
    },
  ));

test('a page names no script or style without a hash, so a cache cannot mix two versions', () => {
  const lessons = readdirSync(new URL(siteUrl('dist/lessons/ar'))).map((name) => `dist/lessons/ar/${name}`);
  for (const path of ['index.html', 'dist/embed.html', ...lessons]) {
    const [head] = read(path, 'utf8').split('</head>');
    const files = [...head.matchAll(/(?:src|href)="(.*?)"/g)].map(([, file]) => file);
    assert(files.length > 3, path);
    assert.deepEqual(
      files.filter((file) => !/parts\/[\w-]+-[a-z\d]{8,}\.(js|css)$|icon\.svg$/.test(file)),
      [],
    );
  }
  for (const half of ['core', 'rest']) {
    const hash = createHash('sha256').update(read(`dist/parts/${engineFile(half)}`));
    assert.equal(engineFile(half), `engine-${half}-${hash.digest('hex').slice(0, 10)}.wasm`);
  }
});
