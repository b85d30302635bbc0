import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from '../../dist/engine.mjs';
import { importBank, respond, seen } from './moodle-quiz.mjs';
import { assertUsable, becomes, PHONE, says, visit, visitWidget } from './support.mjs';

const lab = await load();
const KINDS = readdirSync(new URL('../vectors/exercises', import.meta.url)).map((name) => name.split('.')[0]);
const SHAPE = 'shape-the-data';

const exercise = (kind, seed, more = {}, note = '') => ({
  widget: 'exercise',
  note,
  attributes: { kind, seed: String(seed), ...more },
});

function builder(language, settings, options, steps) {
  const activity = { lang: language, title: 'Exam', introduction: '', hasOwnVariants: true, ...settings };
  const draft = { format: 'latency-lab-activity', version: 1, activity, address: '' };
  const stored = { localStorage: { [draft.format]: JSON.stringify(draft) } };
  return visit(`dist/lessons/${language}/builder.html`, { stored, ...options }, steps);
}

async function exported(page, count) {
  if (count) await page.locator('[name=bank-count]').fill(count);
  const [download] = await Promise.all([
    page.waitForEvent('download', { timeout: 120_000 }),
    page.locator('button[name=bank]').click(),
  ]);
  return importBank(page, readFileSync(await download.path(), 'utf8'));
}

const seedOf = ({ id }) => Number(id.split(':').at(-1));
const picture = (base64) => Buffer.from(base64, 'base64').toString();

/** In the page, so that a test meets the same variants in every run. */
function sameSeeds() {
  let state = 1;
  const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0);
  crypto.getRandomValues = (numbers) => (numbers.forEach((_, place) => (numbers[place] = next())), numbers);
}

/** What the element knows of each question: its answers, and its words with their placeholders. */
async function asTheElementHas(lang, questions) {
  let known;
  await visitWidget('latency-exercise', { properties: { lang } }, async (widget) => {
    await widget.locator('[type=submit]').waitFor();
    const json = await widget.evaluate(({ attempt, i18n }, all) => {
      const { kinds, mistakes, correct } = i18n.exerciseWords;
      const each = all.map((question) => {
        const { given, steps, answers } = new attempt.constructor(question, i18n).variant;
        const facts = Object.fromEntries([...answers.map(({ name, right }) => [name, right]), ...given, ...steps]);
        const words = typeof kinds[question.kind] === 'function' ? kinds[question.kind](facts) : kinds[question.kind];
        return { answers, facts, own: words.mistakes, choices: words.choices };
      });
      return JSON.stringify({ each, mistakes, correct });
    }, questions);
    known = JSON.parse(json);
  });
  return known.each.map((one) => ({ ...one, told: { ...known.mistakes, ...one.own, right: known.correct } }));
}

/** Whether the HTML is these words, with anything for a placeholder. */
function isWorded(html, words) {
  const parts = seen(words.replaceAll('`', '').replaceAll('<', '&lt;')).split(/{.*?}/);
  return new RegExp(
    `^${parts.map((part) => part.replace(/[^\p{L} ]/gu, (sign) => `\\u{${sign.codePointAt(0).toString(16)}}`)).join('.+')}$`,
    'u',
  ).test(seen(html));
}

/** Both, at a tie. */
const roundings = (figure) => new Set([-1e-9, 1e-9].map((nudge) => Math.abs(figure + nudge).toFixed(1)));

/** What a learner would type who came to the figure of each alternative, and a figure far on either side. */
function typedFor({ alternatives }, right) {
  const figures = alternatives.map(({ answer }) => answer.split(':').map(Number)).filter(([, within]) => within < 0.1);
  const typed = figures.flatMap(([figure, within]) => (within < 0.01 ? String(figure) : [...roundings(figure)]));
  return [...typed, (right * 0.61).toFixed(1), (right * 3 + 7.3).toFixed(1)];
}

/** The public API gives these under their older codes. */
const FINER = { 'other-method': 'stopped-at-end', 'wrong-index': 'rounded-down' };

