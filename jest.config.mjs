import swc from './api/test/jest/swc.mjs';

const shared = {
  transform: { '\\.ts$': ['@swc/jest', swc] },
  moduleNameMapper: {
    '^@/(.*)$': '<rootDir>/admin-ui/src/$1',
    // Jest needs CommonJS, which zip.js offers for this build under another name.
    '^@zip.js/zip.js/lib/zip-core-native.js$': '@zip.js/zip.js/index-native.cjs',
    '^@api/(.*)$': '<rootDir>/api/src/$1',
    '^@contract$': '<rootDir>/api/contract',
  },
  modulePathIgnorePatterns: ['<rootDir>/dist'],
};

const apiSuite = (engine) => ({
  ...shared,
  displayName: engine,
  testMatch: ['<rootDir>/api/test/**/*.test.ts'],
  testEnvironment: '<rootDir>/api/test/jest/environment.mjs',
  transform: {
    'api.test.+\\.ts$': ['@swc/jest', swc],
    '\\.[tj]s$': '<rootDir>/api/test/jest/outside-sandbox.cjs',
  },
  transformIgnorePatterns: ['node_modules.(?!@nestjs|typeorm|mysql2|supertest|fast-check)'],
  globals: { TEST_ENGINE: engine },
});

const withJsx = {
  jsc: {
    ...swc.jsc,
    parser: { syntax: 'typescript', tsx: true },
    transform: { react: { runtime: 'automatic' } },
  },
};

const components = {
  ...shared,
  displayName: 'components',
  testMatch: ['<rootDir>/admin-ui/src/**/*.test.tsx'],
  testEnvironment: 'jsdom',
  setupFilesAfterEnv: ['<rootDir>/admin-ui/test/set-up.ts'],
  transform: { ...shared.transform, '\\.(tsx|js)$': ['@swc/jest', withJsx] },
  // It comes only as an ES module.
  transformIgnorePatterns: ['node_modules.(?!react-hotkeys-hook)'],
  moduleNameMapper: { ...shared.moduleNameMapper, '^@test/(.*)$': '<rootDir>/admin-ui/test/$1' },
};

export default {
  testTimeout: 300_000,
  testSequencer: './api/test/jest/sequencer.mjs',
  projects: [
    {
      ...shared,
      displayName: 'unit',
      testMatch: ['<rootDir>/{api/contract,admin-ui/src}/**/*.test.ts'],
    },
    components,
    apiSuite('sqlite'),
    ...(process.env.TEST_MYSQL_URL ? [apiSuite('mysql')] : []),
  ],
};
