const shared = {
  transform: { '\\.ts$': ['ts-jest', { tsconfig: 'tsconfig.json', diagnostics: false }] },
  moduleNameMapper: {
    '^@/(.*)$': '<rootDir>/admin-ui/src/$1',
    '^@contract$': '<rootDir>/api/contract',
  },
  modulePathIgnorePatterns: ['<rootDir>/dist'],
};

const apiSuite = (engine) => ({
  ...shared,
  displayName: engine,
  testMatch: ['<rootDir>/api/test/**/*.test.ts'],
  globals: { TEST_ENGINE: engine },
});

export default {
  testTimeout: 120_000,
  projects: [
    {
      ...shared,
      displayName: 'unit',
      // As CommonJS, so that the UI's import() becomes a require() that Jest can follow.
      transform: {
        '\\.ts$': ['ts-jest', { tsconfig: { module: 'commonjs' }, diagnostics: false }],
      },
      testMatch: ['<rootDir>/{api/contract,admin-ui/src}/**/*.test.ts'],
    },
    apiSuite('sqlite'),
    ...(process.env.TEST_MYSQL_URL ? [apiSuite('mysql')] : []),
  ],
};
