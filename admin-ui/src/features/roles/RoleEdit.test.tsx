import { GRANTABLE_CAPABILITIES } from '@contract';
import { click, field } from '@test/forms';
import { openRecord, saveAfterColleague } from '@test/stale-records';
import { RoleEdit } from './RoleEdit';

test('an older screen gives no removed capability back', async () => {
  const capabilities = ['orders.create', 'money.view'];
  const role = { id: 9, version: 1, display_name: '跟单', capabilities, members: [] };
  const calls = await openRecord(<RoleEdit />, role);
  await click(field(GRANTABLE_CAPABILITIES['outbound.request']));
  const latest = { ...role, version: 2, capabilities: ['orders.create'] };
  expect(await saveAfterColleague(calls, latest)).toMatchObject({
    version: 2,
    capabilities: ['orders.create', 'outbound.request'],
  });
});
