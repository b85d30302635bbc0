// A stand-in for Moodle on this machine: a player with its API, and a server that keeps what is committed.
import { json } from 'node:stream/consumers';
import { strFromU8, unzipSync } from 'fflate';
import { withServer } from '../servers.mjs';
import { startMoodleApi } from './moodle-api.mjs';
import { eventually, visit } from './support.mjs';

const TYPES = { js: 'text/javascript', css: 'text/css', html: 'text/html' };
const PLAYER = `<!doctype html><html lang="en"><title>Player</title><meta name="viewport" content="width=device-width">
<style>body { margin: 0 } iframe { display: block; width: min(100vw, 900px); height: 700px; border: 0 }</style><body>`;

/** Runs in the player's page. As in Moodle, a frame's first address has the attempt's number and leads to the SCO. */
function startPlayer({ scos, folder, attempt, first }) {
  window.showSco = (sco) => {
    document.querySelector('iframe')?.remove();
    window.openSco = sco;
    const src = `/loadSCO.php?in=${folder}&scoid=${sco}${attempt ? `&attempt=${attempt}` : ''}`;
    document.body.append(Object.assign(document.createElement('iframe'), { title: 'SCO', src }));
  };
  window.openNextSco = () => window.showSco(scos[scos.indexOf(window.openSco) + 1]);
  if (first) window.showSco(first);
}

/** `{ core: { exit } }` for `cmi.core.exit`. */
function nested(track) {
  const cmi = { core: { score: { raw: '' } }, interactions: [], objectives: [] };
  for (const [name, value] of Object.entries(track)) {
    const [last, ...path] = name.split('.').slice(1).reverse();
    path.reduceRight((within, key) => (within[key] ??= {}), cmi)[last] = value;
  }
  return cmi;
}

const flat = (value, name = 'cmi') =>
  typeof value === 'object'
    ? Object.assign({}, ...Object.entries(value).map(([key, each]) => flat(each, `${name}.${key}`)))
    : { [name]: value };

const isDone = (track) => ['completed', 'passed'].includes(track?.['cmi.core.lesson_status']);

class StandIn {
  /** Who launches next, in which attempt, and at which place in a course. */
  learner = 'amal';
  attempt = 1;
  activity = 7;
  mode = 'normal';
  /** Other systems give no attempt's number, and know no `nav.event`. */
  isMoodle = true;
  /** Commits get a 503 while it `isDown`, and every request is cut off while it `isUnreachable`. */
  isDown = false;
  isUnreachable = false;
  /** What each commit carried, whether or not it was accepted. `accepts` may refuse one. */
  commits = [];
  accepts = () => true;
  /** Whether a commit's connection is cut, though other requests get through. */
  drops = () => false;
  /** The status for a request for part of a file. */
  rangeStatus = 200;

  #tracks = {};
  #revision = 0;
  #last;

  constructor(zip) {
    this.upload(zip);
  }

  upload(zip) {
    this.files = zip instanceof Uint8Array ? unzipSync(zip) : zip;
    this.scos = [...strFromU8(this.files['imsmanifest.xml']).matchAll(/"sco" href="(.*?)"/g)].map(([, href]) => href);
    this.#revision += 1;
  }

