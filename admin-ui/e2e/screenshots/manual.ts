import { join } from 'node:path';
import { workbook } from '../support/files';
import { expect, PHONE, test } from '../support/fixtures';
import { openSection } from '../support/order-page';
import { pasteRows } from '../support/schedule';
import { button, dialog, field, fileField, openTab, row, section } from '../support/screen';
import { settle } from '../support/soundness';

const IMAGES = join(__dirname, '../../../docs/images');

const FRAMED = `
  [role=dialog] { border: 1px solid #b4bdc9; border-radius: 0 !important }
  .MuiBackdrop-root { background: #fff !important }
`;

/** Saves the page, or one part of it, once it has come to rest. */
async function save(name, page, part = page) {
  await page.mouse.move(0, 0);
  await settle(page);
  await part.screenshot({ path: join(IMAGES, `${name}.png`), style: FRAMED });
}

/** Opens the dialog behind the first such button. */
async function open(page, label, title = label) {
  await button(page, label).first().click();
  await expect(dialog(page, title)).toBeVisible();
  return dialog(page, title);
}

const TALL = { viewport: { width: 1280, height: 1080 } };

/** The demo's order with a door schedule, half delivered. */
const SCHEDULED = '枫林雅居一期';

async function pathOf(api, matches) {
  const { results } = await api.call('admin', 'GET', 'orders/paginated/?page_size=50');
  return `/orders/${results.find(matches).id}`;
}

const isScheduled = (order) => order.project_name === SCHEDULED;

const simpleRow = (page) => row(page, '部分入库').filter({ hasNotText: SCHEDULED }).first();

const DOOR_TABLE = [
  ['楼栋', '门编号', '宽', '高', '耐火等级', '开向', '樘数'],
  ['1号楼', 'FM甲1021', 1000, 2100, '甲级', '左开', 12],
  ['1号楼', 'FM乙1221', 1200, 2100, '乙级', '双开', 8],
  ['2号楼', 'FM丙0818', 800, 1800, '丙级', '右开', 24],
];

test('the order page', async ({ api, signIn }) => {
  const page = await signIn('warehouse_clerk', await pathOf(api, isScheduled), {
    viewport: { width: 1366, height: 830 },
  });
  await expect(await openSection(page, '门窗明细')).toContainText('1号楼');
  await save('order', page);
});

test('a comment', async ({ api, signIn }) => {
  const path = await pathOf(api, (order) => order.open_mentions.length > 0);
  const page = await signIn('order_clerk2', path, { viewport: { width: 960, height: 720 } });
  const mention = section(page, '待回复的留言');
  await expect(mention).toContainText('向内开');
  await save('comment', page, mention);
});

test('the order clerk', async ({ signIn }) => {
  const page = await signIn('order_clerk', '/dashboard');
  await expect(page.getByText('去处理').first()).toBeVisible();
  await save('home', page);

  await page.goto('/orders/new');
  await field(page, '项目名称').fill('滨江花园3号楼');
  await field(page, '门框数量').fill('48');
  await field(page, '门扇数量').fill('48');
  await fileField(page, '普通下料单').setInputFiles(await workbook());
  await save('new-order', page);

  await page.setViewportSize(TALL.viewport);
  const editor = await open(page, '录入门窗明细', '门窗明细');
  await pasteRows(field(editor, '粘贴表格'), DOOR_TABLE);
  await expect(button(editor, '读入')).toBeEnabled();
  await save('schedule', page, editor);

  page.on('dialog', (question) => question.accept());
  await page.goto('/outbound');
  await button(simpleRow(page), '分批出库').click();
  await save('outbound', page, dialog(page, '分批出库'));
});

test('the technician', async ({ signIn }) => {
  const page = await signIn('technician', '/admin/orders/review', TALL);
  const review = await open(page, '通过', '技术审核通过');
  await button(review, '预览').first().click();
  await expect(review.getByRole('table', { name: '表格预览' })).toBeVisible();
  await save('technical-review', page, review);
});

test('the warehouse clerk', async ({ signIn }) => {
  const page = await signIn('warehouse_clerk', '/warehouse', TALL);
  await openTab(page, '生产中');
  await button(simpleRow(page), '入库').click();
  const inbound = dialog(page, '分批入库');
  await save('inbound', page, inbound);

  await button(inbound, '红冲').click();
  await save('reversal', page, dialog(page, '红冲入库批次'));
});

test('finance', async ({ signIn }) => {
  const page = await signIn('finance', '/admin/outbound-approval', TALL);
  const approval = await open(page, '通过', '出库审批通过');
  await expect(approval).toContainText('已收款');
  await save('approval', page, approval);

  await page.goto('/reports/production-plan');
  await expect(row(page, '已逾期')).toBeVisible();
  await save('plan', page, page.getByRole('table', { name: '排产' }));
});

test('the admin', async ({ api, signIn }) => {
  const page = await signIn('admin', await pathOf(api, (order) => order.open_change_request));
  const decision = await open(page, '审批变更', '变更审批');
  await expect(section(decision, '变更内容')).toBeVisible();
  await save('change-request', page, decision);
});

test('a phone', async ({ api, signIn }) => {
  const page = await signIn('warehouse_clerk', await pathOf(api, isScheduled), PHONE);
  await expect(button(page, '入库')).toBeVisible();
  await save('phone', page);

  const inbound = await open(page, '入库', '分批入库');
  await button(inbound, '3号楼全部门扇').click();
  await inbound.getByRole('heading', { name: '按明细入库' }).scrollIntoViewIfNeeded();
  await save('line-picker', page);
});