/** Answers each gap rightly and in every wrong way, and gives the mistakes whose feedback came. */
function gradeAsTheEngine(question, kind, { answers, choices, told }) {
  const variant = lab.exercise(kind, seedOf(question));
  const rightReplies = Object.fromEntries(answers.map(({ name, right }) => [name, right.toFixed?.(1) ?? right]));
  assert.equal(question.gaps.length, answers.length);
  return answers.flatMap(({ name, right, options }, place) => {
    const gap = question.gaps[place];
    const replies = options.length ? options : [...roundings(right), ...typedFor(gap, right)];
    return replies.map((reply, index) => {
      const { mistake } = variant.grade({ ...rightReplies, [name]: reply });
      const { fraction, feedback, answer } = respond(gap, options.length ? index : reply);
      const about = `${question.id} ${name} ${reply}: ${mistake}, but ${seen(feedback)}`;
      assert.equal(fraction, mistake ? 0 : 1, about);
      if (options.length) assert(isWorded(answer, choices[reply]), about);
      else assert.equal(respond(gap, reply.replace('.', ','), { hasDecimalComma: true }).feedback, feedback);
      const codes = [mistake ?? 'right', kind === 'percentile-by-hand' && FINER[mistake]];
      return codes.find((code) => told[code] && isWorded(feedback, told[code])) ?? assert.fail(about);
    });
  });
}

