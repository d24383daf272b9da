import { expect, PHONE, test } from './support/fixtures';
import { button, dialog, expectMessage, field, openFromMenu, row } from './support/screen';
import { DEMO_PASSWORD } from './support/site';
import { expectSound } from './support/soundness';
import { heading, logIn, menuLinks, visit } from './support/visit';

const checkbox = (scope, name) => scope.getByRole('checkbox', { name, exact: true });

async function fillIn(scope, values) {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(value);
}

test('a user is created, edited, reset, made to change the password, and deleted', async ({
  signIn,
  page,
}) => {
  const admin = await signIn('admin', '/admin/users');
  await button(admin, '创建用户').click();
  const create = dialog(admin, '创建用户');
  await fillIn(create, {
    用户名: 'FINANCE',
    密码: 'first-secret',
    确认密码: 'first-secret',
    姓名: '何雨',
    邮箱: 'heyu@example.com',
  });
  await checkbox(create, '销售员').check();
  await button(create, '创建').click();
  await expect(create.getByText('该用户名已存在')).toBeVisible();
  await expectSound(admin);
  await field(create, '用户名').fill('heyu');
  await button(create, '创建').click();
  await expectMessage(admin, '用户创建成功');

  await admin.getByRole('searchbox').fill('何雨');
  await expect(admin.getByText('共 1 条')).toBeVisible();
  const heyu = row(admin, 'heyu');
  await button(heyu, '编辑').click();
  const edit = dialog(admin, '编辑用户');
  await expect(field(edit, '用户名')).toBeDisabled();
  await fillIn(edit, { 部门: '工程部', 邮箱: '' });
  await checkbox(edit, '下单员').check();
  await button(edit, '保存').click();
  await expectMessage(admin, '用户信息更新成功');
  await expect(heyu).toContainText('销售员下单员工程部-');

  await button(heyu, '重置密码').click();
  const proposed = await field(admin, '新密码').inputValue();
  await button(admin, '确认重置').click();
  await expect(admin.getByRole('status', { name: '新密码' })).toHaveText(proposed);
  await button(admin, '完成').click();

  await page.goto('/orders/new');
  await logIn(page, 'HeYu', proposed);
  await expect(heading(page, '请先修改密码')).toBeVisible();
  await expect(page).toHaveURL('/settings');
  await expectSound(page);
  await fillIn(page, {
    当前密码: 'first-secret',
    新密码: 'her own secret',
    确认新密码: 'her own secret',
  });
  await button(page, '修改密码').click();
  await expect(page.getByText('当前密码不正确')).toBeVisible();
  await field(page, '当前密码').fill(proposed);
  await button(page, '修改密码').click();
  await expect(field(page, '下单人')).toHaveValue('何雨');

  await button(heyu, '删除').click();
  await button(admin, '确认删除').click();
  await expectMessage(admin, '用户删除成功');
  await expect(admin.getByText('没有符合条件的用户')).toBeVisible();
  await visit(page, '/orders');
  await expectMessage(page, '登录已失效');
});

test('an admin cannot be deleted, deactivated or stripped of the role', async ({ signIn }) => {
  const page = await signIn('admin', '/admin/users?filter={"q":"系统管理员"}', PHONE);
  await expect(button(page, '删除')).toBeDisabled();
  await button(page, '编辑').click();
  await expect(checkbox(page, '管理员')).toBeChecked();
  await expect(checkbox(page, '管理员')).toBeDisabled();
  await expect(page.getByLabel('启用账号')).toBeDisabled();
  await expectSound(page);
  await button(page, '保存').click();
  await expectMessage(page, '用户信息更新成功');
});

