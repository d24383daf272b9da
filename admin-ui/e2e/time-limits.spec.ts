import { pdf } from './support/files';
import { expect, test } from './support/fixtures';
import { button, expectMessage, fileField } from './support/screen';

/** Opens the order's dialog on a clock that the test moves, with a server that never answers the route. */
async function openUnanswered(page, opener, route) {
  await page.clock.install();
  await page.reload();
  await button(page, opener).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.route(`**/${route}/`, () => undefined);
}

async function submit(page, label, route) {
  await page.clock.pauseAt(Date.now() + 3600_000);
  await Promise.all([page.waitForRequest(`**/${route}/`), button(page, label).click()]);
}

test('a call gives up after 10 seconds', async ({ api, signIn }) => {
  const order = await api.createOrder('超时一号', { status: 'ready_for_production' });
  const page = await signIn('warehouse_clerk', `/orders/${order.id}`);
  await openUnanswered(page, '开始生产', 'start-production');
  await submit(page, '确认', 'start-production');
  await page.clock.runFor(9_000);
  await expect(button(page, '关闭')).toBeDisabled();
  await page.clock.runFor(2_000);
  await expectMessage(page, '标记生产中失败（请求超时，请检查网络）');
});

test('an upload gives up only after 30 seconds without progress', async ({ api, signIn }) => {
  const order = await api.createOrder('超时二号', { status: 'order_placement_approved' });
  const page = await signIn('technician', `/orders/${order.id}`);
  await openUnanswered(page, '上传生产面单', 'upload-production-sheet');
  await fileField(page, '生产面单').setInputFiles(pdf('面单.pdf'));
  await submit(page, '确认上传', 'upload-production-sheet');
  await page.clock.runFor(29_000);
  await expect(button(page, '关闭')).toBeDisabled();
  await page.clock.runFor(2_000);
  await expectMessage(page, '上传生产面单失败（上传中断，请检查网络后重试）');
  await expect(page.getByRole('dialog')).toContainText('面单.pdf');
});
