// Makes the engine's files from the wasm that wasm-bindgen wrote.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { filesIn, whenChanged } from './when-changed.ts';

const BOUND = 'www/generated/bindings_bg.wasm';
/** Optimised, and still with its functions' names, by which it is cut. */
const NAMED = 'www/generated/engine-named.wasm';
const OWN_SOURCE = 'www/tools/engine-files.ts';

export const ENGINE_FILES = {
  whole: 'www/generated/engine.wasm',
  core: 'www/generated/engine-core.wasm',
  rest: 'www/generated/engine-rest.wasm',
};

const run = (program: string, ...given: string[]) => execFileSync(program, given, { stdio: 'inherit' });

export async function writeEngineFiles(): Promise<void> {
  const { whole, core, rest } = ENGINE_FILES;
  await whenChanged([BOUND, OWN_SOURCE], `${whole}.gz`, (output) => {
    run('wasm-opt', BOUND, '-O1', '--debuginfo', '--strip-dwarf', '-o', NAMED);
    run('wasm-opt', NAMED, '--strip-debug', '--strip-producers', '-o', whole);
    writeFileSync(output, gzipSync(readFileSync(whole), { level: 9 }));
  });
  await whenChanged([NAMED, OWN_SOURCE, ...filesIn('crate/bindgen/src/bin/split')], rest, () =>
    run('cargo', 'run', '--locked', '-p', 'latency-bindgen', '--bin', 'split', '--', NAMED, core, rest),
  );
}