/** Slows A, and then quickens D. The right reply is the largest change with which the engine finds the goal met. */
function gradeShape(question, _, { facts, told }) {
  const variant = lab.exercise(SHAPE, seedOf(question));
  const example = /A = (?<a>\d+), B = (?<b>\d+), C = (?<c>\d+), D = (?<d>\d+)/.exec(seen(question.text)).groups;
  const printed = seen(question.text)
    .replace(/p90|0–9|{#\d}/g, '')
    .match(/\d+/g);
  return question.gaps.flatMap((gap, place) => {
    const [name, sign] = place ? ['d', -1] : ['a', 1];
    const movedBy = (ms) => Number(example[name]) + sign * ms;
    const mistakeAt = (ms) => variant.grade({ ...example, [name]: String(movedBy(ms)) }).mistake;
    const right = Number(gap.alternatives[0].answer.split(':')[0]);
    assert.deepEqual([mistakeAt(0), mistakeAt(right), respond(gap, String(right)).fraction], [null, null, 1]);
    assert(mistakeAt(right + 1), question.id);
    assert(!printed.includes(String(right)), `${question.id} prints its answer`);
    const along = Array.from({ length: 42 }, (_, steps) => steps * facts.step);
    return [right + 1, ...along.filter((ms) => ms !== right && movedBy(ms) >= 0)].map((ms) => {
      const [mistake, { fraction, feedback }] = [mistakeAt(ms), respond(gap, String(ms))];
      assert.equal(fraction, 0);
      assert(mistake ? isWorded(feedback, told[mistake]) : ms < right, `${question.id} ${name} ${ms}`);
      return mistake;
    });
  });
}

function assertReadable(question, language) {
  const { id, text, gaps, solution, hint, files, solutionFiles } = question;
  const direction = `dir="${language === 'ar' ? 'rtl' : 'ltr'}" lang="${language}"`;
  const feedbacks = gaps.flatMap(({ alternatives }) => alternatives.map(({ feedback }) => feedback));
  const shown = [text, solution, hint, ...feedbacks];
  for (const html of shown) assert(html.slice(0, 40).includes(direction) && seen(html), id);
  const all = [question.name, ...shown, ...Object.entries({ ...files, ...solutionFiles }).flat()].join(' ');
  assert(!all.includes(seedOf(question)), `${id} shows its seed`);
  const words = seen(shown.join(' ').replace(/{#\d}/g, ''));
  assert.doesNotMatch(words, /undefined|NaN|[{}`]|\d[,\u202f]\d{3}|[١-٨٫]|[Dd]rag|[Aa]rrastra|اسحب/, id);
  const isTyped = gaps.some(({ type }) => type === 'NUMERICAL');
  assert.equal(seen(text).includes('0–9'), isTyped, `${id} must say how to type a number`);
  for (const [html, its] of [
    [text, files],
    [solution, solutionFiles],
  ]) {
    const names = [...html.matchAll(/<img src="@@PLUGINFILE@@\/(.+?)" alt="[^"]+"/g)].map(([, name]) => name);
    assert.deepEqual(names, Object.keys(its), id);
  }
}

/** Words that a kind shares with its forerunner and never says, and a mistake that takes a change to two requests. */
const NEVER_MET = [
  'benchmark-capacity not-saturated',
  'benchmark-capacity was-served',
  'between-snapshots subtracted-quantiles',
  'deliver-batches load-waits',
  'merge-windows ignored-counts',
  'shape-the-data no-slow-request',
];

/** A category keeps its exercise's goal, so each goal needs one. */
const goalOf = (seed) => lab.exercise(SHAPE, seed).given.goal;
const THIRD_GOAL = [...Array(60).keys()].find((seed) => seed % 3 === 1 && ![1, 2].map(goalOf).includes(goalOf(seed)));

for (const [language, lang] of Object.entries({ es: 'es', ar: 'ar-EG', en: 'en' })) {
  test(`Moodle marks every kind as the engine does, and names each mistake, in ${lang}`, async () => {
    const questions = [];
    for (const method of [0, 1, 2]) {
      const items = KINDS.map((kind) => exercise(kind, method));
      if (method === 1) items.push(exercise(SHAPE, THIRD_GOAL));
      await builder(language, { lang, items }, { init: sameSeeds }, async (page) => {
        const categories = await exported(page, '6');
        assert.deepEqual(
          categories.map((each) => each.questions.length),
          items.map(() => 6),
        );
        const drawn = categories.flatMap((each) => each.questions);
        assert(drawn.every((each) => seedOf(each) % 3 === method));
        questions.push(...drawn);
      });
    }
    const kindOf = ({ id }) => id.split(':')[0];
    const known = await asTheElementHas(
      language,
      questions.map((each) => ({ kind: kindOf(each), seed: seedOf(each) })),
    );
    const [named, met] = [new Set(), new Set()];
    for (const [place, question] of questions.entries()) {
      const kind = kindOf(question);
      assertReadable(question, language);
      for (const code of Object.keys(known[place].own)) named.add(`${kind} ${code}`);
      for (const code of (kind === SHAPE ? gradeShape : gradeAsTheEngine)(question, kind, known[place]))
        met.add(`${kind} ${code}`);
    }
    assert.deepEqual([...named].filter((each) => !met.has(each)).sort(), NEVER_MET);
  });
}

const AWKWARD = String.raw`{1:NUMERICAL:=7#ok~*} {#1} <b id="live">"p95" & 'q'</b> ]]> &amp; \} $$x$$ @@PLUGINFILE@@/a 😀`;

test('an instructor’s words stay text, and each exercise has a category of twenty different variants', () => {
  const items = [
    exercise('percentile-by-hand', 7, {}, `${AWKWARD}\u000b\nnext`),
    { widget: 'chart', note: '', attributes: { chart: 'mean-vs-p95' } },
    exercise('percentile-by-hand', 7),
  ];
  return builder('en', { title: '/Q1//Q2: a/b <i>p95</i> & ]]>/', items }, {}, async (page) => {
    const [first, second, ...others] = await exported(page);
    assert.deepEqual(others, []);
    assert.match(seen(first.path[1]), /^\/Q1\/\/Q2: a\/b ＜i＞p95＜\/i＞ & ]]＞\/ \([\d :-]+\)$/);
    assert.deepEqual(first.path, ['top', first.path[1], '1. A percentile by hand (Exclusive)']);
    assert.deepEqual(second.path, ['top', first.path[1], '2. A percentile by hand (Exclusive)']);
    for (const { questions } of [first, second]) assert.equal(new Set(questions.map(({ text }) => text)).size, 20);
    for (const { text, gaps } of first.questions) {
      assert(seen(text).startsWith(`${AWKWARD} next Work out`));
      assert.doesNotMatch(text, /<b id|\$\$|@@|\\/);
      assert.equal(gaps.length, 1);
    }
    assert.match(seen(second.questions[0].text), /^Work out/);
    await says(page.locator('[data-route=bank]'), /Questions: 40\. Categories: 2\./);

    const seeds = [first, second, ...(await exported(page))].flatMap(({ questions }) => questions.map(seedOf));
    assert(new Set(seeds).size > 78 && Math.max(...seeds) > 2 ** 31, 'a second export draws anew, from all 32 bits');
  });
});

test('a figure that Moodle cannot read is told how to type it, and the solution has its working', () =>
  builder('es', { items: [exercise('percentile-by-hand', 3)] }, { init: sameSeeds }, async (page) => {
    const [{ questions }] = await exported(page, '3');
    for (const question of questions) {
      const { values, p } = lab.exercise('percentile-by-hand', seedOf(question)).given;
      assert.match(seen(respond(question.gaps[0], '١٤٣٫٨').feedback), /^Escribe solo el número.*punto decimal/);
      assert(seen(question.text).includes([...values].join(', ')));
      assert(seen(question.solution).includes(`1 + ${p / 100} × (${values.length} − 1) =`));
    }
  }));

test('charts are pictures on white that show no answer, even from a dark page', () => {
  const items = [exercise('build-a-box', 1), exercise('place-a-percentile', 1), exercise('read-signatures', 1)];
  return builder('en', { items }, { colorScheme: 'dark' }, async (page) => {
    const [box, placed, signatures] = (await exported(page, '1')).map(({ questions }) => questions[0]);
    const given = (question) => lab.exercise(question.id.split(':')[0], seedOf(question)).given;
    const [asked, solved] = [box.files, box.solutionFiles].map((files) => picture(files['chart-1.svg']));
    const [, grey] = /\.(\w+){fill:rgb\(112, 123, 142\)/.exec(asked);
    assert.equal(asked.match(new RegExp(`<circle[^>]*class="${grey}"`, 'g')).length, given(box).values.length);
    assert.deepEqual(
      [asked, solved].map((svg) => svg.match(/<rect/g).length),
      [1, 2],
    );
    assert.doesNotMatch(picture(placed.files['chart-1.svg']), /p\d\d/);
    assert(seen(placed.text).includes([...given(placed).values].join(', ')));
    assert(seen(signatures.text).includes(`p99: ${given(signatures).c[3]}`));
    const widths = await page.evaluate(
      (files) =>
        Promise.all(
          files.map(async (file) => {
            const image = Object.assign(new Image(), { src: `data:image/svg+xml;base64,${file}` });
            await image.decode();
            return image.naturalWidth;
          }),
        ),
      [box, placed, signatures].flatMap(({ files }) => Object.values(files)),
    );
    assert.deepEqual(widths, [360, 360, 360, 360, 360]);
  });
});

test('questions on an instructor’s data ask what they set', () => {
  const values = Array.from({ length: 300 }, (_, place) => 1000 + place * place).join();
  const items = [
    exercise('percentile-by-hand', 3, { values, percentile: '90', method: 'nearest-rank' }),
    exercise('build-a-box', 3, { values }),
    exercise('share-within-target', 3, { values: `${values},timeout`, target: '30000' }),
  ];
  return builder('en', { items, rules: { hint: 'never' } }, {}, async (page) => {
    const [byHand, boxes, shares] = await exported(page, '4');
    assert.deepEqual(
      [byHand, shares].map(({ path }) => seen(path[2])),
      ['1. A percentile by hand (p90, Nearest rank)', '3. How many are within the threshold? (30000 ms)'],
    );
    const listIn = ({ text }) => /<bdo.*?>(.*?)</.exec(text)[1].split(/[,;] /).map(Number);
    for (const question of [byHand, boxes, shares].flatMap(({ questions }) => questions)) {
      assert(listIn(question).every((ms) => Number.isInteger(Math.sqrt(ms - 1000))));
      assert.equal(question.hint, undefined);
    }
    for (const question of byHand.questions) {
      const sorted = listIn(question).sort((a, b) => a - b);
      assert.equal(respond(question.gaps[0], String(sorted[Math.ceil((sorted.length * 9) / 10) - 1])).fraction, 1);
      assert.match(seen(question.text), /Work out p90/);
    }
  });
});

test('an exercise with fewer variants than were asked for gives each once, and is named', () => {
  const items = [exercise('percentile-by-hand', 3, { values: '1,1,1,2', percentile: '50' })];
  return builder('en', { items }, {}, async (page) => {
    const [{ questions }] = await exported(page, '100');
    assert.equal(new Set(questions.map(({ text }) => text)).size, questions.length);
    const told = new RegExp(`1\\. A percentile by hand \\(p50, Inclusive\\)” has fewer .*: ${questions.length}\\.`);
    await says(page.locator('[data-route=bank]'), told);
  });
});

test('on tied data the answers are spread, and a category that one answer mostly passes is named', () => {
  const tied = (counts) =>
    Object.entries(counts)
      .flatMap(([ms, count]) => Array(count).fill(ms))
      .join();
  const items = [
    exercise('percentile-by-hand', 3, { values: tied({ 12.5: 6, 25: 1230, 40: 13, 480: 1 }), percentile: '90' }),
    exercise('percentile-by-hand', 3, { values: tied({ 10: 1, 25: 40, 40: 1, 480: 1 }), percentile: '50' }),
  ];
  return builder('en', { items }, { init: sameSeeds }, async (page) => {
    const passed = (await exported(page)).map(
      ({ questions }) => questions.filter(({ gaps }) => respond(gaps[0], '25').fraction).length,
    );
    assert(passed[0] <= 10, `25 passes ${passed[0]} of 20`);
    assert.equal(passed[1], 20);
    const report = page.locator('[data-route=bank] [role=status]');
    await says(report, /your learners\. ?In “2\. [^”]*”, one answer passes 20 of the 20 variants/);
  });
});

test('each of a lesson’s exercises has a category, with its author’s method and convention', () =>
  builder('en', { items: [exercise('fan-out', 1)] }, {}, async (page) => {
    const givens = async (index, name) => {
      await page.locator('[name=bank-source]').selectOption({ index });
      const givenOf = (question) => lab.exercise(question.id.split(':')[0], seedOf(question)).given[name];
      return (await exported(page, '8')).map(({ questions }) => [...new Set(questions.map(givenOf))]);
    };
    assert.deepEqual(await givens(3, 'method'), [
      ['inclusive'],
      ['exclusive'],
      ['nearest-rank'],
      [undefined],
      ['exclusive'],
    ]);
    assert.deepEqual((await givens(4, 'convention'))[1], ['exclusive']);
  }));

test('a lesson or the whole course is a bank too, and a bad count is refused, on a phone in Arabic', () =>
  builder(
    'ar',
    { items: [{ widget: 'chart', note: '', attributes: { chart: 'mean-vs-p95' } }] },
    PHONE,
    async (page) => {
      const [route, button] = [page.locator('[data-route=bank]'), page.locator('button[name=bank]')];
      await says(route, /ليس في هذا النشاط تمارين/);
      assert(await button.isDisabled());
      await page.locator('[name=bank-source]').selectOption({ index: 4 });
      for (const count of ['0', '101', '2.5', '']) {
        await page.locator('[name=bank-count]').fill(count);
        await says(route.locator('.problem'), /اكتب عددًا صحيحًا/);
        await becomes(() => button.isDisabled(), true);
      }
      const lesson = await exported(page, '٢');
      assert.deepEqual(
        lesson.map(({ path, questions }) => [path.length, questions.length, questions[0].id.split(':')[0]]),
        [
          [3, 2, 'find-the-quartiles'],
          [3, 2, 'build-a-box'],
        ],
      );
      await page.locator('[name=bank-source]').selectOption('course');
      const course = await exported(page, '1');
      assert.equal(new Set(course.map(({ path }) => path[2])).size, 11);
      await assertUsable(page);
    },
  ));
