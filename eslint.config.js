import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import compat from 'eslint-plugin-compat';
import globals from 'globals';
import typescript from 'typescript-eslint';

const widgets = readdirSync('www/src/widgets').filter((name) => !name.includes('.'));

const mayNotImport = (folder, others) => ({
  files: [`www/src/${folder}/**`],
  rules: { 'no-restricted-imports': ['error', { patterns: others.map((other) => `**/${other}/**`) }] },
});

export default defineConfig(
  globalIgnores(['dist', 'target', 'www/generated', 'www/types', 'tests/output', 'tests/fixtures']),
  js.configs.recommended,
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/prefer-promise-reject-errors': [
        'error',
        { allowThrowingAny: true, allowThrowingUnknown: true },
      ],
    },
  },
  {
    files: ['tests/**', 'examples/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser, LatencyLab: 'readonly' } },
  },
  // The oldest browsers that work are in package.json. tsconfig.json's `lib` holds the language's own methods to them.
  { ...compat.configs['flat/recommended'], files: ['www/src/**'], settings: { lintAllEsApis: true } },
  mayNotImport('engine', ['i18n', 'ui', 'widgets']),
  mayNotImport('i18n', ['ui', 'widgets']),
  mayNotImport('ui', ['widgets']),
  mayNotImport('loading', ['engine', 'ui', 'widgets']),
  // A widget that shows another waits for its part, in widgets/index.ts.
  {
    files: ['www/src/widgets/*/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex: `^(\\.\\./)+(${widgets.join('|')})/` }] }] },
  },
);
