// The directions in which imports may go. `npm run lint` checks them, types included.

const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

/** Each tree's layers, from the top down. No layer imports one that stands before it. */
const LAYERS = {
  'api/src': ['cli', 'FEATURES', 'order-core|backup', 'users|files', 'platform'],
  'api/contract': ['FEATURES', 'order-core', 'common'],
  'admin-ui/src': ['app', 'features', 'domain', 'shared', 'spreadsheets'],
};

const downwardOnly = Object.entries(LAYERS).flatMap(([tree, layers]) => {
  // Every folder that is not named is a feature's.
  const features = `(?!(${layers.join('|')})/)[^/]+`;
  const pathOf = (some) => `^${tree}/(${some.join('|').replace('FEATURES', features)})/`;
  return layers
    .slice(1)
    .map((layer, above) =>
      forbid(
        'downward-only',
        `In ${tree}, imports go ${layers.join(' > ')}.`,
        { path: pathOf([layer]) },
        { path: pathOf(layers.slice(0, above + 1)) },
      ),
    );
});

const UI = '^admin-ui/src';

export default {
  forbidden: [
    ...downwardOnly,
    forbid(
      'unresolved',
      'Every import names something that exists.',
      {},
      { couldNotResolve: true },
    ),
    forbid(
      'file-circle',
      'Files that load each other may find each other half defined.',
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    ),
    {
      ...forbid(
        'folder-circle',
        'No two folders import each other. Move what both need into a folder below them.',
        { path: `^api/(contract|src)/[^/]+$|${UI}/(features|domain|shared)/[^/]+$` },
        { circular: true },
      ),
      scope: 'folder',
    },
    forbid(
      'contract-stands-alone',
      'The server and the browser both load the contract, so it imports only zod.',
      { path: '^api/contract/' },
      { pathNot: '^api/contract/|^node_modules/zod/' },
    ),
    forbid(
      'contract-by-its-index',
      'Import the contract as @contract.',
      { pathNot: '^api/contract/' },
      { path: '^api/contract/(?!index)' },
    ),
    forbid(
      'feature-by-its-index',
      "A feature's index says what others may use, and keeps its pages out of the first screen.",
      { path: `${UI}/(app|features/[^/]+)/` },
      { path: `${UI}/features/[^/]+/(?!index)`, pathNot: `${UI}/$1/` },
    ),
    forbid(
      'ui-without-server',
      'The browser and the server share only the contract.',
      { path: UI },
      { path: '^(api/src|db)/' },
    ),
    forbid('server-without-ui', 'As above.', { path: '^api/' }, { path: '^admin-ui/' }),
    forbid(
      'spreadsheets-without-react',
      'They run in a worker, and in Node.',
      { path: `${UI}/spreadsheets/` },
      { path: '^node_modules/(react|@mui)' },
    ),
    forbid(
      'migrations-stand-alone',
      'A migration must not change when the application does.',
      { path: '^db/' },
      { path: '^(api|admin-ui)/' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.tsx?$|/fixtures/' },
    tsPreCompilationDeps: true,
    webpackConfig: { fileName: 'scripts/import-aliases.mjs' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
    },
  },
};
