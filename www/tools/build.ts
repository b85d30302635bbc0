// Turns the generated bindings and the sources into dist/.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { bundleAll, COURSE_BUILDER } from './bundle.ts';
import { filesIn, whenChanged } from './when-changed.ts';

mkdirSync('dist', { recursive: true });

await whenChanged(['www/generated/bindings_bg.wasm'], 'www/generated/engine.wasm', (output) =>
  execFileSync('wasm-opt', [
    'www/generated/bindings_bg.wasm',
    '-O1',
    '--strip-debug',
    '--strip-producers',
    '-o',
    output,
  ]),
);

await whenChanged(['www/generated/bindings.d.ts', ...filesIn('www/src/engine')], 'dist/engine.d.ts', async (output) => {
  const { generateDtsBundle } = await import('dts-bundle-generator');
  const entry = { filePath: 'www/src/engine/module.ts', output: { noBanner: true } };
  writeFileSync(output, generateDtsBundle([entry], { preferredConfigPath: 'tsconfig.json' }).join(''));
});

await bundleAll();
copyFileSync('www/src/site/icon.svg', 'dist/icon.svg');
copyFileSync('www/src/embed/embed.html', 'dist/embed.html');
copyFileSync('www/types/latency-lab.d.ts', 'dist/latency-lab.d.ts');
execFileSync(process.execPath, [COURSE_BUILDER], { stdio: 'inherit' });

const size = Math.round(gzipSync(readFileSync('dist/latency-lab.js')).length / 1000);
console.log(`Built dist/. latency-lab.js is ${size} kB gzip.`);
