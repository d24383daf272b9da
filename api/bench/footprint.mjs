import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.mjs';
import { ROOT } from '../../scripts/set-up.mjs';
import { percentile } from './measure.mjs';

function bytesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.name !== 'node_modules')
    .map((entry) =>
      entry.isDirectory()
        ? bytesIn(join(folder, entry.name))
        : statSync(join(folder, entry.name)).size,
    )
    .reduce((sum, bytes) => sum + bytes, 0);
}

/** The build and every production dependency, as they are installed here. */
export function installMiB() {
  const packages = execSync('npm ls --omit=dev --all --parseable', { cwd: ROOT, encoding: 'utf8' });
  const folders = [join(ROOT, 'dist'), ...packages.trim().split('\n').slice(1)];
  return folders.reduce((sum, folder) => sum + bytesIn(folder), 0) / 2 ** 20;
}

/** Script that a browser with an empty cache downloads to sign in and see the dashboard. */
export async function firstScreenKb(url) {
  const executablePath = findChromium();
  if (!executablePath) return 'no Chromium';
  const browser = await chromium.launch({ executablePath });
  const page = await browser.newPage();
  await page.goto(`${url}/login`);
  await page.getByLabel('用户名').fill('order_clerk');
  await page.getByLabel('密码', { exact: true }).fill('doorflow-demo');
  await page.getByRole('button', { name: '登录' }).click();
  await page.waitForURL('**/dashboard');
  await page.getByRole('link', { name: /^FD\d/ }).first().waitFor();
  const sizes = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ name }) => name.endsWith('.js'))
      .map((script) => script.encodedBodySize),
  );
  await browser.close();
  return sizes.reduce((sum, bytes) => sum + bytes) / 1000;
}

async function startOnce(start) {
  const server = await start();
  await server.stop();
  return server.startMs;
}

/** From starting a process until it listens: for each site the median of seven, taken in turns. */
export async function startTimes(sites) {
  const times = sites.map(() => []);
  for (let run = 0; run < 7; run++) {
    for (const [index, site] of sites.entries())
      times[index].push(await startOnce(site.startDoorflow));
  }
  return times.map((ofSite) => percentile(ofSite, 0.5));
}
