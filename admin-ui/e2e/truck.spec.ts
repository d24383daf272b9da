import { expect, PHONE, test } from './support/fixtures';
import { dropNextAnswer, holdBackOutcomes } from './support/network';
import { hasPoppler, printOut } from './support/paper';
import { button, dialog, expectMessage, field, row } from './support/screen';
import { expectSound } from './support/soundness';
import { Taps } from './support/taps';

const VEHICLE = '浙B·7K219 老周';
const PRINT = '打印装车单和送货单';
const STAMP = '未经审批不得发货';

test.skip(!hasPoppler, 'Needs pdftoppm, from poppler-utils');

const LINES = [
  { mark: 'M1', width: 900, height: 2100, quantity: 2 },
  { mark: 'M2', width: 1200, height: 2100, quantity: 1 },
].map((line) => ({ ...line, product_type_names: ['door_frame', 'door_leaf'] }));

/** A dealer's three doors, all in the warehouse. */
async function stocked(api, customer, byLine = false) {
  const items = { door_frame: 3, door_leaf: 3 };
  const order = await api.createOrder(`${customer}的门`, {
    status: 'in_production',
    customer,
    delivery_address: `建材市场${customer}门市`,
    amount: '8642',
    ...(byLine ? { order_items: undefined, doors: LINES } : { items }),
  });
  await api.receive(order, items);
  return order;
}

const link = (scope, name) => scope.getByRole('link', { name });
const tickBox = (page, order) => page.getByRole('checkbox', { name: `选择 ${order.order_number}` });
const entry = (form, order) => form.getByRole('listitem').filter({ hasText: order.order_number });

/** Follows a print button, and reads the paper once the page has asked the browser to print. */
async function printBy(page, press, name) {
  await page.evaluate(() => void (window.print = () => (window.hasPrinted = true)));
  await press(link(page, PRINT));
  await page.waitForFunction(() => window.hasPrinted);
  return (await printOut(page, test.info().outputPath(`${name}.pdf`))).pages;
}

test('five dealers go on one truck in at most 22 taps', async ({ api, signIn }) => {
  const dealers = ['宏达门业', '金盾门业', '永安五金', '顺发建材', '城南门市'];
  const orders = [];
  for (const [at, dealer] of dealers.entries()) orders.push(await stocked(api, dealer, at === 1));
  const taps = new Taps();

  const clerk = await signIn('order_clerk', '/dashboard');
  await taps.click(link(clerk, /^可申请出库/));
  for (const order of orders) await taps.click(tickBox(clerk, order));
  await taps.click(button(clerk, '装一车'));
  const truck = dialog(clerk, '装一车');
  await taps.fill(field(truck, '车辆'), VEHICLE);
  await taps.click(button(truck, '确认装车 5 个订单'));
  await expect(truck.getByRole('status')).toHaveText('已装车 5 个。');
  await taps.click(button(truck, '完成'));

  const finance = await signIn('finance', '/dashboard');
  await taps.click(link(finance, /^待审批的出库批次/));
  await taps.click(button(row(finance, VEHICLE), '选整车 5 批'));
  await taps.click(button(finance, '批量通过'));
  const approval = dialog(finance, '批量出库审批');
  await expect(entry(approval, orders[0])).toContainText(/8,642.*发货比收款多/);
  await taps.click(button(approval, '确认通过 5 个批次'));
  const [list, ...notes] = await printBy(finance, (control) => taps.click(control), 'truck');

  await taps.click(link(clerk.getByRole('navigation', { name: '主导航' }), '首页'));
  await taps.click(link(clerk, /^待确认出库完成/));
  // The demo has an order of its own that waits for this, which she leaves for later.
  await expect(clerk.getByText('共 6 条')).toBeVisible();
  await taps.click(clerk.getByRole('checkbox', { name: '选择本页全部订单' }));
  await taps.click(row(clerk, '云山小学').getByRole('checkbox'));
  await taps.click(button(clerk, '批量确认完成'));
  await taps.click(button(clerk, '确认完成 5 个订单'));
  await expectMessage(clerk, '已完成 5 个订单');
  expect(taps.count, String(taps)).toBeLessThanOrEqual(22);

  expect(list).toMatch(new RegExp(`装车单.*${dealers.join('.*')}.*合计：门框15樘、门扇15樘`));
  expect(notes).toHaveLength(5);
  for (const [at, order] of orders.entries()) {
    expect(dealers.filter((dealer) => notes[at].includes(dealer))).toEqual([dealers[at]]);
    expect(notes[at].match(/FD\d{8}-\d{3}/g)).toEqual([order.order_number, order.order_number]);
    expect(await api.order(order.id)).toMatchObject({
      outbound_completed: true,
      outbound_batches: [
        { quantity: 6, vehicle: VEHICLE, outbound_file_name: `出库单-${order.order_number}.xlsx` },
      ],
    });
  }
  expect([list, ...notes].join()).not.toMatch(/不得发货|8,?642|30樘/);
});

