// npm test [-- --all]. Without --all, only the main journey runs in the browser.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { findChromium } from './chromium.mjs';
import { ROOT, setUp } from './set-up.mjs';

/** Its workers inherit these flags, with which collecting garbage costs far less. */
const JEST =
  'node --min-semi-space-size=64 --max-semi-space-size=64 --single-threaded-gc node_modules/jest/bin/jest.js';

const MAIN_JOURNEY = 'e2e/journey.spec.ts';

const { all } = parseArgs({ options: { all: { type: 'boolean' } } }).values;
const chromium = findChromium();
const leftOut = [
  !process.env.TEST_MYSQL_URL &&
    'the tests on MySQL (set TEST_MYSQL_URL to mysql://user:password@host:port)',
  !chromium && 'the browser tests (install Chromium, or set CHROMIUM_PATH)',
  chromium && !all && 'the browser tests besides the main journey (run npm test -- --all)',
].filter(Boolean);

setUp();

const scratch = mkdtempSync(join(tmpdir(), 'doorflow-reports-'));
const totals = { passed: 0, failed: 0, skipped: 0 };

/** Runs a test runner that writes a JSON report, and adds its counts to the totals. */
function runSuite(name, describe, countsIn) {
  const report = join(scratch, `${name}.json`);
  const { commandLine, env } = describe(report);
  const began = Date.now();
  const { status } = spawnSync(commandLine, {
    cwd: ROOT,
    stdio: 'inherit',
    shell: true,
    env: { ...process.env, ...env },
  });
  console.log(`${name} took ${Math.round((Date.now() - began) / 1000)} s`);
  if (status !== 0) process.exitCode = 1;
  if (!existsSync(report)) return;
  const counts = countsIn(JSON.parse(readFileSync(report, 'utf8')));
  for (const key in totals) totals[key] += counts[key];
}

// First, since they wait for polls, and so leave room for the checks that CI runs beside them.
if (chromium) {
  runSuite(
    'playwright',
    (report) => ({
      commandLine: `npx playwright test ${all ? '' : MAIN_JOURNEY} --reporter=list,json`,
      env: { PLAYWRIGHT_JSON_OUTPUT_FILE: report },
    }),
    ({ stats }) => ({ passed: stats.expected, failed: stats.unexpected, skipped: stats.skipped }),
  );
}
runSuite(
  'jest',
  // A third worker fills the time in which the others wait for a database or a process.
  (report) => ({ commandLine: `${JEST} --maxWorkers=3 --json --outputFile="${report}"` }),
  (report) => ({
    passed: report.numPassedTests,
    failed: report.numFailedTests,
    skipped: report.numPendingTests,
  }),
);
rmSync(scratch, { recursive: true });

for (const tests of leftOut) console.log(`Left out: ${tests}.`);
console.log(`${totals.passed} passed, ${totals.failed} failed, ${totals.skipped} skipped`);
