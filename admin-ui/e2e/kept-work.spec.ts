import { pdf, workbook } from './support/files';
import { expect, PHONE, test } from './support/fixtures';
import { openSection } from './support/order-page';
import {
  button,
  chooseAction,
  dialog,
  expectMessage,
  field,
  fileField,
  openFromMenu,
  row,
  section,
} from './support/screen';
import { DEMO_PASSWORD } from './support/site';

async function fillOrder(page, project) {
  await field(page, '项目名称').fill(project);
  await page.getByRole('radio', { name: '工程订单' }).check();
  await field(page, '门框数量').fill('4');
  await fileField(page, '普通下料单').setInputFiles(await workbook('留存下料单.xlsx'));
}

async function endSignIn(page) {
  const access = await page.evaluate(() => localStorage.getItem('access_token'));
  await page.request.post('/api/users/logout/', { headers: { Authorization: `Bearer ${access}` } });
}

async function signInOverPage(page, username, password = DEMO_PASSWORD) {
  const cover = dialog(page, '重新登录');
  await field(cover, '用户名').fill(username);
  await cover.getByLabel('密码').fill(password);
  await button(cover, '登录').click();
}

test('a form outlasts its sign-in and a password reset, for its owner alone', async ({
  api,
  signIn,
}) => {
  const { role_ids } = await api.call('order_clerk', 'GET', 'users/me/');
  const account = { username: 'kept_clerk', password: DEMO_PASSWORD, role_ids };
  const { id } = await api.call('admin', 'POST', 'resources/users', account);
  const page = await signIn('kept_clerk', '/orders/new');
  await fillOrder(page, '续签家园');
  await endSignIn(page);
  await button(page, '提交订单').click();
  await signInOverPage(page, 'kept_clerk');
  await expect(await openSection(page, '普通下料单')).toContainText('留存下料单.xlsx');

  await chooseAction(page, '修改订单');
  const form = dialog(page, '修改订单');
  await field(form, '原因').fill('客户来电');
  const { new_password } = await api.call(
    'admin',
    'POST',
    `users/admin/users/${id}/reset-password/`,
    {},
  );
  await field(form, '联系人').fill('周工');
  await button(form, '保存修改').click();
  await signInOverPage(page, 'kept_clerk', new_password);
  const cover = dialog(page, '修改密码');
  await cover.getByLabel(/^当前密码/).fill(new_password);
  await cover.getByLabel(/^新密码/).fill('my-own-password');
  await cover.getByLabel(/^确认新密码/).fill('my-own-password');
  await button(cover, '修改密码').click();
  await expect(field(form, '原因')).toHaveValue('客户来电');

  await endSignIn(page);
  await button(form, '保存修改').click();
  await signInOverPage(page, 'admin');
  await expect(page).toHaveURL('/dashboard');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  const { results } = await api.call('admin', 'GET', 'orders/paginated/?q=续签家园');
  expect(results).toMatchObject([{ contact: '' }]);
});

test('the order form asks before it is dropped, and names a type that was retired under it', async ({
  api,
  signIn,
}) => {
  const type = await api.call('admin', 'POST', 'resources/product-types', { display_name: '亮窗' });
  const page = await signIn('order_clerk', '/orders/new');
  await fillOrder(page, '手滑公馆');
  await field(page, '亮窗数量').fill('2');
  await openFromMenu(page, '首页');
  await button(page, '继续填写').click();
  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();

  await api.call('admin', 'PUT', `resources/product-types/${type.id}`, { is_active: false });
  await button(page, '提交订单').click();
  await page.getByRole('checkbox', { name: '亮窗（已停用）' }).click();
  await button(page, '提交订单').click();
  await expect(section(page, '基本信息')).toContainText(/手滑公馆.*4 樘/);

  await chooseAction(page, '复制订单');
  await field(page, '门框数量').fill('9');
  await openFromMenu(page, '首页');
  await button(page, '放弃').click();
  await expect(page).toHaveURL('/dashboard');
});

