import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { confirmWith, partlyShipped } from './support/corrections';
import { downloadFrom } from './support/files';
import { expect, PHONE, test } from './support/fixtures';
import { makeOld } from './support/old-browser';
import { openSection } from './support/order-page';
import { button, dialog, expectMessage, field, row, section } from './support/screen';
import { DEMO_PASSWORD } from './support/site';
import { logIn, visit } from './support/visit';

const ASSETS = join(__dirname, '../../dist/admin-ui/assets');
const IPHONE_WECOM =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 15_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 wxwork/4.1.20 MicroMessenger/7.0.1';

test('without the newer features: sign-in, a return, a receipt, a preview and an export', async ({
  api,
  page,
}) => {
  const { order, batch } = await partlyShipped(api, '旧机名苑');
  await page.goto(`/orders/${order.id}`);
  const stripped = await makeOld(page);
  await logIn(page, 'admin', DEMO_PASSWORD);
  const shipment = row(await openSection(page, '出库信息'), batch.batch_number);
  await button(shipment, '登记退货').click();
  expect(
    await page.evaluate(() => [
      typeof structuredClone,
      typeof Object.groupBy,
      typeof AbortSignal.any,
    ]),
  ).toEqual(Array(3).fill('undefined'));
  await field(dialog(page, '登记退货'), '门框退货数量').fill('2');
  await confirmWith(dialog(page, '登记退货'), '运输磕碰', '确认退货');
  await expect(shipment).toContainText('部分退货');

  await button(await openSection(page, '技术下料单'), '预览').click();
  await expect(page.getByRole('table', { name: '表格预览' })).toContainText('门框');

  await button(section(page, '下一步'), '入库').click();
  const inbound = dialog(page, '分批入库');
  await field(inbound, '入库数量').fill('3');
  await button(inbound, '添加入库批次').click();
  await expect(row(inbound, '门扇 3 樘')).toBeVisible();
  await button(inbound, '关闭').first().click();

  await visit(page, '/orders');
  const { buffer } = await downloadFrom(button(page, '导出 Excel'));
  expect(buffer.toString('latin1', 0, 2)).toBe('PK');
  expect(stripped.workers).toBeGreaterThanOrEqual(2);
});

test('no built file, libraries included, has a look-behind or a style sheet that is too new', () => {
  const found = (ending, pattern) =>
    readdirSync(ASSETS)
      .filter((name) => name.endsWith(ending))
      .flatMap((name) => readFileSync(join(ASSETS, name), 'utf8').match(pattern) ?? []);
  expect(found('.js', /\(\?<[=!].{20}/g)).toEqual([]);
  expect(
    found('.css', /:(has|is|where)\(|\d[dsl]v[hw]|[{;](inset|aspect-ratio):|@container|@layer/g),
  ).toEqual([]);
});

test('a current browser loads no polyfills, and one that is too old is told what to use', async ({
  page,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto('/login');
  await expect(button(page, '登录')).toBeVisible();
  await expect(page.getByText('极速模式')).toBeHidden();
  expect(requests.join()).not.toContain('polyfills');

  await page.addInitScript(() => delete Element.prototype.replaceChildren);
  await page.reload();
  await expectMessage(page, /浏览器版本太旧.*极速模式.*Chrome.*iOS 15/s);
  await expect(button(page, '登录')).toHaveCount(0);
});

test('an export over plain HTTP says what to press', async ({ signIn }) => {
  const page = await signIn('finance', '/reports/stock-ledger', { overLan: true });
  await button(page, '导出 Excel').click();
  await expectMessage(page, /已导出.*点“保留”/s);
});

test('in WeCom on an iPhone, a PDF is drawn in the page and an export points to the browser', async ({
  api,
  signIn,
}) => {
  const order = await api.createOrder('手机雅苑', { status: 'in_production' });
  const page = await signIn('admin', `/orders/${order.id}`, { ...PHONE, userAgent: IPHONE_WECOM });
  const card = await openSection(page, '生产面单');
  await button(card, '预览').click();
  await expect(card.getByRole('img', { name: '生产面单.pdf 第 1 页' })).toBeVisible();
  await expect(page.locator('iframe')).toHaveCount(0);

  await visit(page, '/reports/stock-ledger');
  await button(page, '导出 Excel').click();
  await expectMessage(page, '在浏览器中打开');
});
