import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Server modules from the top down. A module imports only from the layers below its own. */
const LAYERS = [
  ['cli'],
  [
    'orders',
    'batches',
    'approvals',
    'import',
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

const TESTS = ['**/*.test.ts', 'api/test/**', 'admin-ui/e2e/**'];

const forbidImports = (files, regex, message) => ({
  files,
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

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
  forbidImports(['admin-ui/src/**'], '/(api|db)/', 'The UI reaches the server only by @contract.'),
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
  importDirections,
);