test('a short or held order fails alone, says why, and is stamped on paper', async ({
  api,
  signIn,
}) => {
  const fine = await stocked(api, '东方门业', true);
  const short = await stocked(api, '西湖门业');
  const held = await stocked(api, '北站门业');
  const clerk = await signIn('order_clerk', '/outbound?duty=requestOutbound', PHONE);
  for (const order of [fine, short, held]) await tickBox(clerk, order).tap();
  await button(clerk, '装一车').tap();
  const truck = dialog(clerk, '装一车');
  await button(entry(truck, fine), '修改数量').tap();
  await field(truck, 'M1 门扇').fill('3');
  await expect(entry(truck, fine)).toContainText('门扇：出库数量不能超过该产品类型的剩余数量 3 樘');
  await field(truck, 'M1 门扇').fill('0');
  await api.askToShip(short, { door_frame: 2 });
  await button(truck, '确认装车 3 个订单').tap();
  await expect(truck).toContainText('请填写车辆');
  await field(truck, '车辆').fill('浙C·00321');
  await button(truck, '确认装车 3 个订单').tap();
  await expect(truck.getByRole('status')).toHaveText('已装车 2 个，未装车 1 个。');
  await expect(entry(truck, short)).toContainText(
    '门框：出库数量不能超过该产品类型的剩余数量 1 樘',
  );
  await expectSound(clerk);
  await button(truck, '完成').tap();

  await api.call('finance', 'POST', `orders/${held.id}/hold/`, {
    scope: 'shipping',
    reason: '旧账未清',
  });
  const finance = await signIn('finance', '/admin/outbound-approval');
  await button(row(finance, '浙C·00321'), '选整车 2 批').click();
  await button(finance, '批量通过').click();
  const approval = dialog(finance, '批量出库审批');
  await expect(entry(approval, held)).toContainText(/旧账未清.*解除暂停后才能通过/);
  await button(entry(approval, fine), '查看出库单').click();
  const sheet = finance.getByRole('table', { name: '表格预览' });
  await expect(row(sheet, '合计')).toHaveText(/合计\s*3\s*1$/);
  await button(dialog(finance, '出库单'), '关闭').click();
  await button(approval, '确认通过 1 个批次').click();
  await expect(approval.getByRole('status')).toHaveText('已通过 1 个，未通过 1 个。');

  await button(clerk, '我的批次').tap();
  await button(clerk, '选本页同车 2 批').tap();
  const [list, ...notes] = await printBy(clerk, (control) => control.tap(), 'mixed');
  await expectSound(clerk);
  expect(list).toMatch(
    new RegExp(`有1批不得发货.*北站门业.*${STAMP}.*其中可发货：门框3樘、门扇1樘`),
  );
  expect(notes.map((text) => text.includes(STAMP))).toEqual([false, true]);
  expect([list, ...notes].join()).not.toContain('旧账');

  const admin = await signIn('admin', '/admin/outbound-approval');
  await tickBox(admin, held).click();
  await button(admin, '批量通过').click();
  await admin.getByRole('checkbox', { name: '暂停期间特批这一批' }).check();
  await expect(button(admin, '确认通过 0 个批次')).toBeDisabled();
  await field(admin, '特批的理由').fill('老板同意先发');
  await button(admin, '确认通过 1 个批次').click();
  await expect(link(dialog(admin, '批量出库审批'), PRINT)).toBeVisible();
  expect((await api.order(held.id)).outbound_batches).toMatchObject([
    { approval_status: 'approved', approval_notes: '老板同意先发' },
  ]);
});

test('a lost answer and a stale order load no door twice, and print with the rest', async ({
  api,
  signIn,
}) => {
  const lost = await stocked(api, '南山门业', true);
  const stale = await stocked(api, '河西门业');
  const clerk = await signIn('order_clerk', '/outbound?duty=requestOutbound');
  for (const order of [lost, stale]) await tickBox(clerk, order).click();
  await button(clerk, '装一车').click();
  const truck = dialog(clerk, '装一车');
  await field(truck, '车辆').fill('浙D·55555');
  // Only a part is loaded, so the stock would allow the same batch again.
  await button(entry(truck, lost), '修改数量').click();
  for (const part of ['M1 门框', 'M1 门扇', 'M2 门扇']) await field(truck, part).fill('0');
  await field(truck, 'M2 门框').fill('0');
  await field(truck, 'M1 门框').fill('1');
  await api.call('admin', 'PUT', `orders/${stale.id}/amend/`, {
    delivery_address: '河西新仓库',
    reason: '客户搬家',
  });

  await dropNextAnswer(clerk, `orders/${lost.id}/outbound-batches/`);
  const release = await holdBackOutcomes(clerk);
  await button(truck, '确认装车 2 个订单').click();
  await expect(entry(truck, lost)).toContainText('结果待确认');
  await release();
  await expect(truck.getByRole('status')).toHaveText('已装车 1 个，未装车 1 个。');
  await button(truck, '确认装车 1 个订单').click();
  await expect(entry(truck, stale).first()).toContainText(/已被其他人更新.*客户搬家/);
  await button(truck, '已核对，继续').click();
  await button(truck, '确认装车 1 个订单').click();
  await expect(truck.getByRole('status')).toHaveText('已装车 2 个。');

  expect((await api.order(lost.id)).outbound_batches).toMatchObject([{ quantity: 1 }]);
  expect((await api.order(stale.id)).outbound_batches).toMatchObject([{ quantity: 6 }]);
  const [list] = await printBy(clerk, (control) => control.click(), 'lost');
  expect(list).toMatch(/南山门业.*河西新仓库/);
});