test('the holder of a new role gets exactly its pages and routes', async ({ signIn, api }) => {
  const admin = await signIn('admin', '/admin/roles');
  await expect(row(admin, '财务部')).toContainText('赵静');
  await expect(row(admin, '财务部').getByRole('button')).toHaveCount(0);
  await button(admin, '创建角色').click();
  await field(admin, '角色名称').fill('仓库主管');
  await checkbox(admin, '生产管理与入库').check();
  await checkbox(admin, '出库审批').check();
  await expectSound(admin);
  await button(admin, '创建').click();
  await expectMessage(admin, '角色创建成功');

  const { results: roles } = await api.call('admin', 'GET', 'users/roles/');
  const { id } = await api.call('admin', 'POST', 'resources/users', {
    username: 'foreman',
    password: DEMO_PASSWORD,
    role_ids: [roles.find((role) => role.display_name === '仓库主管').id],
  });
  const holder = await signIn('foreman', '/admin/outbound-approval');
  await expect(button(holder, '通过').first()).toBeVisible();
  await expect(menuLinks(holder)).toHaveText([/首页/, /我的订单/, /生产管理/, /出库审批/, /客户/]);
  await visit(holder, '/outbound');
  await expect(holder.getByText('您的角色：仓库主管')).toBeVisible();
  const asHolder = (path) => api.call('foreman', 'GET', path);
  await asHolder('orders/warehouse-orders/');
  for (const path of [
    'orders/pending/',
    'orders/outbound-batches/my/',
    'orders/admin/stats/',
    'resources/users',
  ]) {
    await expect(asHolder(path)).rejects.toThrow('forbidden');
  }

  const role = row(admin, '仓库主管');
  await button(role, '编辑').click();
  await checkbox(admin, '出库审批').uncheck();
  await button(admin, '保存').click();
  await expect(role).toContainText('生产管理与入库foreman');
  await visit(holder, '/admin/outbound-approval');
  await expect(heading(holder, '访问被拒绝')).toBeVisible();
  await expect(menuLinks(holder)).toHaveText([/首页/, /我的订单/, /生产管理/, /客户/]);

  await button(role, '删除').click();
  await expectMessage(admin, '还有 1 位用户');
  await expect(button(admin, '确认删除')).toBeDisabled();
  await api.call('admin', 'DELETE', `resources/users/${id}`);
  await admin.reload();
  await button(role, '删除').click();
  await button(admin, '确认删除').click();
  await expectMessage(admin, '角色删除成功');
  await expect(role).toHaveCount(0);
});

test('a product type is added, renamed and retired, and its orders keep it', async ({
  signIn,
  api,
}) => {
  const page = await signIn('admin', '/admin/product-types');
  await button(page, '添加产品类型').click();
  await field(page, '产品类型名称').fill('防火窗');
  await button(page, '添加').click();
  const type = row(page, '防火窗');
  const name = await type.getByRole('cell').nth(1).innerText();
  const order = await api.createOrder('带防火窗的订单', { items: { [name]: 3 } });

  await button(type, '重命名').click();
  await field(page, '产品类型名称').fill('钢质防火窗');
  await button(page, '保存').click();
  await button(row(page, '钢质防火窗'), '停用').click();
  await button(page, '确认停用').click();
  await expect(type).toContainText('已停用');

  await openFromMenu(page, '创建订单');
  await expect(checkbox(page, '门框')).toBeVisible();
  await expect(page.getByText('防火窗')).toHaveCount(0);
  await visit(page, `/orders/${order.id}`);
  await expect(page.getByText('钢质防火窗', { exact: true })).toBeVisible();
});

test('a user edits their profile, and a new password ends their other sign-ins', async ({
  signIn,
  api,
}) => {
  await api.call('admin', 'POST', 'resources/users', {
    username: 'mafei',
    password: DEMO_PASSWORD,
    role_ids: (await api.login('salesman')).user.role_ids,
  });
  const elsewhere = await api.login('mafei');
  const page = await signIn('mafei', '/profile');
  await fillIn(page, { 姓名: '　马飞 ', 电话: '13800000000' });
  await button(page, '保存').click();
  await expect(button(page, '用户菜单：马飞')).toBeVisible();

  await page.getByRole('link', { name: '修改密码' }).click();
  await fillIn(page, {
    当前密码: DEMO_PASSWORD,
    新密码: 'a newer secret',
    确认新密码: 'a newer secret',
  });
  await button(page, '修改密码').click();
  await expectMessage(page, '密码修改成功');
  await expect(field(page, '新密码')).toHaveValue('');
  const me = await page.request.get('/api/users/me/', {
    headers: { Authorization: `Bearer ${elsewhere.access}` },
  });
  expect(me.status()).toBe(401);
  expect((await api.login('mafei', 'a newer secret')).user).toMatchObject({
    full_name: '马飞',
    phone: '13800000000',
  });
});

test('an admin’s whole menu fits a low screen', async ({ signIn }) => {
  const page = await signIn('admin', '/profile', { viewport: { width: 1280, height: 720 } });
  const menu = page.getByRole('navigation', { name: '主导航' });
  await expect(menu.getByRole('link', { name: '导入订单' })).toBeVisible();
  expect(await menu.evaluate((nav) => nav.scrollHeight - nav.clientHeight)).toBe(0);
});
