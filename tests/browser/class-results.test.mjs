// The page on which an instructor drops a class's hand-ins.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { zipSync } from 'fflate';
import { assignment, file, handIn, triesOf } from '../hand-ins.mjs';
import { solve, submit } from './answering.mjs';
import { exerciseItem, oneFileOf, press, saveHandIn, typeName, worksAs } from './hand-in.mjs';
import { assertUsable, becomes, frozen, PHONE, says, visit } from './support.mjs';
import { goBack, inTabs, switchLanguage } from './tabs.mjs';

const results = (language = 'en') => `dist/lessons/${language}/results.html`;
const add = (page, ...files) => page.locator('input[name=files]').setInputFiles(files);
const click = (within, name) => within.locator(`button[name=${name}]`).click();
const zip = (name, entries) => file(name, zipSync(entries));

/** For each element, the texts of its parts. */
const textsOf = (page, selector, parts) =>
  page
    .locator(selector)
    .evaluateAll(
      (all, inner) =>
        all.map((each) =>
          [...each.querySelectorAll(inner)]
            .map(({ textContent }) => textContent.replace(/[\u2066-\u2069]/g, '').trim())
            .join(' | '),
        ),
      parts,
    );
const scores = (page, rows) => becomes(() => textsOf(page, '.learner', 'bdi, .score b'), rows);
/** Each reason, and the names of its files. */
const reports = (page, expected) =>
  becomes(async () => {
    const groups = await page.locator('[data-reason]').evaluateAll((all) => all.map((each) => each.dataset.reason));
    const names = await textsOf(page, '[data-reason]', '.file');
    return Object.fromEntries(groups.map((reason, place) => [reason, names[place]]));
  }, expected);

async function csvIn(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), click(page, 'csv')]);
  return readFileSync(await download.path(), 'utf8');
}

