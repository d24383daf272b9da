import { encode } from 'iconv-lite';
import { read, utils, write } from 'xlsx';
import { downloadFrom } from './support/files';
import { expect, test } from './support/fixtures';
import { dropNextAnswer } from './support/network';
import { button, dialog, expectMessage, openFromMenu, row, section } from './support/screen';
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
  utils.sheet_add_aoa(book.Sheets['订单'], rows, { origin: -1 });
  if (comment) book.Sheets['订单'].A1.c = [{ a: '王丽', t: comment }];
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
  await expectMessage(page, '表头下面没有内容');

  await choose(FRAMES, LEAVES.with(9, 7));
  await expectMessage(page, '有 1 处问题');
  await expect(row(page.getByRole('table', { name: '问题' }), '第 4 行')).toHaveText(
    /J 列 已出库数量.*7.*已出库数量不能大于已入库数量/,
  );
  await expect(page.getByRole('button', { name: /^导入 / })).toHaveCount(0);
  await expectSound(page);

  await choose(FRAMES, LEAVES);
  await expect(row(page, '00781')).toContainText(/待导入.*门框 20 \/ 20 \/ 20/);
  expect(await search('00781')).toEqual([]);
  await button(page, '导入 1 个订单').click();
  await expectMessage(page, '已导入 1 个订单');
  const [order] = await search('00781');
  await expect(row(page, '00781').getByRole('link')).toHaveText(order.order_number);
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
  await expectMessage(page, '此前已全部导入');
  await expect(page.getByRole('button', { name: /^导入 / })).toHaveCount(0);

  const header = '原订单号,项目名称,下单人,产品类型,订单数量,已入库数量,已出库数量';
  const buffer = encode(`${header}\n00781,旧厂房改造,王丽,门框,25,20,20`, 'gbk');
  await page.getByLabel('导入文件').setInputFiles({ name: '改.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByRole('table', { name: '不一致的内容' })).toContainText(/订单数量25\s*20/);

  await page
    .getByLabel('导入文件')
    .setInputFiles(filledIn(template, [FRAMES, LEAVES, OTHER], '作废的已删'));
  await expect(row(section(page, '核对并导入').getByRole('tabpanel'), '00782')).toContainText(
    '待导入',
  );
  await expect(row(page, '00781')).toContainText('已有');
  await expectSound(page);
  await expectMessage(page, 'A1 批注：作废的已删');
  await expect(button(page, '导入 1 个订单')).toBeDisabled();
  await page.getByRole('checkbox', { name: /已核对以上/ }).check();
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
  const progress = { phase: 'orders', done: 1200, total: 2000 };
  await page.route('**/api/import/progress/', (route) => route.fulfill({ json: { progress } }));
  const held = new Promise((resolve) => void page.route('**/api/orders/import/', resolve));
  await button(page, '导入 1 个订单').click();
  const route = await held;
  await page.clock.fastForward('02:00');
  await expect(
    page.getByText(/正在导入，已用 1\d\d 秒：存入订单和门窗明细 1,200 \/ 2,000/),
  ).toBeVisible();
  await route.continue();
  await expectMessage(page, '已导入 1 个订单');
});

const list = (...lines) => ({
  name: '名单.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from(`\ufeff${lines.join('\n')}`),
});

test('lists come one at a time, and first passwords outlast the next file', async ({ signIn }) => {
  const page = await signIn('admin', '/admin/import');
  const choose = (...lines) => page.getByLabel('导入文件').setInputFiles(list(...lines));
  const slips = page.getByRole('list', { name: '登录条' }).getByRole('listitem');

  await choose('工号,姓名,岗位', 'G01,何小雨,业务员');
  await button(section(page, '请确认'), '销售员').click();
  await button(page, '导入 1 名员工').click();
  await expect(slips).toContainText(['何小雨']);

  await choose('客户名称,业务员,欠款（万元）', '旧账门业,何小雨,1.25', '远方建材,查无此人,0.3');
  await expect(row(page, 'Sheet1 第 3 行')).toContainText('B 列 业务员');
  await page.getByRole('button', { name: /不导入这些销售员.*查无此人/ }).click();
  await expect(row(page, '旧账门业')).toContainText(/何小雨.*12,500.00/);
  await button(page, '导入 2 个客户').click();
  await expect(row(page, '远方建材')).toContainText('已导入');

  await choose(
    '单号,客户,项目,下单人,产品,数量,入库,出库,合同金额,已收款',
    '旧-9,旧账门业,东站,王丽,门框,10,0,0,9000,1000',
  );
  await expectMessage(page, '旧账门业的期初欠款会与订单未收相加');
  await expect(row(page.getByRole('tabpanel'), '旧账门业')).toContainText(
    /12,500.00\s*8,000.00\s*20,500.00/,
  );
  await expect(button(page, '导入 1 个订单')).toBeDisabled();

  await choose('姓名,岗位,手机', '何小雨,销售员,13805710002');
  await expectMessage(page, '何小雨（已有账号 G01）会再开一个账号');
  await expect(button(page, '导入 1 名员工')).toBeDisabled();

  await openFromMenu(page, '用户管理');
  await button(dialog(page, '登录条都打印好了吗？'), '留在本页').click();
  await expect(slips).toHaveCount(1);

  await choose('工号,姓名,岗位', 'G02,马小飞,技术员');
  await expect(button(page, '导入 1 名员工')).toBeEnabled();
  await dropNextAnswer(page, 'orders/import/');
  await button(page, '导入 1 名员工').click();
  await expectMessage(page, '带初始密码的那次答复没有收到');
  await expect(button(page, '补打登录条')).toBeVisible();
});
