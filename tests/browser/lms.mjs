// A small LMS on this machine: scorm-again in the page, and a server that keeps what it commits.
import { readFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { unzipSync } from 'fflate';
import { withServer } from '../servers.mjs';
import { visit } from './support.mjs';

const RUNTIME = readFileSync(new URL('../../node_modules/scorm-again/dist/scorm12.min.js', import.meta.url));
const TYPES = { js: 'text/javascript', css: 'text/css', html: 'text/html' };

/** Runs in the LMS's page. `calls` notes each call that the SCO makes, with the error code that it left. */
function startPlayer({ href, cmi }) {
  const api = new window.Scorm12API({ lmsCommitUrl: '/commit', autocommit: false, logLevel: 5 });
  api.loadFromJSON(cmi, 'cmi');
  window.calls = [];
  window.API = {};
  for (const name of ['LMSInitialize', 'LMSGetValue', 'LMSSetValue', 'LMSCommit', 'LMSFinish']) {
    window.API[name] = (...values) => {
      const answer = api[name](...values);
      window.calls.push({ name, values, error: api.LMSGetLastError() });
      return answer;
    };
  }
  document.body.innerHTML = `<iframe title="SCO" src="/${href}" width="900" height="700"></iframe>`;
}

/**
 * Runs `steps(lms, page)` with a package uploaded. `lms.saved` is the last commit that was accepted, none is while
 * `lms.isDown`, and `lms.launch(href, cmi)` gives the SCO's frame.
 */
export function withLms(zip, steps) {
  const files = { ...unzipSync(zip), 'runtime.js': RUNTIME, 'player.html': '<script src="runtime.js"></script><body>' };
  const lms = { files, isDown: false, saved: undefined };
  const answer = async (request, response) => {
    const path = request.url.slice(1);
    if (path === 'commit') {
      const { cmi } = await json(request);
      if (!lms.isDown) lms.saved = cmi;
      response
        .writeHead(lms.isDown ? 503 : 200)
        .end(JSON.stringify({ result: !lms.isDown, errorCode: lms.isDown ? 101 : 0 }));
    } else if (files[path])
      response
        .writeHead(200, { 'content-type': TYPES[path.split('.').pop()] ?? 'application/octet-stream' })
        .end(files[path]);
    else response.writeHead(404).end();
  };
  return withServer(answer, (url) => {
    lms.origin = new URL(url).origin;
    return visit(`${lms.origin}/player.html`, {}, (page) => {
      lms.launch = async (href, { core, ...cmi } = {}) => {
        await page.reload();
        await page.evaluate(startPlayer, { href, cmi: { ...cmi, core: { student_id: 'amal', ...core } } });
        const frame = await (await page.locator('iframe').elementHandle()).contentFrame();
        await frame.waitForURL(`**/${href}`);
        return frame;
      };
      lms.calls = () => page.evaluate(() => window.calls);
      lms.leave = async () => {
        await page.frames()[1].goto('about:blank');
        return lms.calls();
      };
      return steps(lms, page);
    });
  });
}

/** What an LMS hands back at the next launch. */
export const resumed = ({ suspend_data, core: { lesson_status, lesson_location, score } }) => ({
  suspend_data,
  core: { entry: 'resume', lesson_status, lesson_location, score },
});

export const seedsIn = (frame) =>
  frame.locator('latency-exercise').evaluateAll((all) => all.map((each) => Number(each.getAttribute('seed'))));

/** Answers a percentile-by-hand, off by `error` ms. */
export async function answerByHand(exercise, error = 0) {
  await exercise.scrollIntoViewIfNeeded();
  const right = await exercise.evaluate(async (element) => {
    const lab = await LatencyLab.load();
    const { values, p, method } = lab.exercise('percentile-by-hand', Number(element.seed)).given;
    return lab.fromValues(values).percentile(p, method);
  });
  await exercise.locator('input[name=value]').fill((right + error).toFixed(1));
  await exercise.locator('button[type=submit]').click();
}
