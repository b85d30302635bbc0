// The first script of each of our pages. It compiles the engine as it arrives, and runs the page's other scripts, the parts.
// They are classic scripts in AMD's form, because a browser loads no module from disk or into a sandboxed frame, and
// may never ask again for one that has failed.
import { Part } from './part.ts';
import { streamEngine } from './streamed-engine.ts';

const RETRY_MS = 3000;

type Exports = object;
type Body = (...needs: unknown[]) => void;

const script = document.currentScript as HTMLScriptElement;
const { start = '', core, rest } = script.dataset;
const addressOf = (file: string) => new URL(file, script.src).href;

const definitions = new Map<string, { needs: string[]; body: Body }>();
const parts = new Map<string, Part<Exports>>();

function define(id: string, needs: string[] | Body, body = needs as Body): void {
  definitions.set(id, { needs: Array.isArray(needs) ? needs : [], body });
}

const finished = (tag: HTMLScriptElement) =>
  new Promise((settle) => Object.assign(tag, { onload: settle, onerror: settle }));

/** The scripts that the HTML names, by address. Their first download is the browser's. */
const named = new Map<string, Promise<unknown>>();

async function download(id: string): Promise<void> {
  const src = addressOf(`${id}.js`);
  const underWay = named.get(src);
  if (named.delete(src)) await underWay;
  if (definitions.has(id)) return;
  const tag = Object.assign(document.createElement('script'), { src });
  await finished(document.head.appendChild(tag));
  tag.remove();
}

async function run(id: string): Promise<Exports> {
  if (!definitions.has(id)) await download(id);
  const definition = definitions.get(id);
  if (!definition) throw Object.assign(new Error(`not-downloaded: ${id}`), { code: 'not-downloaded' });
  const exports = {};
  const builtIn: Record<string, unknown> = { exports, require };
  const provide = async (need: string) => builtIn[need] ?? (await load(need));
  definition.body(...(await Promise.all(definition.needs.map(provide))));
  return exports;
}

function load(path: string): Promise<Exports> {
  const id = path.replace('./', '');
  const part = parts.get(id) ?? new Part(() => run(id));
  parts.set(id, part);
  return part.load();
}

/** What the bundler makes of `import()`. */
function require([path]: [string], resolve: (exports: Exports) => void, reject: (error: unknown) => void): void {
  load(path).then(resolve, reject);
}

async function startPage(): Promise<void> {
  const notice = document.querySelector<HTMLTemplateElement>('#stalled')?.content.firstElementChild;
  for (;;) {
    try {
      await load(start);
      return notice?.remove();
    } catch (error) {
      if ((error as { code?: string }).code !== 'not-downloaded') throw error;
    }
    if (notice && !notice.isConnected) document.querySelector('main')?.prepend(notice);
    await new Promise((wake) => setTimeout(wake, RETRY_MS));
  }
}

Object.assign(globalThis, { latencyLabPart: define });
if (core && location.protocol !== 'file:') {
  const streamed = (file: string) => new Part(() => streamEngine(addressOf(file)));
  globalThis.latencyLabEngine = { core: streamed(core), rest: rest ? streamed(rest) : undefined };
  latencyLabEngine?.core.begin();
}
for (const tag of document.scripts) if (tag.defer) named.set(tag.src, finished(tag));
void startPage();
