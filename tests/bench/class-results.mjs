// ./build.sh bench: a large class on the page of results, in Chromium.
import { zipSync } from 'fflate';
import { chromium } from 'playwright-core';
import { assignment, file, handIn, KINDS } from '../hand-ins.mjs';

const [LEARNERS, EXERCISES] = [500, 20];
/** In ms. */
const LONGEST_STALL = 500;
const WAYS = ['right', 'wrong right', 'wrong wrong new right', 'wrong', 'right'];

const set = assignment('A large class', KINDS.slice(0, EXERCISES));
const files = Array.from({ length: LEARNERS }, (_, learner) =>
  handIn(
    set,
    `Learner ${learner}`,
    set.exercises.map((_, place) => WAYS[(learner * (place + 1)) % WAYS.length]),
  ),
);
const zip = file('class.zip', zipSync(Object.fromEntries(files.map(({ name, buffer }) => [name, buffer]))));

function watch(learners) {
  const times = (window.times = { start: 0, longest: 0 });
  addEventListener('change', () => Object.assign(times, { start: performance.now(), longest: 0 }), true);
  new PerformanceObserver((tasks) => {
    for (const { startTime, duration } of tasks.getEntries())
      if (startTime >= times.start) times.longest = Math.max(times.longest, duration);
  }).observe({ type: 'longtask' });
  new MutationObserver(() => {
    if (document.querySelectorAll('.learner').length === learners)
      requestAnimationFrame(() => setTimeout(() => (times.end ??= performance.now())));
  }).observe(document, { childList: true, subtree: true });
}

async function report(job, page) {
  await page.waitForFunction(() => window.times.end, null, { polling: 500, timeout: 120_000 });
  const { start, end, longest } = await page.evaluate(() => window.times);
  const result = `${((end - start) / 1000).toFixed(1)} s; longest task ${Math.round(longest)} ms`;
  console.log(`| ${job} | ${result} | No task over ${LONGEST_STALL} ms${longest <= LONGEST_STALL ? '' : ': MISSED'} |`);
}

const browser = await chromium.launch({ executablePath: process.env.CHROME });
try {
  console.log('\n| Job | Result | Target |\n|---|---|---|');
  for (const [how, given] of Object.entries({ 'as files': files, 'in a zip': [zip] })) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
    await page.addInitScript(watch, LEARNERS);
    await page.goto(new URL('../../dist/lessons/en/results.html', import.meta.url).href);
    await page.locator('input[name=files]').setInputFiles(given);
    await report(`${LEARNERS} hand-ins of ${EXERCISES} exercises, ${how}`, page);
    if (await page.locator('[role=alert] .notice').count())
      console.log('| The same after a reload | Too large to keep | |');
    else if (given === files) await page.reload().then(() => report('The same after a reload', page));
    await page.close();
  }
} finally {
  await browser.close();
}