test('a dialog outlasts stray keys and a failed script, and a sheet a failed poll', async ({
  api,
  signIn,
}) => {
  const order = await api.createOrder('断线名邸');
  const page = await signIn('technician', '/admin/orders/review');
  await page.getByRole('searchbox').fill('断线名邸');
  await expect(page.getByText('共 1 条')).toBeVisible();
  await button(row(page, '断线名邸'), '拒绝').click();
  const form = dialog(page, '技术审核拒绝');
  await field(form, '审核意见').fill('尺寸有误');
  for (const slip of [
    () => page.keyboard.press('Escape'),
    () => button(form, '关闭').click(),
    () => button(form, '取消').click(),
  ]) {
    await slip();
    await button(page, '继续填写').click();
  }
  await page.route('**/assets/*.js', (route) => route.abort());
  await button(form, '预览').first().click();
  await expectMessage(form, '预览加载失败');
  await page.unroute('**/assets/*.js');
  await button(form, '重试').click();
  await expect(form.locator('[data-spreadsheet]')).toBeVisible();
  await expect(field(form, '审核意见')).toHaveValue('尺寸有误');

  const paper = await signIn('admin', `/orders/${order.id}/print`);
  await expect(paper.getByRole('table').first()).toBeVisible();
  await paper.route('**/api/**', (route) => route.abort());
  await paper.evaluate(() =>
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true })),
  );
  await expectMessage(paper, '刷新订单失败');
  await expect(paper.getByRole('table').first()).toBeVisible();
});

test('what failed to load while offline opens once the network is back', async ({ signIn }) => {
  const page = await signIn('order_clerk', '/orders/new');
  await field(page, '项目名称').fill('断网华庭');
  await expect(button(page, '录入门窗明细')).toBeEnabled();
  await page.context().setOffline(true);
  await button(page, '录入门窗明细').click();
  const failure = dialog(page, '无法打开');
  await expectMessage(failure, '门窗明细加载失败（网络连接失败');
  await button(failure, '关闭').click();
  await page.context().setOffline(false);
  await button(page, '录入门窗明细').click();
  await button(dialog(page, '门窗明细'), '关闭').click();
  await expect(field(page, '项目名称')).toHaveValue('断网华庭');
});

test("an amendment shows a colleague's change, and goes on without undoing it", async ({
  api,
  signIn,
}) => {
  const order = await api.createOrder('并改新村', { status: 'in_production' });
  const page = await signIn('admin', `/orders/${order.id}`, PHONE);
  await chooseAction(page, '修改订单');
  const form = dialog(page, '修改订单');
  await field(form, '联系人').fill('周工');
  await field(form, '原因').fill('换了联系人');
  await fileField(form, '普通下料单').setInputFiles(await workbook('新下料单.xlsx'));
  await api.call('admin', 'PUT', `orders/${order.id}/amend/`, {
    delivery_address: '望江路 9 号',
    reason: '工地搬迁',
  });
  await button(form, '保存修改').tap();
  await expectMessage(form, /已被其他人更新.*送货地址.*望江路 9 号.*工地搬迁/);
  await button(form, '已核对，继续').tap();
  await expect(field(form, '送货地址')).toHaveValue('望江路 9 号');
  await button(form, '保存修改').tap();
  await expectMessage(page, '订单已修改');
  expect(await api.order(order.id)).toMatchObject({
    contact: '周工',
    delivery_address: '望江路 9 号',
    order_file_name: '新下料单.xlsx',
  });
});

