import { encode } from 'iconv-lite';
import { read, utils, write } from 'xlsx';
import { downloadFrom } from './support/files';
import { expect, test } from './support/fixtures';
import { button, expectMessage, openFromMenu, row } from './support/screen';
import { expectSound } from './support/soundness';

const FRAMES = [
  '00781',
  '旧厂房改造',
  '王丽',
  '工程订单',
  '',
  '2026年3月1日',
  '门框',
  '２０樘',
  20,
  20,
];
const LEAVES = ['00781', '', '', '', '', '', '门扇', 20, 6, 0];
const OTHER = ['00782', '旧仓库', '李强', '', '', '', '门扇', 4];

function filledIn(template, rows, comment?) {
  const book = read(template.buffer);
  utils.sheet_add_aoa(book.Sheets['在制订单'], rows, { origin: -1 });
  if (comment) book.Sheets['在制订单'].A1.c = [{ a: '王丽', t: comment }];
  const buffer = write(book, { type: 'buffer', bookType: 'xlsx' });
  return { name: template.name, mimeType: 'application/octet-stream', buffer };
}

test('a file with a problem is corrected, imported, and not imported twice', async ({
  api,
  signIn,
}) => {
  const search = (q) =>
    api.call('admin', 'GET', `resources/orders?filter=${JSON.stringify({ q })}`);
  const page = await signIn('admin');
  await openFromMenu(page, '导入订单');
  const template = await downloadFrom(button(page, '下载模板'));
  const choose = (...rows) => page.getByLabel('导入文件').setInputFiles(filledIn(template, rows));

  await choose();
  await expectMessage(page, '表头下面没有订单');

  await choose(FRAMES, LEAVES.with(9, 7));
  await expectMessage(page, '有 1 处问题');
  await expect(row(page.getByRole('table', { name: '问题' }), '第 5 行')).toHaveText(
    /J 列 已出库数量.*7.*已出库数量不能大于已入库数量/,
  );
  await expect(page.getByRole('button', { name: /^导入 / })).toHaveCount(0);
  await expectSound(page);

  await choose(FRAMES, LEAVES);
  await expect(row(page, '第 4 行')).toContainText('待导入');
  expect(await search('00781')).toEqual([]);
  await button(page, '导入 1 个订单').click();
  await expectMessage(page, '已导入 1 个订单');
  const [order] = await search('00781');
  await expect(row(page, '第 5 行').getByRole('link')).toHaveText(order.order_number);
  expect(order).toMatchObject({
    legacy_number: '00781',
    order_type: 'engineering',
    due_date: '2026-03-01',
    status: 'partial_inbound_outbound',
    total_quantity: 40,
    total_inbound_quantity: 26,
    total_outbound_quantity: 20,
  });

  await choose(FRAMES, LEAVES);
  await expectMessage(page, '这些订单全部此前已导入');
  await expect(page.getByRole('button', { name: /^导入 / })).toHaveCount(0);

  const header = '原订单号,项目名称,下单人,产品类型,订单数量,已入库数量,已出库数量';
  const buffer = encode(`${header}\n00781,旧厂房改造,王丽,门框,25,20,20`, 'gbk');
  await page.getByLabel('导入文件').setInputFiles({ name: '改.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByRole('table', { name: '不一致的内容' })).toContainText(/订单数量25\s*20/);
  await expect(row(page.getByRole('table', { name: '导入预览' }), '第 2 行')).toContainText(
    '与已存的不一致',
  );

  await page
    .getByLabel('导入文件')
    .setInputFiles(filledIn(template, [FRAMES, LEAVES, OTHER], '作废的已删'));
  await expect(row(page, '第 6 行')).toContainText('待导入');
  await expect(row(page, '第 4 行')).toContainText('此前已导入');
  await expectSound(page);
  await expectMessage(page, 'A1 批注：作废的已删');
  await expect(button(page, '导入 1 个订单')).toBeDisabled();
  await page.getByRole('checkbox', { name: /已核对以上标记/ }).check();
  await button(page, '导入 1 个订单').click();
  await expectMessage(page, '已导入 1 个订单，跳过此前已导入的 1 个');
  expect(await search('0078')).toContainEqual(expect.objectContaining({ legacy_number: '00782' }));
  expect(await search('00781')).toHaveLength(1);
});

test('an import may outlast the usual timeout, and shows that it is working', async ({
  signIn,
}) => {
  const page = await signIn('admin', '/admin/import');
  const template = await downloadFrom(button(page, '下载模板'));
  await page.getByLabel('导入文件').setInputFiles(filledIn(template, [OTHER.with(0, '慢-1')]));
  await expect(button(page, '导入 1 个订单')).toBeVisible();

  await page.clock.install();
  const held = new Promise((resolve) => void page.route('**/api/orders/import/', resolve));
  await button(page, '导入 1 个订单').click();
  const route = await held;
  await page.clock.fastForward('02:00');
  await expect(page.getByText(/正在导入，已用 1\d\d 秒/)).toBeVisible();
  await route.continue();
  await expectMessage(page, '已导入 1 个订单');
});
