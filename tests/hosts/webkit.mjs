// Debian's WebKitGTK, the engine of Safari, driven by Selenium on a display of its own.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { Builder } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

const isInstalled = ['WebKitWebDriver', 'Xvfb'].every((program) => spawnSync('which', [program]).status === 0);

/** The options of a test that needs it. */
export const NEEDS_WEBKIT = { skip: !isInstalled && !process.env.CI && 'WebKitWebDriver or Xvfb is missing' };

/** Runs `body(driver)`. */
export async function withWebKit(body) {
  const display = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp'], { stdio: ['ignore', 'pipe', 'ignore'] });
  let service;
  let driver;
  try {
    const [number] = await once(display.stdout, 'data');
    const port = await findFreePort('127.0.0.1');
    const env = { ...process.env, DISPLAY: `:${Number(number)}`, GDK_BACKEND: 'x11' };
    service = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], { env, stdio: 'ignore' });
    const address = `http://127.0.0.1:${port}`;
    await waitForServer(address, 60_000);
    driver = await new Builder().usingServer(address).withCapabilities({ browserName: 'MiniBrowser' }).build();
    return await body(driver);
  } finally {
    await driver?.quit();
    service?.kill();
    display.kill();
  }
}
