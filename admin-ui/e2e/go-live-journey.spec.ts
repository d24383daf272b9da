import { read, utils, write } from 'xlsx';
import { downloadFrom } from './support/files';
import { expect, test } from './support/fixtures';
import { hasPoppler, printOut } from './support/paper';
import { button, dialog, field, openFromMenu, openTab, row, section } from './support/screen';
import { LAN_HOST } from './support/site';
import { expectSound } from './support/soundness';
import { Taps } from './support/taps';

test.use({ siteOptions: { empty: true } });

const times = (length, rowAt) => Array.from({ length }, (_, at) => rowAt(at));
const numbered = (word, at) => `${word}${String(at + 1).padStart(3, '0')}`;

/** 内勤 and 仓管 are not the names of roles, so the page asks about them. */
const TITLES = ['内勤', '财务部', '销售员', '技术员', '仓管'];
const staffAt = (at) => numbered('员工', at);

/** Every order has 10 frames and 10 leaves, of which the frames of building 1 are in stock. */
const FACTORY = {
  员工: times(40, (at) => [numbered('G', at), staffAt(at), TITLES[at % 5], 13800000000 + at]),
  客户: times(150, (at) => [
    numbered('客户', at),
    '周老板',
    '滨江路 18 号',
    staffAt(2),
    1000.5 + at,
  ]),
  订单: times(200, (at) => {
    const [number, customer] = [numbered('HT-', at), numbered('客户', at % 150)];
    const details = [numbered('工地', at), '周老板', '', customer, '2030-03-01'];
    return [
      [number, ...details, '门框', 10, 6, 0, '', '', '', staffAt((at % 8) * 5), 20000, 8000],
      [number, ...details.map(() => ''), '门扇', 10],
    ];
  }).flat(),
  门窗明细: times(200, (at) => [
    [numbered('HT-', at), '1号楼', 'FM甲1021', 1000, 2100, '甲级', '左开', 6, '', '', '', '', 6],
    [numbered('HT-', at), '2号楼', 'FM乙1221', 1200, 2100, '乙级', '右开', 4],
  ]).flat(),
};

function filledIn({ name, buffer }) {
  const book = read(buffer);
  for (const [sheet, rows] of Object.entries(FACTORY)) {
    utils.sheet_add_aoa(book.Sheets[sheet], rows, { origin: -1 });
  }
  const filled = write(book, { type: 'buffer', bookType: 'xlsx' });
  return { name, mimeType: 'application/octet-stream', buffer: filled };
}

const link = (scope, name) => scope.getByRole('link', { name, exact: true });

test('a factory of 40 staff, 150 customers and 200 orders moves in with 25 taps', async ({
  site,
  tabs,
  faults,
}) => {
  test.slow();
  /** Opens the site's address, signs in with a first password, and changes it. */
  async function arrive(taps, username, password) {
    const baseURL = site.url.replace('127.0.0.1', LAN_HOST);
    const page = await tabs.lend({ baseURL }, (fault) => faults.push(fault));
    await page.goto('/');
    await taps.click(link(page, '员工登录'));
    await taps.fill(field(page, '用户名'), username);
    await taps.fill(field(page, '密码'), password);
    await taps.click(button(page, '登录'));
    await taps.fill(field(page, '当前密码'), password);
    await taps.fill(field(page, '新密码'), 'a secret of my own');
    await taps.fill(field(page, '确认新密码'), 'a secret of my own');
    await taps.click(button(page, '修改密码'));
    return page;
  }

  const taps = new Taps();
  const admin = await arrive(taps, 'admin', site.firstPassword);
  await taps.click(link(admin, '填写公司信息'));
  await taps.fill(field(admin, '公司名称'), '永安防火门有限公司');
  await taps.fill(field(admin, '公司地址'), '城东工业园 6 号');
  await taps.fill(field(admin, '联系电话'), '0571-88886666');
  await taps.fill(field(admin, '收款账户'), '工商银行城东支行 1202 0000 0000');
  await taps.click(button(admin, '保存'));

  await taps.click(link(admin, '导入员工'));
  let template;
  await taps.other('download the template', async () => {
    template = await downloadFrom(button(admin, '下载模板'));
  });
  await taps.chooseFile(admin.getByLabel('导入文件'), filledIn(template));
  await taps.click(button(admin.getByRole('group', { name: /内勤/ }), '下单员'));
  await taps.click(button(admin.getByRole('group', { name: /仓管/ }), '生产管理员'));
  await expect(admin.getByRole('group', { name: '文件合计' })).toContainText(
    /400 行，2,000 樘.*¥161,250.00.*¥4,000,000.00.*¥1,600,000.00.*¥2,561,250.00/,
  );
  // The first customer has an opening balance and two orders: 1,000.50 + 2 × 12,000.
  await expect(row(admin, '客户001')).toContainText(/1,000.50\s*24,000.00\s*25,000.50/);
  await expectSound(admin);
  await taps.click(button(admin, '导入 40 名员工、150 个客户、200 个订单'));

  await admin.evaluate(() => (window.print = () => (window.hasPrinted = true)));
  await taps.click(button(admin, '打印登录条'));
  expect(await admin.evaluate(() => window.hasPrinted)).toBe(true);
  test.info().annotations.push({ type: 'taps', description: String(taps.count) });
  expect(taps.count, String(taps)).toBeLessThanOrEqual(25);

  const slips = section(admin, '员工登录条').getByRole('listitem');
  await expect(slips).toHaveCount(40);
  const passwordOf = (at) =>
    slips
      .filter({ hasText: staffAt(at) })
      .getByLabel('初始密码')
      .innerText();
  const [clerkPassword, financePassword] = [await passwordOf(0), await passwordOf(1)];
  if (hasPoppler) {
    const paper = (await printOut(admin, test.info().outputPath('slips.pdf'))).pages.join('');
    for (const text of [clerkPassword, staffAt(39), LAN_HOST]) expect(paper).toContain(text);
    expect(paper).not.toContain('客户001');
  }

  const clerk = await arrive(new Taps(), 'G001', clerkPassword);
  await openFromMenu(clerk, '我的订单');
  await clerk.getByPlaceholder('搜索订单号').fill('HT-001');
  await expect(clerk.getByText('共 1 条')).toBeVisible();
  await row(clerk, '工地001').getByRole('link').first().click();
  await button(clerk, '分批出库').click();
  await button(clerk, '1号楼全部门框').click();
  await button(clerk, '提交出库审批').click();
  await expect(row(dialog(clerk, '分批出库'), '出库001')).toContainText('待审批');

  const finance = await arrive(new Taps(), 'G002', financePassword);
  await button(section(finance, '我的待办'), '审批 工地001').click();
  await expect(finance.getByRole('dialog')).toContainText(/门框 6 樘.*FM甲1021/);
  await button(finance, '确认通过').click();
  await expect(finance.getByRole('dialog')).toHaveCount(0);
  await openFromMenu(finance, '报表');
  await openTab(finance, '应收款');
  await finance.getByPlaceholder('搜索客户').fill('客户001');
  await link(row(finance, '客户001'), '对账单').click();
  await expect(finance.getByRole('article', { name: '对账单' })).toContainText(
    /永安防火门有限公司.*期初.*25,000.50/,
  );
  await tabs.takeBackAll();
});
