// Turns the generated bindings and the sources into index.html and dist/.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { bundleAll, PAGE_WRITER } from './bundle/index.ts';
import { writeEngineFiles } from './engine-files.ts';
import { filesIn, whenChanged } from './when-changed.ts';

mkdirSync('dist', { recursive: true });

await writeEngineFiles();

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
