import { expect, test } from './support/fixtures';
import { button, dialog, field, row } from './support/screen';

/** Types pinyin through Chromium's own input-method interface, leaving the word unfinished. */
async function compose(input, pinyin) {
  await input.focus();
  const session = await input.page().context().newCDPSession(input.page());
  const end = pinyin.length;
  await session.send('Input.imeSetComposition', {
    text: pinyin,
    selectionStart: end,
    selectionEnd: end,
  });
  return { choose: (text) => session.send('Input.insertText', { text }) };
}

test('Enter and Escape belong to the input method while it is composing', async ({
  api,
  signIn,
}) => {
  const order = await api.createOrder('输入法入库', { status: 'in_production' });
  const page = await signIn('warehouse_clerk', `/orders/${order.id}`);
  await button(page, '入库').click();
  const form = dialog(page, '分批入库');
  await field(form, '入库数量').fill('3');
  await field(form, '批次号').fill('第一批');

  const word = await compose(field(form, '批次号'), 'menkuang');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await word.choose('门框');
  await expect(field(form, '批次号')).toHaveValue('第一批门框');

  await page.keyboard.press('Enter');
  await expect(row(form, '第一批门框')).toBeVisible();
  const { inbound_batches } = await api.order(order.id);
  expect(inbound_batches.map((batch) => batch.batch_number)).toEqual(['第一批门框']);
});

test('a queue is not searched or cleared for an unfinished word', async ({ api, signIn }) => {
  await api.createOrder('拼音大厦');
  const page = await signIn('technician', '/admin/orders/review');
  await page.clock.install();
  await page.reload();
  await expect(row(page, '拼音大厦')).toBeVisible();
  const searched = new Set();
  page.on('request', (request) => searched.add(new URL(request.url()).searchParams.get('q')));

  const word = await compose(page.getByRole('searchbox'), 'pinyin');
  await page.clock.runFor(2000);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('searchbox')).toHaveValue('pinyin');
  await word.choose('拼音');

  await expect(page.getByText('共 1 条')).toBeVisible();
  expect([...searched].filter(Boolean)).toEqual(['拼音']);
});

test('two scans stay two labels when the input method takes each Enter', async ({
  api,
  signIn,
}) => {
  const order = await api.createOrder('输入法扫码', { status: 'in_production' });
  await api.receive(order, { door_frame: 5 });
  await api.askToShip(order, { door_frame: 5 });
  const page = await signIn('order_clerk', `/orders/${order.id}?tab=batches`);
  await button(page, '车辆和标志').click();
  const form = dialog(page, '车辆和标志');
  async function scan(...codes) {
    for (const code of codes) {
      const letters = await compose(field(form, '身份标志号'), code);
      await page.keyboard.press('Enter');
      await letters.choose(code);
    }
  }
  await scan('YF000801', 'YF000905');
  await form.getByLabel('连号只扫首尾两张').check();
  await scan('YF001001', 'YF001003');
  await expect(field(form, '身份标志号')).toHaveValue('YF000801\nYF000905\nYF001001 ~ YF001003\n');
  await button(form, '保存').click();
  await expect(page.getByText('YF000801、YF000905、YF001001 ~ YF001003（共 5 张）')).toBeVisible();
});
