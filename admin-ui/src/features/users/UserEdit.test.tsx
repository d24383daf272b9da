import { click, expectText, field, press } from '@test/forms';
import { PERSON } from '@test/records';
import { openRecord, saveAfterColleague } from '@test/stale-records';
import { waitFor } from '@testing-library/react';
import { ResetPasswordDialog } from './ResetPasswordDialog';
import { UserEdit } from './UserEdit';

const ROLES = ['下单员', '财务部', '质检员'].map((display_name, index) => ({
  id: index + 1,
  name: `role${index}`,
  display_name,
  capabilities: [],
}));
const USER = {
  ...PERSON,
  version: 1,
  is_active: true,
  role_ids: [1, 2],
  role_names: [],
  role_display_names: [],
  capabilities: [],
};

async function openUser(user = USER) {
  const calls = await openRecord(<UserEdit />, user, { getList: { data: ROLES, total: 3 } });
  await expectText('质检员');
  return calls;
}

test('an older screen gives no removed role back', async () => {
  const calls = await openUser();
  await click(field('质检员'));
  const sent = await saveAfterColleague(calls, { ...USER, version: 2, role_ids: [1] });
  expect(sent).toMatchObject({ version: 2, role_ids: [1, 3] });
});

test('a ticked role that no longer exists can be unticked', async () => {
  const { update } = await openUser({ ...USER, role_ids: [1, 7] });
  await click(field('（已删除）'));
  await press('保存');
  await waitFor(() => expect(update.mock.calls[0][1].data.role_ids).toEqual([1]));
});

test('resetting the password of a deactivated user says that it lets nobody in', async () => {
  const answers = { resetPassword: { new_password: 'k3-Wm8-qTz' } };
  await openRecord(<ResetPasswordDialog />, { ...USER, is_active: false }, answers);
  await expectText('该账号已停用');
  await press('确认重置');
  await expectText('密码重置成功');
  await expectText('该账号已停用');
});
