import { read, utils } from 'xlsx';
import { downloadFrom } from './support/files';
import { expect, test } from './support/fixtures';
import { button, expectMessage } from './support/screen';

test.use({ siteOptions: { orders: 1250 } });

const listAt = (filter) => `/orders?filter=${encodeURIComponent(JSON.stringify(filter))}`;

/** Reads `2026-03-01 08:30`. */
const inFactoryZone = (instant) =>
  new Date(instant).toLocaleString('sv', { timeZone: 'Asia/Shanghai' }).slice(0, 16);

test('all 1,201 orders that match the filter are exported', async ({ api, signIn }) => {
  const newest = await api.createOrder('=1+1');
  const [oldest] = await api.call(
    'admin',
    'GET',
    'resources/orders?sort=["created_at","DESC"]&range=[1200,1200]',
  );
  const created_from = inFactoryZone(oldest.created_at).slice(0, 10);

  const page = await signIn('salesman', listAt({ created_from }));
  await expect(page.getByText('共有 1000+ 个订单')).toBeVisible();
  const saved = await downloadFrom(button(page, '导出 Excel'));
  await expectMessage(page, '已导出 1,201 个订单');
  expect(saved.name).toMatch(/^订单列表_\d{4}-\d\d-\d\d\.xlsx$/);

  const sheet = read(saved.buffer).Sheets['订单列表'];
  const rows = utils.sheet_to_json(sheet, { raw: false });
  expect(rows).toHaveLength(1201);
  expect(new Set(rows.map((row) => row['订单号'])).size).toBe(1201);
  expect(rows.at(-1)['订单号']).toBe(oldest.order_number);
  expect(rows[0]).toEqual({
    订单号: newest.order_number,
    项目名称: '=1+1',
    下单人: '王丽',
    产品类型数量: '门框 10 樘、门扇 10 樘',
    创建人: '王丽',
    状态: '待技术审核',
    提交日期: inFactoryZone(newest.created_at),
    总数量: '20',
  });
  expect([sheet.B2.t, sheet.B2.f, sheet.G2.t, sheet.J2.t]).toEqual(['s', undefined, 'n', 'n']);
});

test('a filter that matches nothing says so', async ({ signIn }) => {
  const page = await signIn('salesman', listAt({ q: '查无此项目' }));
  await button(page, '导出 Excel').click();
  await expectMessage(page, '没有数据可导出');
});