test('the outbound form takes the next number, and resubmits any type', async ({ api, signIn }) => {
  const order = await api.createOrder('拼车华府', { status: 'in_production' });
  await api.receive(order, { door_frame: 10, door_leaf: 10 });
  const page = await signIn('order_clerk', `/orders/${order.id}`);
  await button(page, '分批出库').click();
  const form = dialog(page, '分批出库');
  await fileField(form, '出库单').setInputFiles(pdf('头车.pdf'));
  await field(form, '备注').fill('下午装车');
  await field(form, '出库数量').fill('2');
  await expect(field(form, '批次号')).toHaveValue('门框出库001');
  await api.call('admin', 'POST', `orders/${order.id}/outbound-batches/`, {
    batch_number: '门框出库001',
    quantity: 1,
    batch_items: [{ product_type_name: 'door_frame', quantity: 1 }],
    outbound_file: pdf(),
  });
  await button(form, '提交出库审批').click();
  await expect(row(form, '门框出库002')).toContainText(/门框 2 樘.*下午装车.*头车\.pdf/);

  const { outbound_batches } = await api.order(order.id);
  await api.decide(
    outbound_batches.find(({ quantity }) => quantity === 2),
    'rejected',
    '配上门扇',
  );
  await button(form, '重新提交').click();
  const again = dialog(page, '重新提交出库批次');
  await field(again, '出库数量').fill('');
  await field(again, '出库数量').fill('3');
  await field(again, '门扇数量').fill('3');
  await fileField(again, '出库单').setInputFiles(pdf());
  await button(again, '重新提交').click();
  await expect(row(form, '门框出库002')).toContainText('门框 3 樘、门扇 3 樘');
});

test('on a phone, a problem comes into view, and a look-alike number or Back asks', async ({
  api,
  signIn,
}) => {
  const clerk = await signIn('order_clerk', '/orders/new', PHONE);
  await field(clerk, '项目名称').fill('窄屏小筑');
  await field(clerk, '门框数量').waitFor();
  await button(clerk, '提交订单').tap();
  await expect(clerk.getByText('请至少选择一个产品类型并输入数量')).toBeInViewport({ ratio: 1 });

  const order = await api.createOrder('窄屏入库', { status: 'in_production' });
  const page = await signIn('warehouse_clerk', '/orders?filter={"q":"窄屏入库"}', PHONE);
  await page.getByRole('link', { name: order.order_number }).tap();
  await button(page, '入库').tap();
  const form = dialog(page, '分批入库');
  for (const number of ['RK-001', 'ｒｋ－００１']) {
    await expect(field(form, '入库数量')).toHaveValue('');
    await field(form, '入库数量').fill('1');
    await field(form, '批次号').fill(number);
    await button(form, '添加入库批次').tap();
  }
  await expect(dialog(page, '请核对')).toContainText('已有批次“RK-001”');
  await button(page, '返回修改').tap();
  await page.goBack();
  await button(page, '放弃').tap();
  await expect(form).toBeHidden();
  await expect(page).toHaveURL(`/orders/${order.id}`);
});

test('an older screen gives no access back, and does not overwrite a profile', async ({
  api,
  signIn,
  tabs,
}) => {
  const { role_ids } = await api.call('finance', 'GET', 'users/me/');
  const account = { username: 'leaver', password: DEMO_PASSWORD, role_ids };
  const path = `resources/users/${(await api.call('admin', 'POST', 'resources/users', account)).id}`;
  const own = await signIn('leaver', '/profile');
  await field(own, '电话').fill('8001');
  await api.call('admin', 'PUT', path, { department: '财务二部' });
  await button(own, '保存').click();
  await expectMessage(own, '部门：无 → 财务二部');
  await button(own, '已核对，继续').click();
  await button(own, '保存').click();
  await expectMessage(own, '个人资料已保存');
  await openFromMenu(own, '首页');
  await expect(own).toHaveURL('/dashboard');
  await tabs.takeBack(own);

  const page = await signIn('admin', '/admin/users');
  await button(row(page, 'leaver'), '编辑').click();
  const form = dialog(page, '编辑用户');
  await field(form, '电话').fill('8002');
  await api.call('admin', 'PUT', path, { is_active: false });
  await button(form, '保存').click();
  await expectMessage(form, '状态：启用 → 停用');
  await button(form, '已核对，继续').click();
  await button(form, '保存').click();
  await expectMessage(page, '用户信息更新成功');
  expect(await api.call('admin', 'GET', path)).toMatchObject({
    is_active: false,
    phone: '8002',
    department: '财务二部',
  });
});
