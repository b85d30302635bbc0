// Turns the generated bindings and the sources into index.html and dist/.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { bundleAll, PAGE_WRITER } from './bundle/index.ts';
import { ENGINE_FILE } from './bundle/parts.ts';
import { filesIn, whenChanged } from './when-changed.ts';

mkdirSync('dist', { recursive: true });

await whenChanged(['www/generated/bindings_bg.wasm'], `${ENGINE_FILE}.gz`, (output) => {
  execFileSync('wasm-opt', [
    'www/generated/bindings_bg.wasm',
    '-O1',
    '--strip-debug',
    '--strip-producers',
    '-o',
    ENGINE_FILE,
  ]);
  writeFileSync(output, gzipSync(readFileSync(ENGINE_FILE), { level: 9 }));
});

await whenChanged(
  ['www/generated/bindings.d.ts', 'www/generated/constants.ts', ...filesIn('www/src/engine')],
  'dist/engine.d.ts',
  async (output) => {
    const { generateDtsBundle } = await import('dts-bundle-generator');
    const entry = { filePath: 'www/src/engine/module.ts', output: { noBanner: true } };
    writeFileSync(output, generateDtsBundle([entry], { preferredConfigPath: 'tsconfig.json' }).join(''));
  },
);

await bundleAll();
copyFileSync('www/src/site/icon.svg', 'dist/icon.svg');
copyFileSync('www/types/latency-lab.d.ts', 'dist/latency-lab.d.ts');
execFileSync(process.execPath, [PAGE_WRITER], { stdio: 'inherit' });

console.log('Built index.html and dist/.');
