// A site on the loopback interface, for what file:// cannot show: headers, frames and requests.
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { withServer } from '../servers.mjs';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const TYPES = {
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

export const contentType = (path) => TYPES[extname(path)] ?? 'text/html';

/**
 * Runs `body(origin, requested)`. `host.pages` maps paths to HTML; any other path is a file under `host.root`.
 * `host.headers(path)` adds to an answer, and the connection is dropped for a path that matches `host.refuses`.
 * An answer waits for the promise that `host.delays(path)` gives.
 */
export function withSite(host, body) {
  const { pages = {}, root = CHECKOUT } = host;
  const requested = [];
  const answer = async (request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    requested.push(pathname);
    if (host.refuses?.test(pathname)) return response.destroy();
    await host.delays?.(pathname);
    const page = pages[pathname];
    const content = page ?? (await readFile(join(root, pathname)).catch(() => undefined));
    // A file states its own encoding, so that a host page can choose another.
    const type = page ? 'text/html; charset=utf-8' : contentType(pathname);
    response.writeHead(content ? 200 : 404, { 'content-type': type, ...host.headers?.(pathname) }).end(content);
  };
  return withServer(answer, (url) => body(new URL(url).origin, requested));
}
