import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Client, file, ok } from '../support/client';
import { useFactory } from '../support/factory';
import { attempt, doorflow, failure, newSite, serve } from '../support/processes';
import { PASSWORD } from '../support/staff';
import { pathsUnder } from '../support/stored';

const factory = useFactory();

test('a receipt and its slip are backed up, restored and checked', async () => {
  const { id } = ok(await factory.admin.post('resources/customers', { name: '宏达门业' }));
  const slip = file('银行回单.pdf');
  const { receipt } = ok(await factory.payOnAccount(id, 500, { slip }));

  const restored = await newSite();
  const folder = join((await newSite('sqlite')).dataDir, 'backups');
  await doorflow(factory.site, 'backup', folder);
  await doorflow(restored, 'restore', folder);

  const finance = await new Client((await serve(restored)).url).signIn('finance', PASSWORD);
  const [saved] = (await finance.read(`customers/${id}/receipts/`)).results;
  expect(ok(await finance.download(saved.slip))).toEqual(slip.content);
  const refund = ok(await finance.post(`customers/${id}/receipts/`, { amount: -200 })).receipt;
  // The restore has skipped the ids that lost receipts may have had.
  expect(refund.id).toBeGreaterThan(receipt.id + 10_000);
  expect((await finance.read(`customers/${id}/money/`)).credit).toBe('300.00');

  rmSync(pathsUnder(join(restored.dataDir, 'files'))[0]);
  const result = await attempt(restored, 'check');
  expect(result).toEqual(failure('Problems found: 1'));
  expect(result.output).toContain("(银行回单.pdf, a payment's slip) is missing");
});
