import { expect, test } from './support/fixtures';
import { dialog, row, section } from './support/screen';

test("the home page counts today's work by type and opens it, with money only for money.view", async ({
  api,
  signIn,
}) => {
  const order = await api.createOrder('今日雅苑', { status: 'in_production', amount: '9000' });
  await api.receive(order, { door_frame: 7, door_leaf: 3 });
  await api.decide(await api.askToShip(order, { door_frame: 2 }), 'approved');

  const page = await signIn('admin', '/dashboard');
  const figure = (name, on = page) => section(on, '今日').getByRole('button', { name });
  await expect(figure('今日入库')).toContainText(/门扇 \d+ 樘.*门框 \d+ 樘/);
  await expect(figure('今日收款')).toContainText('¥');
  await figure('今日出库').click();
  await expect(row(dialog(page, '今日出库'), '今日雅苑')).toContainText('门框 2 樘');

  const reviewer = await signIn('reviewer', '/dashboard');
  await expect(figure('今日入库', reviewer)).toContainText('樘');
  await expect(figure('今日收款', reviewer)).toHaveCount(0);
});
