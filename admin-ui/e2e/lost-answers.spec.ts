import { workbook } from './support/files';
import { expect, PHONE, test } from './support/fixtures';
import { dropNextAnswer, holdBackOutcomes } from './support/network';
import { button, dialog, expectMessage, field, fileField, row, section } from './support/screen';

test('a receipt whose answer is lost is found, even after closing and reloading', async ({
  api,
  signIn,
}) => {
  const order = await api.createOrder('丢包花园', {
    status: 'in_production',
    items: { door_frame: 12 },
  });
  const page = await signIn('warehouse_clerk', `/orders/${order.id}`, PHONE);
  const form = dialog(page, '分批入库');
  const receive = async (quantity) => {
    await field(form, '入库数量').fill(quantity);
    await button(form, '添加入库批次').tap();
  };
  const received = async () => (await api.order(order.id)).inbound_batches.map((b) => b.quantity);
  await button(page, '入库').tap();

  await test.step('with the network back at once, it ends as a plain success', async () => {
    await dropNextAnswer(page, 'inbound-batches/');
    await receive('1');
    await expectMessage(page, '产品类型入库批次添加成功');
    await expect(field(form, '批次号')).toHaveValue('门框入库002');
  });

  await test.step('while nobody can tell, no other receipt is taken', async () => {
    const letThrough = await holdBackOutcomes(page);
    await dropNextAnswer(page, 'inbound-batches/');
    await receive('3');
    await expectMessage(form, '还不知道是否已保存');
    await expect(form).not.toContainText('失败');
    await button(form, '关闭').tap();
    await button(page, '放弃').tap();
    await page.reload();
    await expectMessage(page, '还不知道是否已保存');
    await button(page, '入库').tap();
    await receive('3');
    await expectMessage(form, '要先查明上一次提交是否已保存');
    await letThrough();
  });

  await test.step('the saved batch is named, and must be acknowledged', async () => {
    await expectMessage(form, /已经保存：.*丢包花园.*门框入库002（3 樘）/);
    await expect(form).not.toContainText('修改没有保存');
    await button(form, '添加入库批次').tap();
    await expectMessage(form, '如果本次不是重复的');
    expect(await received()).toHaveLength(2);
    await button(form, '知道了').tap();
    await receive('5');
    await expect(row(form, '门框入库003')).toContainText('5 樘');
  });

  await test.step('a request that is still on its way is stopped', async () => {
    const delayed = page.waitForRequest('**/inbound-batches/');
    await page.route('**/inbound-batches/', () => undefined, { times: 1 });
    await receive('2');
    const request = await delayed;
    await page.reload();
    await expectMessage(page, '没有保存：添加产品类型入库批次失败');
    const late = await page.request.post(request.url(), {
      headers: request.headers(),
      data: request.postData(),
    });
    expect(late.status()).toBe(409);
    expect((await received()).sort()).toEqual([1, 3, 5]);
  });
});

test('a new order that is corrected after a lost answer leads to the saved one', async ({
  api,
  signIn,
}) => {
  const page = await signIn('order_clerk', '/orders/new');
  await field(page, '项目名称').fill('重单雅苑');
  await page.getByRole('radio', { name: '工程订单' }).check();
  await field(page, '门框数量').fill('12');
  await fileField(page, '普通下料单').setInputFiles(await workbook());
  const letThrough = await holdBackOutcomes(page);
  await dropNextAnswer(page, 'orders/new/');
  await button(page, '提交订单').click();
  await expectMessage(page, '还不知道是否已保存');

  await field(page, '门框数量').fill('21');
  await Promise.all([page.waitForRequest('**/settle/'), button(page, '提交订单').click()]);
  await letThrough();
  await expect(section(page, '基本信息')).toContainText(/重单雅苑.*12 樘/);
  await expectMessage(page, /已经保存：FD.*重单雅苑.*此后在表单里的修改没有保存/);
  expect((await api.call('admin', 'GET', 'orders/paginated/?q=重单雅苑')).count).toBe(1);
});

test('a role whose answers are lost is created, edited and deleted once', async ({ signIn }) => {
  const page = await signIn('admin', '/admin/roles');
  await button(page, '创建角色').click();
  await field(page, '角色名称').fill('夜班主管');
  await page.getByRole('checkbox', { name: '出库审批' }).check();
  await dropNextAnswer(page, 'resources/roles');
  await button(page, '创建').click();
  await expectMessage(page, '角色创建成功');

  await button(row(page, '夜班主管'), '编辑').click();
  await field(page, '角色名称').fill('白班主管');
  const letThrough = await holdBackOutcomes(page);
  await dropNextAnswer(page, 'resources/roles/*');
  await button(page, '保存').click();
  await expectMessage(page, '还不知道是否已保存');
  await Promise.all([page.waitForRequest('**/settle/'), button(page, '保存').click()]);
  await letThrough();
  await expectMessage(page, /已经保存：修改角色[^。]*。知道了/);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await button(page, '知道了').click();

  await button(row(page, '白班主管'), '删除').click();
  await dropNextAnswer(page, 'resources/roles/*');
  await button(page, '确认删除').click();
  await expectMessage(page, '角色删除成功');
  await expect(row(page, '白班主管')).toHaveCount(0);
});

test('a suggested number that moves on by itself is no edit that was lost', async ({
  api,
  signIn,
}) => {
  const order = await api.createOrder('原样重试', { status: 'in_production' });
  const page = await signIn('warehouse_clerk', `/orders/${order.id}`);
  await button(page, '入库').click();
  const form = dialog(page, '分批入库');
  const letThrough = await holdBackOutcomes(page);
  await dropNextAnswer(page, 'inbound-batches/');
  await field(form, '入库数量').fill('3');
  await button(form, '添加入库批次').click();
  await expect(field(form, '批次号')).toHaveValue('门框入库002');
  await Promise.all([page.waitForRequest('**/settle/'), button(form, '添加入库批次').click()]);
  await letThrough();
  await expectMessage(form, /已经保存：.*门框入库001（3 樘）。打开订单/);
  expect((await api.order(order.id)).inbound_batches).toHaveLength(1);
});
