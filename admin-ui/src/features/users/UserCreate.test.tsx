import { expectText, fillIn, press, showForm } from '@test/forms';
import { UserCreate } from './UserCreate';

test('a mistyped password and address are named together', async () => {
  const { create } = await showForm('admin', <UserCreate />);
  await fillIn({ 用户名: 'heyu', 密码: 'first-secret', 确认密码: 'first-secrte', 邮箱: 'heyu@' });
  await press('创建');
  await expectText('两次输入的密码不一致');
  await expectText('请填写有效的邮箱地址');
  expect(create).not.toHaveBeenCalled();
});
