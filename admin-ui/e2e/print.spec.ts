import { orderWithDoors, scheduleOf } from './support/doors';
import { pdf } from './support/files';
import { expect, PHONE, test } from './support/fixtures';
import { hasPoppler, printOut } from './support/paper';
import { button, chooseAction, expectMessage, field } from './support/screen';
import { expectSound } from './support/soundness';
import { heading, logIn, visit } from './support/visit';
import { DEMO_PASSWORD } from './support/site';

const COMPANY = '恒安消防器材有限公司';
const STAMP = '未经审批不得发货';

test.skip(!hasPoppler, 'Needs pdftoppm, from poppler-utils');
test.use({ siteOptions: { settings: { DOORFLOW_COMPANY_NAME: COMPANY } } });

const DETAILS = {
  due_date: '2026-08-02',
  customer: '华东建设集团',
  delivery_address: '杭州市滨江区江陵路 88 号工地北侧卸货区',
  contact: '周工 13800000000',
  remarks: '内部：尾款未清',
};

async function print(page, title, name) {
  await expect(page.getByRole('article', { name: title })).toBeVisible();
  return printOut(page, test.info().outputPath(`${name}.pdf`));
}

test('the company’s page shows what the settings fix, and what it saves goes on paper', async ({
  api,
  signIn,
}) => {
  const page = await signIn('admin', '/admin/company');
  await expect(field(page, '公司名称')).toHaveValue(COMPANY);
  await expect(field(page, '公司名称')).not.toBeEditable();
  await field(page, '收款账户').fill('工商银行 6222 0000');
  await api.call('admin', 'PUT', 'company/', { phone: '0571-88886666' });
  await button(page, '保存').click();
  await button(page, '已核对，继续').click();
  await button(page, '保存').click();
  await expectMessage(page, '公司信息已保存');

  await visit(page, '/customers/1/statement');
  const paper = (await print(page, '对账单', 'statement')).pages.join('');
  for (const text of [COMPANY, '0571-88886666', '工商银行62220000']) expect(paper).toContain(text);
});

test('a job sheet is one A4 page, and its code opens the order after sign-in', async ({
  api,
  signIn,
  page: phone,
}) => {
  const order = await api.createOrder('江陵花园', { status: 'in_production', ...DETAILS });
  await api.receive(order, { door_frame: 4 });
  const page = await signIn('warehouse_clerk', `/orders/${order.id}`);
  await chooseAction(page, '打印派工单');
  const { size, code, pages } = await print(page, '派工单', 'job-sheet');
  await expectSound(page);

  expect([size, pages.length]).toEqual(['A4', 1]);
  for (const text of [COMPANY, order.order_number, '2026/08/02', '樘1046', '合计件20416', '质检']) {
    expect(pages[0]).toContain(text);
  }
  expect(pages[0]).not.toMatch(/Doorflow|二维码指向|不得生产/);

  await phone.goto(code);
  await logIn(phone, 'salesman', DEMO_PASSWORD);
  await expect(heading(phone, order.order_number)).toBeVisible();

  await visit(page, `/orders/${(await api.createOrder('未审小区')).id}/print`);
  await expect(page.getByText('本单不能作为生产依据')).toBeVisible();
});

test('a delivery note is stamped until its batch is approved', async ({ api, signIn, site }) => {
  const order = await api.createOrder('江陵花园', { status: 'in_production', ...DETAILS });
  await api.receive(order, { door_frame: 10, door_leaf: 10 });
  const batch = await api.askToShip(order, { door_frame: 6, door_leaf: 3 });
  const page = await signIn('order_clerk', `/outbound-batches/${batch.id}/print`, PHONE);
  const pending = await print(page, '送货单', 'pending-note');
  expect(pending.pages).toEqual([expect.stringContaining(STAMP)]);
  expect(pending.code).toBe(`${site.url}/orders/${order.id}`);
  await expectSound(page);

  await api.decide(batch, 'approved', '内部：先发一半');
  await expect(page.getByText('本单不能作为发货凭证')).toBeHidden();
  await expect(button(page, '打印')).toBeVisible();
  const { size, code, pages } = await print(page, '送货单', 'approved-note');
  expect([size, code, pages.length]).toEqual(['A4', pending.code, 1]);
  for (const text of [COMPANY, DETAILS.customer, batch.batch_number, '合计件9', '客户签收']) {
    expect(pages[0]).toContain(text);
  }
  expect(pages[0]).not.toMatch(/未经审批|内部/);
});

test('a long note repeats its headings and stamp, and ends with total and signatures', async ({
  api,
  signIn,
}) => {
  const items = {};
  for (let number = 101; number <= 148; number++) {
    const fields = { name: `fm${number}`, display_name: `甲级防火卷帘FM${number}` };
    items[(await api.call('admin', 'POST', 'resources/product-types', fields)).name] = 2;
  }
  const order = await api.createOrder('会展中心', { status: 'in_production', items });
  await api.receive(order, items);
  const batch = await api.askToShip(order, items);
  const page = await signIn('order_clerk', `/outbound-batches/${batch.id}/print`);
  const { pages } = await print(page, '送货单', 'long-note');

  expect(pages.length).toBeGreaterThan(1);
  for (const [index, text] of pages.entries()) {
    for (const repeated of [STAMP, '送货数量', order.order_number, `${index + 1}页`]) {
      expect(text).toContain(repeated);
    }
    expect(/合计件96.*客户签收/.test(text)).toBe(index === pages.length - 1);
  }
  expect(pages.join().match(/FM\d{3}樘2/g)).toHaveLength(48);
});

test("a long note's quantities fit a phone, and its signatures take some lines to their page", async ({
  api,
  signIn,
}) => {
  const order = await orderWithDoors(api, '长单花园', scheduleOf(64, 3));
  const { results } = await api.call('admin', 'GET', `orders/${order.id}/doors/?page_size=64`);
  const doors = results.map(({ id }) => ({
    door_id: id,
    product_type_name: 'door_frame',
    quantity: 15,
  }));
  const fields = { batch_number: '长单001', doors };
  await api.call('admin', 'POST', `orders/${order.id}/inbound-batches/`, fields);
  const { batch } = await api.call('admin', 'POST', `orders/${order.id}/outbound-batches/`, {
    ...fields,
    vehicle: '苏A12345',
    outbound_file: pdf('出库单.pdf'),
  });
  const page = await signIn('order_clerk', `/outbound-batches/${batch.id}/print`, PHONE);
  const quantity = page.getByRole('row', { name: /FM101/ }).getByRole('cell', { name: '门框 15' });
  await quantity.evaluate((cell) => scrollBy(0, cell.getBoundingClientRect().top - 300));
  await expect(quantity).toBeInViewport({ ratio: 1 });

  // The sheet is pushed down in steps, each shorter than its ending, until that moves to a new page.
  const counts = new Set();
  for (const push of [90, 120, 150, 180]) {
    await page.addStyleTag({ content: `.paper header { margin-top: ${push}mm; }` });
    const { pages } = await print(page, '送货单', 'long-door-note');
    expect(pages.at(-1)).toMatch(/FM163.*FM164.*合计960.*苏A12345.*客户签收/);
    counts.add(pages.length);
  }
  expect([...counts]).toEqual([3, 4]);
});
