import { confirmWith, expectEffect, partlyShipped } from './support/corrections';
import { expect, PHONE, test } from './support/fixtures';
import { openSection } from './support/order-page';
import { button, chooseAction, dialog, field, row, section } from './support/screen';
import { expectSound } from './support/soundness';

test('cancelling lists the write-off and asks for the order number', async ({ api, signIn }) => {
  const order = await api.createOrder('停工大厦', { status: 'in_production' });
  await api.receive(order, { door_frame: 7 });
  const waiting = await api.askToShip(order, { door_frame: 3 });
  const page = await signIn('admin', `/orders/${order.id}`, PHONE);
  await chooseAction(page, '取消订单');
  const form = dialog(page, '取消订单');
  await expectEffect(form, '门框', ['0', '10', '7']);
  await expect(form).toContainText(`同时撤回出库申请：${waiting.batch_number}`);
  await expect(button(form, '确认取消订单')).toBeDisabled();
  await field(form, '订单号').fill(order.order_number);
  await expectSound(page);
  await confirmWith(form, '项目停工', '确认取消订单');

  await expect(section(page, '下一步')).toContainText(
    /订单已取消.*原因：项目停工.*已核销库存：门框 7 樘/,
  );
  await expect(await openSection(page, '出库信息')).toContainText(/不再出库.*已撤回/);
  await expect(button(page, '红冲')).toHaveCount(0);
  await expectSound(page);
});

test('a rejected order still reads as rejected once its creator cancels it', async ({
  api,
  signIn,
}) => {
  const order = await api.createOrder('被拒小筑', { status: 'order_placement_pending' });
  await api.call('admin', 'PUT', `orders/${order.id}/order-placement-review/`, {
    status: 'order_placement_rejected',
    order_placement_review_notes: '定金未到',
  });
  const page = await signIn('order_clerk', `/orders/${order.id}`);
  await chooseAction(page, '取消订单');
  await field(page, '订单号').fill(order.order_number);
  await confirmWith(dialog(page, '取消订单'), '客户放弃', '确认取消订单');
  await expect(section(page, '下一步')).toContainText('原因：客户放弃');
  await expect(section(page, '技术审核信息')).toContainText('已通过');
  await expect(section(page, '下单审核信息')).toContainText('已拒绝');
});

test('closing short writes off the stock, and then a return too', async ({ api, signIn }) => {
  const { order } = await partlyShipped(api, '缩水华庭');
  const page = await signIn('admin', `/orders/${order.id}?tab=batches`);
  await chooseAction(page, '结案');
  const form = dialog(page, '提前结案');
  await expectEffect(form, '门框', ['6', '4', '4']);
  await expectEffect(form, '门扇', ['2', '8', '3']);
  await expect(button(form, '确认结案')).toBeDisabled();
  await field(form, '订单号').fill(order.order_number);
  await expectSound(page);
  await confirmWith(form, '二期取消', '确认结案');
  const ending = section(page, '下一步');
  await expect(ending).toContainText('不再交付：门框 4 樘、门扇 8 樘');
  await expect(ending).toContainText('已核销库存：门框 4 樘、门扇 3 樘');

  await button(page, '登记退货').click();
  const takingBack = dialog(page, '登记退货');
  await field(takingBack, '门框退货数量').fill('1');
  await expectEffect(takingBack, '门框', ['6 → 5', '4 → 5']);
  await confirmWith(takingBack, '多发一樘', '确认退货');
  await expect(ending).toContainText('已核销库存：门框 5 樘、门扇 3 樘');
  await expect(row(await openSection(page, '时间线'), '核销库存')).toHaveCount(2);
});

test('finance closes a confirmed order with no reason and no number', async ({ api, signIn }) => {
  const items = { door_frame: 2 };
  const order = await api.createOrder('圆满府', { status: 'in_production', items });
  await api.receive(order, items);
  await api.decide(await api.askToShip(order, items), 'approved');
  await api.call('order_clerk', 'POST', `orders/${order.id}/complete-outbound/`);
  const page = await signIn('finance', `/orders/${order.id}`);
  await chooseAction(page, '结案');
  await button(dialog(page, '结案'), '确认结案').click();
  await expect(section(page, '下一步')).toContainText('已结案');
  await expect(section(page, '下一步')).not.toContainText('核销');
});
