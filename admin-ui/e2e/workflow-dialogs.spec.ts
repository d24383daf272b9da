import { photo } from './support/files';
import { expect, PHONE, test } from './support/fixtures';
import { openSection } from './support/order-page';
import { button } from './support/screen';
import { expectNoOverflow, expectSound } from './support/soundness';

const LONG_NAME = 'A'.repeat(60) + '很长的项目名称'.repeat(20);

/** Each order's page, with the buttons on it that open a dialog. */
async function scenes(api) {
  const at = (status) => api.createOrder(LONG_NAME, { status });
  const busy = await at('in_production');
  await api.receive(busy, { door_frame: 10, door_leaf: 5 });
  await api.decide(
    await api.askToShip(busy, { door_frame: 2, door_leaf: 1 }, photo()),
    'rejected',
    LONG_NAME,
  );
  await api.askToShip(busy, { door_frame: 2 }, photo());
  return [
    [await at('pending'), ['通过', '拒绝']],
    [await at('order_placement_approved'), ['上传生产面单']],
    [await at('ready_for_production'), ['开始生产']],
    [busy, ['入库', '分批出库', '出库审批', '通过', '重新提交', '查看出库单']],
  ];
}

test('every workflow dialog is sound and fits a phone, even with the longest names', async ({
  api,
  signIn,
}) => {
  test.slow();
  const page = await signIn('admin', '/', PHONE);
  for (const [order, openers] of await scenes(api)) {
    await page.goto(`/orders/${order.id}`);
    await expect(await openSection(page, '时间线')).toContainText('创建订单');
    await expectNoOverflow(page);
    if (openers.includes('查看出库单')) await openSection(page, '出库信息');
    for (const opener of openers) {
      await button(page, opener).first().tap();
      const dialog = page.getByRole('dialog');
      await expect(dialog).toBeVisible();
      await expectSound(page);
      const tooWide = await dialog.evaluate((frame) =>
        [...frame.querySelectorAll('div')]
          .filter((box) => box.getBoundingClientRect().right > frame.clientWidth)
          .map((box) => box.textContent),
      );
      expect(tooWide, opener).toEqual([]);
      await button(dialog, '关闭').tap();
    }
  }
});