/** Runs `steps(folder)` with these files on disk, by their paths. */
async function inFolder(files, steps) {
  const folder = mkdtempSync(join(tmpdir(), 'latency-lab-'));
  try {
    for (const [path, { buffer }] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), buffer);
    }
    await steps(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const WEEK = assignment('Week 3', ['percentile-by-hand', 'median-and-mean', 'enough-samples']);
const ANA = handIn(WEEK, 'Ana', ['right', 'right', 'right']);
const BADR = handIn(WEEK, 'Badr', ['mean seconds mean right', 'mean right', 'wrong new right']);
const CARO = handIn(WEEK, 'Caro', ['mean right', '', 'wrong right']);
const CLASS = ['Ana | 100%', 'Badr | 67%', 'Caro | 33%'];

test('it shows each score, each exercise’s success, and the mistakes by learners with their lessons', () =>
  visit(results(), {}, async (page) => {
    await says(page.locator('.formative'), /formative.*question bank/);
    await add(page, CARO);
    await add(page, BADR, ANA);
    await scores(page, CLASS);
    assert.deepEqual(await page.locator('.headline dd').allTextContents(), ['3', '67%', '1', '0']);
    assert.deepEqual(await page.locator('.distribution .count').allTextContents(), ['', '1', '1', '1']);
    await says(page.locator('.rates li').nth(0), /Inclusive.*67%.*Solved by 2 of 3\. At the first try: 1 \(33%\)/);
    await says(page.locator('.rates li').nth(1), /Not tried: 1/);
    await says(
      page.locator('.mistakes li').first(),
      /Gave the mean instead of the median or a percentile ?2 of 3 In exercises 1 and 2/,
    );
    const lessonOf = (selector) => page.locator(`${selector} a`).getAttribute('href');
    assert.equal(await lessonOf('.rates li:nth-child(1)'), 'computing-percentiles.html');
    assert.equal(await lessonOf('.rates li:nth-child(3)'), 'tail-signature.html');
    assert.equal(await lessonOf('[data-mistake=gave-mean]'), 'mean-vs-percentiles.html');

    await page.getByRole('button', { name: 'Badr' }).click();
    await says(page.locator('.answers'), /Not solved.*gave the mean.*seconds and ms.*no longer counted.*Solved later/);
    await click(page, 'wrong');
    await scores(page, ['Badr | 67%', 'Caro | 33%', 'Ana | 100%']);
    await click(page, 'wrong');
    await scores(page, ['Ana | 100%', 'Caro | 33%', 'Badr | 67%']);
  }));

test('every file that does not count is named with its reason, in whatever order they come', async () => {
  const text = ANA.buffer.toString();
  const files = [
    ANA,
    BADR,
    { ...ANA, name: 'Ana (1).json' },
    // By its clock this one is later, but it has fewer answers.
    handIn(WEEK, 'BADR', ['mean seconds'], { as: 'first save.json', hour: 23 }),
    handIn(WEEK, 'Aná', ['wrong'], { as: 'namesake.json', hour: 9 }),
    handIn(WEEK, 'Dani', [], { tries: triesOf(WEEK, { name: 'Ana' }, ['right']) }),
    handIn(WEEK, 'Eli', ['right'], { drawnFor: 'Ana' }),
    handIn(WEEK, 'Fadi', ['right'], { drawnFor: 'Fady' }),
    handIn(assignment('Week 2', ['fan-out']), 'Gael', ['right']),
    handIn(WEEK, 'Hala', [], { tries: [{ slot: 'median-and-mean:1', seed: 1, replies: {}, notation: '?' }] }),
    handIn(assignment('Week 3', ['not-yet-written']), 'Iris', []),
    file('notepad.json', Buffer.from(`\ufeff${CARO.buffer}`, 'utf16le')),
    file('cut.json', text.slice(0, 200)),
    file('edited.json', text.replace('"Ana"', '"Zoe"')),
    file('future.json', text.replace('"version":1', '"version":2')),
    file('activity.html', '<!doctype html><title>Week 3</title>'),
    file('<b>progress.json', frozen('progress-1.json')),
    file('nothing.json', ''),
    file('video.mp4', Buffer.alloc(5e6 + 1)),
    file('broken.zip', 'PK'),
  ];
  for (const order of [files, [...files].reverse()]) {
    await visit(results(), {}, async (page) => {
      await add(page, ...order.slice(0, 4));
      await add(page, ...order.slice(4));
      await reports(page, {
        'same-name': 'namesake.json',
        borrowed: 'Eli.json',
        'not-own': 'Dani.json',
        renamed: 'Fadi.json',
        damaged: 'Hala.json | cut.json | edited.json',
        newer: 'Iris.json | future.json',
        'web-page': 'activity.html',
        'not-a-hand-in': '<b>progress.json',
        'too-large': 'video.mp4',
        'bad-zip': 'broken.zip',
        empty: 'nothing.json',
        'other-activity': 'Gael.json',
        earlier: 'first save.json',
        copy: 'Ana (1).json',
      });
      await scores(page, [...CLASS, 'Fadi | 33%']);
      await says(page.locator('[role=status]'), /4 of 20/);
      await says(page.locator('[data-figure=leftOut] dd'), /^16$/);
      await says(page.locator('[data-reason=same-name] li'), /Aná solved 0 of 3.*counts is Ana\.json\. Ana solved 3/);

      await says(page.locator('#csv-warning'), /leave out work handed in under the name of Eli and Aná\./);
      await click(page.locator('[data-reason=same-name]'), 'admit');
      await says(page.locator('#csv-warning'), /name of Eli\./);
      await scores(page, [CLASS[0], 'Aná | 0%', ...CLASS.slice(1), 'Fadi | 33%']);
      await page.locator('[name=activity]').selectOption({ index: 1 });
      await scores(page, ['Gael | 100%']);
      await says(page.locator('.summary h2'), /^Week 2$/);
    });
  }
});

test('it takes a loose file, a folder, and Moodle’s zip with a learner’s own zip inside', () =>
  visit(results(), {}, async (page) => {
    await add(page, ANA);
    await scores(page, CLASS.slice(0, 1));

    await add(
      page,
      zip('all.zip', {
        بدر_7_assignsubmission_file: { 'work.json': BADR.buffer, 'photo.jpg': Buffer.from('JFIF') },
        Caro_8_assignsubmission_file: { 'work.zip': zipSync({ 'work.json': CARO.buffer }) },
        __MACOSX: { '._work.json': Buffer.from('Mac OS X') },
      }),
    );
    await scores(page, CLASS);

    await inFolder({ 'late/Dani.json': handIn(WEEK, 'Dani', []) }, async (folder) => {
      await page.locator('input[name=folder]').setInputFiles(folder);
      await scores(page, [...CLASS, 'Dani | 0%']);
    });
    await reports(page, { 'not-a-hand-in': 'all.zip/بدر_7_assignsubmission_file/photo.jpg' });
  }));

test('a real drop of a file and a folder is taken, and the browser opens neither', () =>
  inTabs({}, async (openTab) => {
    const page = await openTab(results());
    await page.locator('.intake').waitFor();
    await inFolder({ 'Ana.json': ANA, 'late/Badr.json': BADR, 'late/Caro.json': CARO }, async (folder) => {
      const browser = await page.context().newCDPSession(page);
      const data = { items: [], files: ['Ana.json', 'late'].map((name) => join(folder, name)), dragOperationsMask: 1 };
      const drag = (type) => browser.send('Input.dispatchDragEvent', { type, x: 300, y: 120, data });
      await drag('dragEnter');
      await drag('dragOver');
      await page.locator('.dragged-over').waitFor();
      await drag('drop');
      await scores(page, CLASS);
    });
    assert.equal(await page.locator('.dragged-over').count(), 0);
    assert.equal(page.context().pages().length, 1);
  }));

test('names that only look alike are different learners', () =>
  visit(results(), {}, async (page) => {
    const names = ['ana.lopez@uni.mx', 'analopez@uni.mx', 'Luis Pena', 'Luis Peña'];
    await add(page, ...names.map((name) => handIn(WEEK, name, ['right'])));
    await scores(
      page,
      names.map((name) => `${name} | 33%`),
    );
    await reports(page, {});
    assert.equal(await page.locator('#csv-warning').count(), 0);
  }));

test('a learner’s detail marks each reply by its label, and opens the key of their numbers', () =>
  visit(results(), {}, async (page) => {
    await add(page, handIn(WEEK, 'Ana', ['', 'mean', 'right']), BADR);
    await page.getByRole('button', { name: 'Ana' }).click();
    await becomes(
      () => textsOf(page, '.answers dl div', 'dt, code, q, .right, .mistaken, b'),
      [
        'Median (ms) | 139.8 | ✗ gave the mean instead of the median or a percentile. | 56.0',
        'Mean (ms) | 139.8 | ✓',
        'The highest percentile that they support | p90 | ✓',
      ],
    );
    await page.locator('.key summary').first().click();
    await says(page.locator('.key [data-section=solution]'), /Median \(ms\) 56/);

    // Badr takes the place of Ana's row.
    await page.getByRole('button', { name: 'Badr' }).click();
    await click(page, 'name');
    await scores(page, ['Badr | 67%', 'Ana | 33%']);
    assert.equal(await page.locator('.answers').first().locator('latency-exercise').count(), 0);
  }));

test('exercises on one list, and activities of one title, are named by what differs', () =>
  visit(results(), {}, async (page) => {
    const values = '12,15,18,21,25,31,44,58,97,240';
    const week = (list, rules) =>
      assignment(
        'Week',
        [
          { kind: 'percentile-by-hand', values: list, percentile: '50', method: 'inclusive' },
          { kind: 'percentile-by-hand', values: list },
          { kind: 'share-within-target', values: list, target: '40' },
        ],
        rules,
      );
    const titles = ['(p50, Inclusive, own data)', '(p95, own data)', '(40\u00a0ms, own data)'];
    const details = (text) => text.match(/\([^(]*own data\)/g);
    await add(page, handIn(week(values), 'Ana', []));
    await becomes(async () => details(await page.locator('.rates').textContent()), titles);
    assert.deepEqual(details(await csvIn(page)), titles);

    await add(page, handIn(week(values.replace('18', '19'), { hint: 'never' }), 'Badr', []));
    await becomes(
      async () => (await textsOf(page, '[name=activity]', 'option'))[0]?.split(' | ').sort(),
      [
        'Week · Hint: after two wrong answers. Exercise 1: value 3 of its list is 18. (files: 1)',
        'Week · Hint: never. Exercise 1: value 3 of its list is 19. (files: 1)',
      ],
    );
  }));

test('500 hand-ins are all counted and kept, and files past the limit are refused together', () =>
  visit(results(), {}, async (page) => {
    const moves = (learner) => [learner % 5 ? 'right' : 'mean', learner % 2 ? 'right' : '', 'right'];
    const files = Array.from({ length: 500 }, (_, learner) => handIn(WEEK, `Learner ${learner}`, moves(learner)));
    await add(page, zip('class.zip', Object.fromEntries(files.map(({ name, buffer }) => [name, buffer]))));
    await says(page.locator('[role=status]'), /500 of 500/);
    await page.reload();
    await becomes(() => page.locator('.learner').count(), 500);
    assert.deepEqual(await page.locator('.rates strong').allTextContents(), ['80%', '50%', '100%']);
    assert.deepEqual(await page.locator('.distribution .count').allTextContents(), ['', '50', '250', '200']);
    await says(page.locator('.mistakes strong'), /^100 of 500$/);

    const more = Array.from({ length: 1501 }, (_, place) => [`${place}.txt`, [new Uint8Array(), { level: 0 }]]);
    await add(page, zip('more.zip', Object.fromEntries(more)));
    await says(page.locator('[role=alert]'), /up to 2,000 files.*none of them was added/);
    await says(page.locator('[role=status]'), /500 of 500/);
  }));

test('the work outlasts a reload, another language and Back, and removing can be undone', () =>
  inTabs({ cachesPages: true }, async (openTab) => {
    const page = await openTab(results());
    await add(page, ANA, BADR, CARO, { ...CARO, name: 'Caro again.json' }, file('notes.txt', 'hello'));
    await page.getByRole('button', { name: 'Caro' }).click();
    await click(page.locator('.answers'), 'remove');
    await scores(page, CLASS.slice(0, 2));
    await click(page, 'clear');
    await scores(page, []);
    await page.reload();
    await click(page, 'undo');
    await scores(page, CLASS.slice(0, 2));
    await reports(page, { 'not-a-hand-in': 'notes.txt' });

    await switchLanguage(page, 'es');
    await says(page.locator('[role=status]'), /cuentan: 2 de 3/);
    await add(page, handIn(WEEK, 'Dani', []));
    await says(page.locator('[role=status]'), /cuentan: 3 de 4/);
    await goBack(page);
    await scores(page, [...CLASS.slice(0, 2), 'Dani | 0%']);
  }));

test('work that the first release kept still opens', () =>
  visit(results(), { stored: { sessionStorage: JSON.parse(frozen('class-results-1.json')) } }, async (page) => {
    await scores(page, ['Caro | 33%', 'Aná | 0%', 'Ana | 100%']);
    await reports(page, { admitted: 'namesake.json', 'not-a-hand-in': 'notes.txt' });
    assert.equal(await page.locator('[name=csv-form]').inputValue(), 'moodle');
  }));

test('files that do not fit in storage are marked all the same, and missed after a reload', () =>
  visit(results(), {}, async (page) => {
    const tries = [{ ...triesOf(WEEK, { name: 'Dani' }, ['right'])[0], replies: { value: '9'.repeat(36e5) } }];
    await add(page, ANA);
    await add(page, handIn(WEEK, 'Dani', [], { tries }));
    await scores(page, ['Ana | 100%', 'Dani | 0%']);
    await says(page.locator('[role=alert]'), /add them again/);
    await page.reload();
    await scores(page, ['Ana | 100%']);
    await says(page.locator('[role=alert]'), /missing from these results: 1\./);
  }));

test('in the CSV, names stay text and the separator is the region’s', async () => {
  const CELLS = {
    '=SUM(A1)': `"'=SUM(A1)"`,
    '+34 Ana': `"'+34 Ana"`,
    '@Badr': `"'@Badr"`,
    '＝1+1': `"'＝1+1"`,
    '007': `"'007"`,
    '١٢٣': `"'١٢٣"`,
    '3/4': `"'3/4"`,
    'Marzo 5': `"'Marzo 5"`,
    TRUE: `"'TRUE"`,
    'Pérez; "Caro",\nMaría': '"Pérez; ""Caro"", María"',
    'Dani;=A1': `"Dani;'=A1"`,
    'ليلى حسن': '"ليلى حسن"',
    'eli2@example.edu': '"eli2@example.edu"',
  };
  const files = Object.keys(CELLS).map((name) => handIn(WEEK, name, ['mean right', 'wrong'], { as: '-work.json' }));
  const rowsIn = async (page) => (await csvIn(page)).split('\r\n');
  for (const [locale, mark] of Object.entries({ 'es-ES': ';', 'es-MX': ',', 'ar-EG': ';' })) {
    await visit(results(locale.slice(0, 2)), { locale, timezoneId: 'Africa/Cairo' }, async (page) => {
      await add(page, ...files);
      const [heading, ...rows] = await rowsIn(page);
      assert.match(heading, /^\ufeff"(Nombre|الاسم)"/);
      assert.equal(heading.split(`"${mark}"`).length, 11);
      const rest = [33, 1, 3, 0, 2, 1, 0, '', '"2026-03-09 12:00"', `"'-work.json"`];
      const expected = Object.values(CELLS).map((cell) => [cell, ...rest].join(mark));
      assert.deepEqual(rows.sort(), ['', ...expected].sort());

      await page.locator('[name=csv-form]').selectOption('moodle');
      const forMoodle = await rowsIn(page);
      for (const row of ['"007",33', '"eli2@example.edu",33', `"'=SUM(A1)",33`]) assert(forMoodle.includes(row), row);
    });
  }
});

test('it is usable in Arabic on a phone, in the dark, with the reader’s digits', () =>
  visit(results('ar'), { ...PHONE, locale: 'ar-EG', colorScheme: 'dark' }, async (page) => {
    const long = handIn(WEEK, 'م'.repeat(80), [], { drawnFor: 'x', as: `${'x'.repeat(150)}.json` });
    await add(page, ANA, BADR, long, handIn(WEEK, 'Ana', ['wrong'], { hour: 9 }));
    await add(page, handIn(assignment('A long title '.repeat(9), ['fan-out']), 'Gael', []));
    await page.getByRole('button', { name: 'Badr' }).click();
    await page.locator('.key summary').first().click();
    await page.locator('.key [data-section=solution]').waitFor();
    await says(page.locator('.tally [role=status]'), /٣ من ٥/);
    await assertUsable(page);
  }));

test('from the builder to the results, two learners have the scores that they saw', async () => {
  const html = await oneFileOf({
    lang: 'es',
    title: 'Semana 3',
    introduction: '',
    hasOwnVariants: true,
    rules: { tries: '3', solution: '1' },
    items: [
      exerciseItem('percentile-by-hand', '1', { values: '12,15,18,21,25,31,44,58,97,240', percentile: '75' }),
      exerciseItem('fan-out', '1'),
    ],
  });
  const files = [];
  await inTabs({ pages: { '/week.html': html } }, async (openTab) => {
    const page = await openTab('week.html');
    const [own, fanOut] = [0, 1].map((place) => page.locator('latency-exercise').nth(place));
    const work = async (learner, answer, score) => {
      await typeName(page, learner);
      await worksAs(page, learner);
      await answer();
      await says(page.locator('.standing .meter'), score);
      const { name, text } = await saveHandIn(page);
      files.push(file(name, text));
      await press(page, 'leave');
    };
    await work('Ana Pérez', () => solve(own).then(() => solve(fanOut)), /✓/);
    // One miss shows the solution, so the right answer to those numbers earns nothing.
    await work(
      'ليلى',
      () =>
        submit(own, { value: '9001' })
          .then(() => solve(own))
          .then(() => solve(fanOut)),
      /1 de 2/,
    );
  });
  await visit(results(), {}, async (page) => {
    await add(page, ...files);
    await scores(page, ['Ana Pérez | 100%', 'ليلى | 50%']);
    await reports(page, {});
    await says(page.locator('.rates li').first(), /own data.*Solved by 1 of 2/);
  });
});
