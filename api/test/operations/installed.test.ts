import { join } from 'node:path';
import { ok } from '../support/client';
import { doorflow, newSite, serve, until } from '../support/processes';
import { Workload, staffAt } from '../support/workload';

// scripts/check-package.sh runs this file again, on the package installed outside the checkout.

test('the command serves the UI and the whole flow, and backs it up', async () => {
  const site = await newSite();
  const server = await serve(site);
  const page = await (await fetch(`${server.url}/orders/1`)).text();
  const script = await fetch(server.url + /src="(\/assets\/[^"]+)"/.exec(page)[1]);
  expect(script.headers.get('content-type')).toContain('javascript');

  const staff = await staffAt(() => server.url);
  const workload = new Workload(staff);
  await until(() => workload.acknowledged.some(({ order }) => order.outbound_completed));
  await workload.stop();
  expect(workload.failures).toEqual([]);
  await workload.expectNothingLost();
  expect(ok(await staff.admin.get('orders/all/?q=FD')).count).toBeGreaterThan(0);
  expect(await doorflow(site, 'backup', join(site.dataDir, 'backups'))).toContain('Saved');
  expect(await doorflow(site, 'check')).toContain('All is in order');
  expect(await server.stop()).toBe(0);
});
