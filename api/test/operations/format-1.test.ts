import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EMPTIED_ON_RESTORE } from '@api/backup/replace-tables';
import { Client, ok } from '../support/client';
import { doorflow, newSite, serve } from '../support/processes';
import { pathsUnder, rowsOf } from '../support/stored';

// A backup of a small factory on the first schema. It never changes: if this fails, mend the migration.
const DATA_SET = join(__dirname, '../fixtures/format-1');

test('this version opens the data of the first one whole', async () => {
  const site = await newSite();
  const copy = join(site.dataDir, 'old-backup');
  cpSync(DATA_SET, copy, { recursive: true });
  await doorflow(site, 'restore', copy);
  expect(await doorflow(site, 'check')).toContain('2 orders and 5 files. All is in order');

  const manifest = pathsUnder(copy).find((path) => path.endsWith('manifest.json'));
  const stored = await rowsOf(site);
  for (const { name, rows } of JSON.parse(readFileSync(manifest, 'utf8')).tables) {
    if (!EMPTIED_ON_RESTORE.includes(name))
      expect(stored[name].length).toBeGreaterThanOrEqual(rows);
  }

  const clerk = await new Client((await serve(site)).url).signIn('王丽', 'format-1-password');
  expect(clerk.user.role_display_names).toEqual(['下单员', '质检']);
  expect(await clerk.read('orders/2/')).toMatchObject({
    project_name: '𠮷祥苑',
    status: 'technically_rejected',
    technical_review_notes: '尺寸有误',
  });
  expect(await clerk.read('orders/1/')).toMatchObject({
    status: 'partial_inbound_outbound',
    order_items: [
      { quantity: 10, inbound_quantity: 8, outbound_quantity: 3, reserved_quantity: 2 },
    ],
  });
  const { results: events } = await clerk.read('orders/1/events/');
  const files = events.flatMap((event) => event.files);
  expect([events.length, files.length]).toEqual([10, 6]);
  for (const { name, url } of files) {
    expect((await clerk.download(url)).body.toString()).toBe(`content of ${name}`);
  }
  const approval = { approval_status: 'approved' };
  const { order } = ok(await clerk.put('orders/outbound-batches/2/approve/', approval));
  expect(order.total_outbound_quantity).toBe(5);
});
