import { execSync } from 'node:child_process';
import { ok } from '../support/client';
import { doorflow, newSite, serve, until, withEnv } from '../support/processes';
import { Workload, staffAt } from '../support/workload';

// scripts/check-package.sh runs this file again on the package installed outside the checkout, and
// scripts/check-image.sh on the image, which has its own health check and backup folder.
const { TEST_HEALTH_CHECK, TEST_BACKUP_DIR } = process.env;

async function isHealthy({ url }) {
  try {
    if (!TEST_HEALTH_CHECK) return (await fetch(`${url}/api/health/`)).ok;
    const env = { ...process.env, PORT: new URL(url).port };
    execSync(TEST_HEALTH_CHECK, { env, stdio: 'ignore' });
    return true;
  } catch {
    return false;
  }
}

// This comes first, since in the image both tests have one backup folder, which must still be empty.
test("the command fills a demo, with the demo's spreadsheets", async () => {
  const site = await newSite();
  await doorflow(site, 'demo');
  expect(await doorflow(site, 'check')).toContain('All is in order');
});

test('the command migrates, serves the UI and the whole flow, backs up and restores', async () => {
  const site = withEnv(await newSite(), { DOORFLOW_AUTO_MIGRATE: 'false' });
  await doorflow(site, 'migrate');
  let server = await serve(site);
  expect(await isHealthy(server)).toBe(true);
  const page = await (await fetch(`${server.url}/orders/1`)).text();
  const script = await fetch(server.url + /src="(\/assets\/[^"]+)"/.exec(page)[1]);
  expect(script.headers.get('content-type')).toContain('javascript');

  const staff = await staffAt(() => server.url);
  const workload = new Workload(staff);
  await until(() => workload.acknowledged.some(({ order }) => order.outbound_completed));
  await workload.stop();
  expect(workload.failures).toEqual([]);
  expect(ok(await staff.admin.get('orders/all/?q=FD')).count).toBeGreaterThan(0);

  const backups = TEST_BACKUP_DIR ?? (await newSite('sqlite')).dataDir;
  expect(await doorflow(site, 'backup', backups)).toContain('Saved');
  expect(await server.stop()).toBe(0);
  expect(await isHealthy(server)).toBe(false);

  const rebuilt = await newSite();
  await doorflow(rebuilt, 'restore', backups);
  expect(await doorflow(rebuilt, 'check')).toContain('All is in order');
  server = await serve(rebuilt);
  await staff.signInAgain();
  await workload.expectNothingLost();
  ok(await staff.create());
  expect(await server.stop()).toBe(0);
});
