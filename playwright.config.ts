import { defineConfig } from '@playwright/test';
import { LAN_HOST } from './admin-ui/e2e/support/site';
import { findChromium } from './scripts/chromium.mjs';

/** The tests drive the built product: run `npm run build` first, or let `npm test` do it. */
export default defineConfig({
  testDir: 'admin-ui/e2e',
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: {
      executablePath: findChromium(),
      args: [
        '--disable-gpu',
        '--disable-software-rasterizer',
        // A page lives for seconds, too short for the top optimizing compiler to pay off.
        '--js-flags=--no-turbofan --no-flush-bytecode --single-threaded-gc --min-semi-space-size=32',
        '--disable-quic',
        '--no-proxy-server',
        `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
      ],
    },
    viewport: { width: 1366, height: 800 },
    locale: 'zh-CN',
    // Not the factory's zone, so a time shown in the browser's own would be noticed.
    timezoneId: 'America/New_York',
    // Spares drawing every frame of every dialog's entrance.
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
  },
});
