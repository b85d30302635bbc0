import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { missUntilShown, solve, submit } from './answering.mjs';
import { answerByHand, seedsIn, withLms } from './lms.mjs';
import { byHand, changed, course, LESSON, marksOf, packaged, standing } from './scorm.mjs';
import { assertUsable, becomes, eventually, frozen, PHONE, says, siteUrl, visit } from './support.mjs';

const LESSONS = readdirSync(new URL(siteUrl('www/lessons'))).filter((name) => !name.includes('.'));
const refused = (calls) => calls.filter(({ error }) => error !== '0');

for (const language of ['es', 'ar', 'en']) {
  test(`the package in ${language} has a SCO for each lesson, and every file that it names or links to`, () =>
    visit('about:blank', {}, async (page) => {
      const { 'imsmanifest.xml': manifest, ...files } = unzipSync(course(language));
      const { scos, listed } = await page.evaluate((xml) => {
        const parsed = new DOMParser().parseFromString(xml, 'text/xml');
        const resourceOf = (item) =>
          parsed.querySelector(`resource[identifier="${item.getAttribute('identifierref')}"]`);
        const hrefs = (elements) => elements.map((each) => each.getAttribute('href')).sort();
        const resources = [...parsed.querySelectorAll('item')].map(resourceOf);
        return {
          scos: hrefs(resources.filter((each) => each.getAttribute('adlcp:scormtype') === 'sco')),
          listed: hrefs([...parsed.querySelectorAll('file')]),
        };
      }, strFromU8(manifest));
      assert.deepEqual(scos, LESSONS.map((id) => `${id}.html`).sort());
      assert.deepEqual(listed, Object.keys(files).sort());
      for (const sco of scos) {
        for (const [, target] of strFromU8(files[sco]).matchAll(/ (?:href|src)="(?!#|data:|https:)(.*?)"/g))
          assert(files[target] && !target.endsWith('.html'), `${sco} leads to ${target}`);
      }
    }));

  test(`each lesson in ${language} is also a package of one SCO, which says where to find the next`, () => {
    for (const id of LESSONS) {
      const files = unzipSync(packaged(`${language}/${id}`), { filter: ({ name }) => !name.startsWith('parts/') });
      assert.deepEqual(Object.keys(files), ['imsmanifest.xml', `${id}.html`]);
      assert.match(strFromU8(files['imsmanifest.xml']), new RegExp(`identifier="latency-lab-${language}-${id}"`));
      assert.match(strFromU8(files[`${id}.html`]), /<p class="onward">./);
      assert.doesNotMatch(strFromU8(files[`${id}.html`]), /next-lesson|href="[\w-]+\.html/);
    }
  });
}

test('opening and leaving any lesson leaves it incomplete and unscored, with a time and one finish', () =>
  withLms(course('es'), async (lms) => {
    for (const href of lms.scos) {
      await lms.launch(href);
      const calls = await lms.leave();
      const { core, suspend_data } = lms.saved;
      assert.deepEqual([core.lesson_status, core.score.raw, core.exit], ['incomplete', '', 'suspend'], href);
      assert.match(
        calls.findLast(({ values }) => values[0] === 'cmi.core.session_time').values[1],
        /^00:00:(?!00\.00)\d\d\.\d\d$/,
      );
      assert(suspend_data.length <= 4096);
      assert.equal(
        calls.findIndex(({ name }) => name === 'LMSFinish'),
        calls.length - 1,
      );
      assert.deepEqual(refused(calls), []);
    }
    assert.equal(lms.isComplete(), false);
  }));

test('each answer commits the score, and a relaunch resumes with the same marks, variants and place', () =>
  withLms(course('ar'), async (lms) => {
    const first = await lms.launch(LESSON);
    await answerByHand(byHand(first), 1000);
    await eventually(() => assert.equal(lms.saved.core.score.raw, '0'));
    await answerByHand(byHand(first));
    await eventually(() => assert.equal(lms.saved.core.score.raw, '20'));
    const drawn = await seedsIn(first);
    await byHand(first, 1).locator('[name=another]').click();
    await answerByHand(byHand(first, 1));
    await eventually(() => assert.equal(lms.saved.core.score.raw, '40'));
    const seeds = await seedsIn(first);
    assert.notEqual(seeds[1], drawn[1]);
    await lms.leave();

    const place = lms.saved.core.lesson_location;
    const second = await lms.launch(LESSON);
    await says(standing(second), /2 من 5/);
    assert.deepEqual(await seedsIn(second), seeds);
    await eventually(async () => {
      const top = await second
        .locator(`[data-slot="${place}"], [id="${place}"]`)
        .evaluate((each) => each.getBoundingClientRect().top);
      assert(top > 0 && top < 230, `${place} is at ${top}`);
    });
    assert.deepEqual([lms.saved.core.score.raw, lms.saved.core.lesson_status], ['40', 'incomplete']);
  }));

test('a copied solution earns no mark, and its variant is not there at the next launch', () =>
  withLms(course('en'), async (lms) => {
    const first = await lms.launch(LESSON);
    await missUntilShown(byHand(first));
    await answerByHand(byHand(first));
    await says(byHand(first).locator('[part=feedback]'), /Correct/);
    const [spent, ...others] = await seedsIn(first);
    await lms.leave();
    assert.equal(lms.saved.core.score.raw, '0');

    const second = await lms.launch(LESSON);
    await becomes(() => seedsIn(second), [spent + 3, ...others]);
    await answerByHand(byHand(second));
    await eventually(() => assert.equal(lms.saved.core.score.raw, '20'));
    assert.match(
      lms.saved.interactions[3].student_response,
      /Right, but it does not count. The solution had been shown.$/,
    );
  }));

test('a new attempt and another learner get other numbers, with the same methods', () =>
  withLms(course('en'), async (lms) => {
    const launched = async (who) => seedsIn(await Object.assign(lms, who).launch(LESSON));
    const all = [await launched({}), await launched({ attempt: 2 }), await launched({ learner: 'íñigo' })];
    assert.equal(new Set(all.map(String)).size, 3);
    for (const seeds of all)
      assert.deepEqual(
        seeds.map((seed) => seed % 3),
        [0, 1, 2, 0, 1],
      );
    assert.deepEqual(await launched({ learner: 'amal', attempt: 1 }), all[0]);
  }));

test('misses and tries outlast a relaunch on another device', () =>
  withLms(
    changed(course('en'), (html) => html.replace('seed="1"', 'seed="1" tries="2"')),
    async (lms) => {
      const first = await lms.launch(LESSON);
      for (const value of ['9001', '9002']) await submit(byHand(first), { value });
      await submit(byHand(first, 1), { value: '9001' });
      await becomes(() => lms.saved.interactions.length, 3);
      await lms.leave();
      await visit('about:blank', {}, async (page) => {
        const second = await lms.launch(LESSON, { page });
        await submit(byHand(second), { value: '9003' });
        await byHand(second).locator('div[data-section=solution]').waitFor();
        await submit(byHand(second, 1), { value: '9002' });
        await byHand(second, 1).locator('.closed').waitFor();
      });
    },
  ));

test('on an instructor’s own data, numbers whose solution was shown do not come back', () => {
  const own = 'seed="0" values="10, 25, 31, 47, 52, 68, 74, 89, 95, 130" percentile="50" solution="1"';
  return withLms(
    changed(course('en'), (html) => html.replace(/(<latency-exercise[^>]*)seed="0"/, `$1${own}`)),
    async (lms) => {
      await submit(byHand(await lms.launch(LESSON, { suspend_data: 'v2,a,|percentile-by-hand:0,300,0,0,0' })), {
        value: '9001',
      });
      await becomes(() => lms.saved.interactions.length, 1);
      const frame = await lms.launch(LESSON);
      await becomes(async () => (await seedsIn(frame))[0], 303);
      await solve(byHand(frame));
      await becomes(() => marksOf(lms), ['20', 'incomplete']);
    },
  );
});

test('suspend data of format 2 opens whole', () =>
  withLms(course('en'), async (lms) => {
    const suspend_data = frozen('suspend-data-2.txt');
    const frame = await lms.launch(LESSON, { suspend_data });
    await says(standing(frame), /2 of 5.*Mark: 40%/);
    assert.deepEqual(await seedsIn(frame), [300, 4294967293, 11, 12, 4]);
    await lms.leave();
    assert.equal(lms.saved.suspend_data, suspend_data);
  }));

test('suspend data of format 1 opens whole, and the last right answer completes the lesson for good', () =>
  withLms(course('en'), async (lms) => {
    const frame = await lms.launch(LESSON, { suspend_data: frozen('suspend-data-1.txt') });
    await says(standing(frame), /3 of 5/);
    assert.deepEqual((await seedsIn(frame)).slice(0, 4), [300, 4294967293, 11, 12]);
    await answerByHand(byHand(frame, 1));
    await solve(frame.locator('latency-exercise').last());
    await eventually(() =>
      assert.deepEqual([lms.saved.core.score.raw, lms.saved.core.lesson_status], ['100', 'completed']),
    );
    await lms.leave();

    const again = await lms.launch(LESSON);
    await answerByHand(byHand(again), 1000);
    await lms.leave();
    assert.deepEqual([lms.saved.core.score.raw, lms.saved.core.lesson_status], ['100', 'completed']);
  }));

test('suspend data that cannot be read is left alone until an answer, and never lowers the mark', () =>
  withLms(course('en'), async (lms) => {
    const frame = await lms.launch(LESSON, {
      suspend_data: 'v9|new',
      core: { lesson_status: 'passed', score: { raw: '75' } },
    });
    await says(standing(frame), /could not be read/);
    assert.equal(lms.saved.suspend_data, 'v9|new');
    await answerByHand(byHand(frame));
    await eventually(() => assert.match(lms.saved.suspend_data, /^v2,/));
    assert.deepEqual([lms.saved.core.score.raw, lms.saved.core.lesson_status], ['75', 'passed']);
  }));

test('after a changed upload the bar and the LMS agree, and no mark is lost', () =>
  withLms(course('en'), async (lms) => {
    const without = (...slots) =>
      changed(course('en'), (html) =>
        slots.reduce(
          (rest, slot) => rest.replace(new RegExp(`<li data-slot="${slot}.*?</li>| ?${slot}:\\d(?=[ "])`, 'g'), ''),
          html,
        ),
      );
    const first = await lms.launch(LESSON);
    for (const index of [0, 1, 2]) await answerByHand(byHand(first, index));
    await says(standing(first), /3 of 5.*Mark: 60%/);

    lms.upload(without('which-call'));
    await says(standing(await lms.launch(LESSON)), /3 of 4.*Mark: 75%/);
    assert.deepEqual(marksOf(lms), ['75', 'incomplete']);

    lms.upload(course('en'));
    await says(standing(await lms.launch(LESSON)), /3 of 5.*Mark: 75%.*You keep the mark/);
    assert.deepEqual(marksOf(lms), ['75', 'incomplete']);

    lms.upload(without('which-call', 'place-a-percentile'));
    await says(standing(await lms.launch(LESSON)), /Lesson complete.*Mark: 100%/);
    assert.deepEqual(marksOf(lms), ['100', 'completed']);

    lms.upload(course('en'));
    for (lms.mode of ['normal', 'review'])
      await says(standing(await lms.launch(LESSON)), /Lesson complete.*Mark: 100%/);
    assert.deepEqual(marksOf(lms), ['100', 'completed']);
  }));

test('each answer is an interaction that explains itself, and each exercise an objective', () =>
  withLms(course('es'), async (lms) => {
    const frame = await lms.launch(LESSON, { suspend_data: 'v2,a,|percentile-by-hand:1,61,0,0,0' });
    const mean = await byHand(frame, 1).evaluate(async ({ seed }) => {
      const { values } = (await LatencyLab.load()).exercise('percentile-by-hand', Number(seed)).given;
      return [...values].reduce((sum, value) => sum + value) / values.length;
    });
    await submit(byHand(frame, 1), { value: mean.toFixed(1) });
    await becomes(() => lms.saved.interactions.length, 1);
    // From the contents, where Moodle's count of interactions is still that of its page's loading.
    await lms.leave();
    await answerByHand(byHand(await lms.choose(LESSON), 1));
    await becomes(
      () => lms.saved.interactions.map(({ result, student_response }) => [result, student_response]),
      [
        [
          'wrong',
          'Ejercicio 2 (Un percentil a mano). Incorrecto: dio el promedio en vez de la mediana o un percentil. No se había mostrado la solución.',
        ],
        ['correct', 'Ejercicio 2 (Un percentil a mano). Correcto. No se había mostrado la solución.'],
      ],
    );
    assert.deepEqual(lms.saved.objectives.slice(0, 2), [
      { id: 'percentile-by-hand:0', status: 'incomplete', score: { raw: '0' } },
      { id: 'percentile-by-hand:1', status: 'completed', score: { raw: '100' } },
    ]);
    assert.deepEqual(refused(await lms.leave()), []);
  }));

test('near the limit of interactions a note says so, and only answers that solve are listed', () =>
  withLms(course('en'), async (lms) => {
    const interactions = Array(158).fill({ id: 'earlier' });
    const frame = await lms.launch(LESSON, { interactions });
    for (const value of ['9001', '9002']) await submit(byHand(frame), { value });
    await submit(byHand(frame, 1), { value: '9001' });
    await answerByHand(byHand(frame));
    await becomes(() => lms.saved.interactions.slice(158).map(({ result }) => result), ['wrong', 'neutral', 'correct']);
    assert.match(lms.saved.interactions[159].student_response, /only those that solve/);
  }));

test('the fullest suspend data fits, and keeps every exercise of the page', () => {
  const slots = Array.from({ length: 40 }, (_, index) => `what-each-tool-reports:4294967295:${index + 10}`);
  const item = (slot) =>
    `<li data-slot="${slot}"><template><latency-exercise seed="0"></latency-exercise></template></li>`;
  const fullest = changed(course('en'), (html) =>
    html
      .replace(/<ol class="exercises">[^]*?<\/ol>/, slots.map(item).join(''))
      .replace(/data-slots=".*?"/, `data-slots="${slots.join(' ')}"`),
  );
  return withLms(fullest, async (lms) => {
    const entries = (names) => names.map((slot) => `|${slot},4294967295,0,2,99`).join('');
    const removed = Array.from({ length: 25 }, (_, index) => `an-exercise-of-an-earlier-upload:${index}`);
    const interactions = Array(200).fill({ id: 'earlier' });
    await lms.launch(LESSON, { suspend_data: `v2,a,${entries([...removed, ...slots])}`, interactions });
    assert.deepEqual(refused(await lms.leave()), []);
    assert(lms.saved.suspend_data.startsWith(`v2,a,${'---'.repeat(200)}${entries([...slots, removed[0]])}`));
  });
});

test('a lesson ends with the way to the next, once its answers have arrived', () =>
  withLms(course('en'), async (lms, page) => {
    const frame = await lms.launch(LESSON);
    const next = frame.locator('[name=next-lesson]');
    lms.isDown = true;
    await answerByHand(byHand(frame));
    await next.click();
    await says(frame.locator('.onward'), /have not reached the platform yet/);
    lms.isDown = false;
    await says(standing(frame), /Mark: 20%/);
    await next.click();
    await page.frameLocator('iframe').locator('.meter[data-lesson=quartiles]').waitFor();

    lms.isMoodle = false;
    const elsewhere = await lms.launch(LESSON);
    await elsewhere.locator('[name=next-lesson]').click();
    await elsewhere.locator('[name=next-lesson]').waitFor({ state: 'hidden' });
    await says(elsewhere.locator('.onward'), /The next lesson is “.+”. You can open it from/);
    await answerByHand(byHand(elsewhere, 1));
    await becomes(() => marksOf(lms), ['40', 'incomplete']);
  }));

test('one finished lesson of many is 100 and done by Moodle’s defaults, and not with the guide’s two settings', () =>
  withLms(course('en'), async (lms) => {
    const frame = await lms.launch('within-the-target.html');
    for (const exercise of await frame.locator('latency-exercise').all()) await solve(exercise);
    await becomes(() => lms.grades, { highest: 100, average: 100, sum: 100, learningObjects: 1 });
    assert.deepEqual([lms.isComplete(), lms.isComplete({ needsAll: true })], [true, false]);
  }));

test('in review mode, answers earn nothing and the lesson is only browsed', () =>
  withLms(course('en'), async (lms) => {
    lms.mode = 'review';
    const frame = await lms.launch(LESSON);
    await answerByHand(byHand(frame));
    await says(standing(frame), /1 of 5.*do not change your mark/);
    assert.deepEqual(
      (await lms.leave()).filter(({ name }) => name === 'LMSSetValue').map(({ values }) => values),
      [['cmi.core.lesson_status', 'browsed']],
    );
    lms.mode = 'normal';
    await says(standing(await lms.launch(LESSON)), /0 of 5/);
  }));

test('a lesson that is a package of its own names the next', () => {
  const html = strFromU8(unzipSync(packaged('en/computing-percentiles'))[LESSON]);
  const [, next] = /<title>(.*?)</.exec(strFromU8(unzipSync(course('en'))['quartiles.html']));
  assert(html.includes(`The next lesson is “${next}”. Go back to your course’s page`));
});

for (const variants of ['own-variants', 'same-variants']) {
  test(`with ${variants}, a preview and a review have only numbers that never count, and use no try`, () =>
    withLms(
      changed(course('en'), (html) => html.replace('own-variants', variants)),
      async (lms, page) => {
        const counted = await seedsIn(await lms.launch(LESSON));
        assert(counted.every((seed) => seed < 1e6));
        const isPractice = (seed, index) => seed > 1e6 && seed % 3 === counted[index] % 3;
        await lms.leave();
        const { suspend_data } = lms.saved;
        for (lms.mode of ['browse', 'review']) {
          const frame = await lms.launch(LESSON);
          await missUntilShown(byHand(frame));
          await byHand(frame, 1).locator('[name=another]').click();
          assert((await seedsIn(frame)).every(isPractice));
          await solve(byHand(frame, 1));
        }
        lms.mode = 'normal';
        assert.deepEqual(await seedsIn(await lms.launch(LESSON)), counted);
        await lms.leave();
        assert.deepEqual([lms.saved.suspend_data, marksOf(lms)], [suspend_data, ['', 'incomplete']]);

        await page.goto(`${lms.origin}/${LESSON}`);
        await says(standing(page), /not connected/);
        assert.notDeepEqual(await seedsIn(page), counted);
      },
    ));
}

test('once every exercise is solved or closed, the mark is final and the lesson completed', () =>
  withLms(
    changed(course('en'), (html) => html.replaceAll('<latency-exercise ', '$&tries="1" ')),
    async (lms) => {
      const frame = await lms.launch(LESSON, {
        suspend_data: 'v2,a,|percentile-by-hand:2,5,0,1,1|which-call:0,3,0,1,1|place-a-percentile:1,4,0,1,1',
      });
      await answerByHand(byHand(frame));
      await becomes(() => marksOf(lms), ['20', 'incomplete']);
      await answerByHand(byHand(frame, 1), 1000);
      await says(standing(frame), /1 of 5.*Mark: 20%.*This is your final mark/);
      assert.deepEqual(marksOf(lms), ['20', 'completed']);
    },
  ));

test('with no LMS, a lesson works and says that no mark is sent', () =>
  withLms(course('ar'), (lms) =>
    visit(`${lms.origin}/${LESSON}`, PHONE, async (page) => {
      await answerByHand(byHand(page));
      await says(standing(page), /1 من 5.*غير متصلة/);
      await assertUsable(page);
    }),
  ));
