import { defineConfig } from '@playwright/test';
import tests from '../../../playwright.config';

export default defineConfig(tests, {
  testDir: '.',
  testMatch: 'manual.ts',
  outputDir: '../../../test-results',
  use: { viewport: { width: 1280, height: 720 } },
});
