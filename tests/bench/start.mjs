// The wait for the first chart on a slow phone, beside a plain page that draws one with Chart.js.
import { existsSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { contentType } from '../browser/server.mjs';
import { withServer } from '../servers.mjs';

const ROUNDS = 5;
const CPU_SLOWDOWN = 4;
/** 1.6 Mbit/s down, 750 kbit/s up. */
const CONNECTION = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const SCREEN = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2 };

const PLAIN_PAGE = `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<textarea>8, 9, 10, 10, 11, 12, 12, 13, 14, 250</textarea><p></p><canvas></canvas>
<script src="/node_modules/chart.js/dist/chart.umd.min.js"></script>
<script src="/node_modules/simple-statistics/dist/simple-statistics.min.js"></script>
<script>
  const [box, result, canvas] = document.body.children;
  const latencies = JSON.parse('[' + box.value + ']');
  result.textContent = ss.quantile(latencies, 0.95);
  const dots = { data: latencies.map((ms) => [ms, 0]) };
  new Chart(canvas, { type: 'scatter', data: { datasets: [dots] }, options: { animation: false } });
</script>`;

const PAGES = {
  plain: '/plain.html',
  playground: '/index.html?lang=ar',
  lesson: '/dist/lessons/ar/computing-percentiles.html',
};

/** It compresses, and lets the browser keep each file for ten minutes, as GitHub Pages does. */
function staticHost() {
  const compressed = new Map([[PAGES.plain, gzipSync(PLAIN_PAGE)]]);
  return (request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    const file = new URL(`../..${pathname}`, import.meta.url);
    if (!compressed.has(pathname) && existsSync(file)) compressed.set(pathname, gzipSync(readFileSync(file)));
    if (!compressed.has(pathname)) return response.writeHead(404).end();
    const headers = {
      'content-type': contentType(pathname),
      'content-encoding': 'gzip',
      'cache-control': 'max-age=600',
    };
    response.writeHead(200, headers).end(compressed.get(pathname));
  };
}

/** Runs in the page. A chart counts once the frame in which it was drawn has been painted. */
function timeFirstChart() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.firstChart = new Promise((resolve) => {
    CanvasRenderingContext2D.prototype.fillText = function (...given) {
      CanvasRenderingContext2D.prototype.fillText = fillText;
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      fillText.apply(this, given);
    };
  });
  // A lesson's chart is below its prose, and is not drawn until the learner comes near.
  addEventListener('DOMContentLoaded', () =>
    document.querySelector('.experiment latency-playground')?.scrollIntoView(),
  );
}

async function visit(context, url) {
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  let bytes = 0;
  devTools.on('Network.loadingFinished', (request) => (bytes += request.encodedDataLength));
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', CONNECTION);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.addInitScript(timeFirstChart);
  await page.goto(url, { waitUntil: 'commit' });
  const ms = await page.evaluate(() => window.firstChart);
  await page.close();
  return { ms, bytes };
}

const median = (numbers) => numbers.sort((a, b) => a - b)[numbers.length >> 1];

/** Rows for the benchmark's table. The pages take turns, so that a busy spell hits them alike. */
export async function startUp(browser) {
  const visits = [];
  await withServer(staticHost(), async (origin) => {
    for (let round = 0; round < ROUNDS; round++) {
      for (const [page, path] of Object.entries(PAGES)) {
        const context = await browser.newContext(SCREEN);
        for (const when of ['first visit', 'again'])
          visits.push({ page, when, ...(await visit(context, new URL(path, origin).href)) });
        await context.close();
      }
    }
  });
  const typical = (page, when, key) =>
    median(visits.filter((each) => each.page === page && each.when === when).map((each) => each[key]));
  return ['playground', 'lesson'].flatMap((page) =>
    Object.entries({ 'first visit': 2, again: 1.5 }).map(([when, limit]) => {
      const figures = (name) =>
        `${typical(name, when, 'ms').toFixed(0)} ms, ${(typical(name, when, 'bytes') / 1000).toFixed(0)} kB`;
      const ratio = typical(page, when, 'ms') / typical('plain', when, 'ms');
      const result = `${figures(page)}: ${ratio.toFixed(1)} times the plain page (${figures('plain')})`;
      return [`The ${page}'s first chart on a slow phone, ${when}`, result, `${limit} times`, ratio <= limit];
    }),
  );
}
