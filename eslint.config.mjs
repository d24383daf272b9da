import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import importCycles from './scripts/lint-import-cycles.mjs';
import oldBrowsers from './scripts/lint-old-browsers.mjs';

/** Server modules from the top down. A module imports only from the layers below its own. */
const LAYERS = [
  ['cli'],
  [
    'orders',
    'batches',
    'approvals',
    'customers',
    'import',
    'owners',
    'comments',
    'money',
    'todos',
    'reports',
    'notifications',
    'auth',
    'upkeep',
    'integrity',
  ],
  ['product-types'],
  ['order-core', 'backup'],
  ['users', 'files'],
  ['platform'],
];

const TESTS = ['**/*.test.{ts,tsx}', 'api/test/**', 'admin-ui/{e2e,test}/**'];

const forbidImports = (files, regex, message) => ({
  files,
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

/**
 * The UI features that use other features. Each may import those after it and those not listed, so
 * no circle can form.
 */
const FEATURE_ORDER = [
  'dashboard',
  'orders',
  'reports',
  'inbound',
  'outbound',
  'reviews',
  'users',
  'changes',
  'corrections',
  'customers',
];
const FEATURES = readdirSync(new URL('admin-ui/src/features', import.meta.url)).join('|');

const uiFolder = (folder, ...forbidden) =>
  forbidImports(
    [`admin-ui/src/${folder}/**`],
    [
      '^(\\.\\./)+(api/(src|contract)|db|app|features|shared|spreadsheets)(/|$)',
      '^@/features/[^/]+/',
      ...forbidden,
    ].join('|'),
    'Imports go app > features > shared > spreadsheets > @contract, and into a feature only by its index; see docs/ui.md.',
  );

const uiFeature = (name, barred) =>
  uiFolder(
    `features/${name}`,
    '^@/app',
    `^@/features/(${barred})$`,
    `^(\\.\\./)+(${FEATURES})(/|$)`,
  );

const uiDirections = [
  uiFolder('app'),
  uiFeature('*', FEATURES),
  ...FEATURE_ORDER.map((name, at) => uiFeature(name, FEATURE_ORDER.slice(0, at + 1).join('|'))),
  uiFolder('shared', '^@/(app|features)'),
  uiFolder('spreadsheets', '^@/(app|features|shared)', '^(react|@mui)'),
];

const importDirections = [
  ...LAYERS.slice(1).flatMap((layer, index) =>
    layer.map((name) => {
      const forbidden = LAYERS.slice(0, index + 2)
        .flat()
        .filter((other) => other !== name);
      return forbidImports(
        [`api/src/${name}/**`],
        `^(\\.\\./)+(${forbidden.join('|')}|admin-ui)(/|$)`,
        `${name} may import only from the layers below it; see docs/architecture.md.`,
      );
    }),
  ),
  forbidImports(
    ['api/contract/**'],
    '^(?!zod$|\\.)|/(src|db|admin-ui)/',
    'The contract imports only zod.',
  ),
  ...uiDirections,
  forbidImports(['db/**'], '/api/', 'A migration must not change when the application does.'),
];

export default defineConfig(
  globalIgnores(['dist', 'data', 'demo-data', 'coverage', 'test-results', 'playwright-report']),
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  {
    files: ['api/{contract,src}/**/*.ts', 'db/**/*.ts', 'admin-ui/src/**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { imports: importCycles },
    rules: { '@typescript-eslint/no-non-null-assertion': 'error', 'imports/no-cycle': 'error' },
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
  importDirections,
);