  get #query() {
    return new URLSearchParams({ of: [this.activity, this.learner, this.attempt].join('-') }).toString();
  }

  /** By SCO. */
  get tracks() {
    return (this.#tracks[this.#query] ??= {});
  }

  /** What the server has for the SCO that was launched last. */
  get saved() {
    return nested(this.tracks[this.#last] ?? {});
  }

  /** Moodle's grading methods. An average leaves out the SCOs that have no score, or 0. */
  get grades() {
    const tracks = Object.values(this.tracks);
    const scores = tracks.map((track) => Number(Number(track['cmi.core.score.raw']).toFixed(2))).filter(Boolean);
    const sum = scores.reduce((total, score) => total + score, 0);
    const learningObjects = tracks.filter(isDone).length;
    return { highest: Math.max(0, ...scores), average: sum / (scores.length || 1), sum, learningObjects };
  }

  /** `needsAll` is "All SCOs must return completion status". */
  isComplete({ needsAll = false } = {}) {
    return this.scos[needsAll ? 'every' : 'some']((sco) => isDone(this.tracks[sco]));
  }

  async answer(request, response) {
    if (this.isUnreachable) return request.socket.destroy();
    const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1');
    if (pathname === '/commit') {
      const changed = await json(request);
      const sco = searchParams.get('sco');
      searchParams.delete('sco');
      this.commits.push(changed);
      if (this.drops(changed)) return request.socket.end('cut');
      const isAccepted = !this.isDown && this.accepts(changed);
      if (isAccepted) Object.assign((this.#tracks[searchParams.toString()][sco] ??= {}), changed);
      return response.writeHead(isAccepted ? 200 : 503).end();
    }
    if (pathname === '/loadSCO.php')
      return response.writeHead(302, { location: searchParams.get('in') + searchParams.get('scoid') }).end();
    if (pathname === '/player.php')
      return response
        .writeHead(200, { 'content-type': 'text/html; charset=utf-8' })
        .end(this.#player(searchParams.get('scoid')));
    const path = pathname.replace(/^(.*\/content\/\d+)?\//, '');
    const file = path === 'player.html' ? PLAYER : this.files[path];
    const type = TYPES[path.split('.').pop()] ?? 'application/octet-stream';
    const found = request.headers.range ? this.rangeStatus : 200;
    return response.writeHead(file ? found : 404, { 'content-type': type }).end(file);
  }

  /** With what the server has now. Moodle opens a finished attempt for review. */
  #player(first) {
    const { tracks, scos, isMoodle } = this;
    const mode = isMoodle && this.mode === 'normal' && this.isComplete({ needsAll: true }) ? 'review' : this.mode;
    const given = {
      'cmi.core.student_id': this.learner,
      'cmi.core.lesson_mode': mode,
      'cmi.core.credit': mode === 'normal' ? 'credit' : 'no-credit',
    };
    const folder = `/pluginfile.php/${this.activity}/mod_scorm/content/${this.#revision}/`;
    const script = (start, settings) =>
      `<script>(${start})(${JSON.stringify(settings).replaceAll('<', '\\x3c')})</script>`;
    return [
      PLAYER,
      script(startMoodleApi, { tracks, given, query: this.#query, hasNavigation: isMoodle }),
      script(startPlayer, { scos, folder, attempt: isMoodle && this.attempt, first }),
    ].join('');
  }

  async openPlayer(page = this.page) {
    await page.goto(`${this.origin}/player.php`);
  }

  /** Opens a SCO from the player's contents, and gives its frame once it has begun. */
  async choose(href, page = this.page) {
    this.#last = href;
    await page.evaluate((sco) => (window.showSco(sco), (window.calls = [])), href);
    await page.waitForFunction(() => window.calls.length > 0);
    return eventually(async () => (await page.locator('iframe').elementHandle()).contentFrame());
  }

  /** Both of those. `cmi` replaces what the server has. */
  async launch(href, { page, ...cmi } = {}) {
    // The last commit of a SCO that is still open comes first.
    await this.leave(page);
    if (Object.keys(cmi).length > 0) this.tracks[href] = flat(cmi);
    await this.openPlayer(page);
    return this.choose(href, page);
  }

  calls(page = this.page) {
    return page.evaluate(() => window.calls);
  }

  /** Closes the SCO, and gives its calls. Its last commit has been answered by then, unless it was a beacon. */
  async leave(page = this.page) {
    await page.evaluate(() => {
      const frame = document.querySelector('iframe');
      frame?.contentWindow.dispatchEvent(new Event('pagehide'));
      frame?.remove();
    });
    return this.calls(page);
  }
}

/** Runs `steps(lms, page)` with a package uploaded. `options` are those of `visit`. */
export function withLms(zip, steps, options = {}) {
  const lms = new StandIn(zip);
  return withServer(lms.answer.bind(lms), (url) => {
    lms.origin = new URL(url).origin;
    return visit(`${lms.origin}/player.html`, options, (page) => steps(Object.assign(lms, { page }), page));
  });
}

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
