import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import oldBrowsers from './scripts/lint-old-browsers.mjs';

const TESTS = ['**/*.test.{ts,tsx}', 'api/test/**', 'admin-ui/{e2e,test}/**'];

export default defineConfig(
  globalIgnores([
    'dist',
    '{,demo-,dev-}data{,-backups}',
    'coverage',
    'test-results',
    'playwright-report',
  ]),
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  {
    files: ['api/{contract,src}/**/*.ts', 'db/**/*.ts', 'admin-ui/src/**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/no-non-null-assertion': 'error' },
  },
  {
    files: ['admin-ui/src/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    rules: { 'no-alert': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['api/src/**/*.{service,controller}.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: "TaggedTemplateExpression[tag.name='sql']",
          message: 'Read through a repository, or put the SQL in a *.queries.ts file.',
        },
      ],
    },
  },
  {
    files: ['api/contract/**/*.ts', 'admin-ui/src/**/*.{ts,tsx}'],
    ignores: TESTS,
    plugins: { 'old-browsers': oldBrowsers },
    rules: { 'old-browsers/no-newer-features': 'error' },
  },
  { files: ['admin-ui/public/*.js'], languageOptions: { globals: globals.browser } },
);
