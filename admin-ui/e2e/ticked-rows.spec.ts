import { expect, PHONE, test } from './support/fixtures';
import { dropNextAnswer, holdBackOutcomes } from './support/network';
import { button, dialog, expectMessage, row } from './support/screen';
import { expectSound } from './support/soundness';

async function createOrders(api, names, status) {
  const orders = [];
  for (const name of names) orders.push(await api.createOrder(name, { status }));
  return orders;
}

async function tickAll(page, search, count) {
  await page.getByRole('searchbox').fill(search);
  await expect(page.getByText(`共 ${count} 条`)).toBeVisible();
  await page.getByRole('checkbox').last().check();
  await button(page, '全选本页').click();
}

const receiptsOf = async (api, order) =>
  (await api.order(order.id)).inbound_batches.map(({ quantity }) => quantity);

test('a held order and a stale one each fail alone, and say why', async ({ api, signIn }) => {
  const names = ['开工甲', '开工乙', '开工丙', '开工丁'];
  const orders = await createOrders(api, names, 'ready_for_production');
  const statuses = () => Promise.all(orders.map(async ({ id }) => (await api.order(id)).status));
  await api.call('admin', 'POST', `orders/${orders[0].id}/hold/`, {
    scope: 'all',
    reason: '等客户改图',
  });
  const page = await signIn('warehouse_clerk', '/warehouse', PHONE);
  await tickAll(page, '开工', 4);
  await button(page, '批量开始生产').tap();
  const form = dialog(page, '批量开始生产');
  await expect(row(form, '开工甲')).toContainText(/不能开始生产.*等客户改图/);
  await form.getByRole('checkbox', { name: /开工丁/ }).uncheck();
  await api.call('admin', 'PUT', `orders/${orders[1].id}/amend/`, {
    order_items: [{ product_type_name: 'door_frame', quantity: 12 }],
    reason: '客户加量',
  });

  await button(form, '确认开始生产 2 个订单').tap();
  await expect(form.getByRole('status')).toHaveText('已开始生产 1 个，未开始生产 2 个。');
  await expect(row(form, '开工乙').first()).toContainText(/已被其他人更新.*客户加量/);
  const [ready, started] = ['ready_for_production', 'in_production'];
  expect(await statuses()).toEqual([ready, ready, started, ready]);
  await expectSound(page);

  await button(form, '已核对，继续').tap();
  await expect(row(form, '开工乙')).toContainText('尚未确认的变更');
  await button(form, '确认开始生产 1 个订单').tap();
  await expect(form.getByRole('status')).toHaveText('已开始生产 2 个，未开始生产 1 个。');
  expect(await statuses()).toEqual([ready, started, started, ready]);
});

test('a lost answer pauses the run, and going on receives nothing twice', async ({
  api,
  signIn,
}) => {
  const orders = await createOrders(api, ['入完甲', '入完乙', '入完丙', '入完丁'], 'in_production');
  await api.receive(orders[0], { door_frame: 4 });
  await api.receive(orders[3], { door_frame: 10, door_leaf: 10 });
  const page = await signIn('warehouse_clerk', '/warehouse?tab=in-production');
  await page.getByRole('searchbox').fill('入完');
  await expect(page.getByText('共 4 条')).toBeVisible();
  for (const { order_number } of orders) {
    await page.getByRole('checkbox', { name: `选择 ${order_number}` }).check();
  }
  await button(page, '全部入库').click();
  const form = dialog(page, '全部入库');
  await expect(row(form, '入完甲')).toContainText('本次入库 门框 6 樘、门扇 10 樘');

  // The first request never arrives. The second is saved, and its answer never comes back.
  const route = (order) => `orders/${order.id}/inbound-batches/`;
  await page.route(`**/${route(orders[0])}`, (request) => request.abort(), { times: 1 });
  await dropNextAnswer(page, route(orders[1]));
  const release = await holdBackOutcomes(page);
  await button(form, '确认入库 4 个订单').click();
  await expect(row(form, '入完甲')).toContainText('结果待确认');
  await release();
  await expect(row(form, '入完甲')).toContainText('已查明没有保存');

  await holdBackOutcomes(page);
  await button(form, '确认入库 4 个订单').click();
  await expect(form.getByRole('status')).toHaveText('已入库 1 个，未入库 2 个，结果待确认 1 个。');
  await button(form, '确认入库 2 个订单').click();
  await expect(row(form, '入完丙')).toContainText('要先查明上一次提交是否已保存');
  await release();
  await expect(form.getByRole('status')).toHaveText('已入库 2 个，未入库 2 个。');

  await button(form, '确认入库 2 个订单').click();
  await expectMessage(page, '已入库 4 个订单');
  await expect(form).toBeHidden();
  const receipts = await Promise.all(orders.map((order) => receiptsOf(api, order)));
  expect(receipts.map((each) => each.toSorted((a, b) => a - b))).toEqual([
    [4, 16],
    [20],
    [20],
    [20],
  ]);
  for (const { id } of orders) expect((await api.order(id)).inbound_completed).toBe(true);
});

test('fifty ticked orders show their progress, and the run can be stopped', async ({
  api,
  signIn,
}) => {
  test.slow();
  const names = Array.from({ length: 50 }, (_, index) => `五十单${index}`);
  const orders = await createOrders(api, names, 'order_placement_approved');
  const page = await signIn('technician', '/production');
  await page.getByRole('searchbox').fill('五十单');
  for (const shown of ['1-20', '21-40', '41-50']) {
    if (shown !== '1-20') await button(page, '下一页').click();
    await expect(page.getByText(`第 ${shown} 条，共 50 条`)).toBeVisible();
    const tickPage = page.getByRole('checkbox', { name: '选择本页全部订单' });
    await expect(tickPage).not.toBeChecked();
    await tickPage.check();
  }
  await button(page, '批量技术下单').click();
  const form = dialog(page, '批量技术下单');

  let sent = 0;
  let letThrough;
  const gate = new Promise((resolve) => (letThrough = resolve));
  await page.route('**/upload-production-sheet/', async (route) => {
    if (++sent === 31) await gate;
    await route.continue();
  });
  await button(form, '确认下单 50 个订单').click();
  await expect(form.getByRole('status')).toHaveText('已处理 30 / 50');
  await expect(form.getByRole('progressbar', { name: '处理进度' })).toHaveAttribute(
    'aria-valuenow',
    '60',
  );
  await expect(row(form, '正在提交')).toBeInViewport();
  await button(form, '停止').click();
  letThrough();
  await expect(form.getByRole('status')).toHaveText('已下单 31 个，未下单 19 个。');

  // Both submissions fall within one turn of the event loop, before the button is disabled.
  await button(form, '确认下单 19 个订单').evaluate((submit) => {
    submit.click();
    submit.click();
  });
  await expectMessage(page, '已下单 50 个订单');
  expect(sent).toBe(50);
  expect(await api.order(orders[49].id)).toMatchObject({
    status: 'ready_for_production',
    production_sheet_name: '技术下料单.xlsx',
  });
});
