import { read, utils } from 'xlsx';
import { addDays } from '../../api/contract';
import { downloadFrom, workbook } from './support/files';
import { expect, PHONE, test } from './support/fixtures';
import {
  button,
  chooseAction,
  dialog,
  expectMessage,
  field,
  fileField,
  findInQueue,
  row,
  section,
} from './support/screen';
import { visit } from './support/visit';

const TYPED = { 客户: '=远洋置业', 送货地址: '望江路 9 号', 联系人: '周工', 备注: '先送门框' };
const dueDate = (page) => page.getByLabel('交货日期', { exact: true });

test('optional fields are shown, searched, exported and copied, and a day stays that day', async ({
  signIn,
}) => {
  const page = await signIn('order_clerk', '/orders/new', { timezoneId: 'America/La_Paz' });
  await field(page, '项目名称').fill('望江府');
  await page.getByRole('radio', { name: '工程订单' }).check();
  await field(page, '门框数量').fill('6');
  await fileField(page, '普通下料单').setInputFiles(await workbook());
  for (const [label, text] of Object.entries(TYPED))
    await field(page, label)
      .or(page.getByRole('combobox', { name: label, exact: true }))
      .fill(text);
  await dueDate(page).pressSequentially('08');
  await button(page, '提交订单').click();
  await expect(dueDate(page)).toHaveAccessibleDescription(/交货日期必须是有效日期/);
  await dueDate(page).fill('2026-08-02');
  await button(page, '提交订单').click();
  await button(dialog(page, '请核对'), '仍然提交').click();
  await expect(section(page, '产品类型明细')).toBeVisible();
  await expect(section(page, '订单概要').getByRole('link')).toHaveText('=远洋置业');
  await expect(section(page, '基本信息')).toContainText(
    /2026\/08\/02.*周工.*望江路 9 号.*先送门框/,
  );
  const original = page.url();

  await visit(page, '/orders?filter={"q":"望江路 9"}');
  await expect(row(page, '望江府')).toContainText(/=远洋置业.*2026\/08\/02/);
  const { buffer } = await downloadFrom(button(page, '导出 Excel'));
  expect(utils.sheet_to_json(read(buffer).Sheets['订单列表'], { raw: false })).toMatchObject([
    { ...TYPED, 交货日期: '2026-08-02' },
  ]);

  await visit(page, original);
  await chooseAction(page, '复制订单');
  await expect(field(page, '门框数量')).toHaveValue('6');
  await expect(dueDate(page)).toHaveValue('');
  await fileField(page, '普通下料单').setInputFiles(await workbook());
  await button(page, '提交订单').click();
  await expect(section(page, '产品类型明细')).toBeVisible();
  expect(page.url()).not.toBe(original);
  await expect(section(page, '订单概要')).toContainText('=远洋置业');
  await expect(section(page, '基本信息')).toContainText(/望江府.*工程订单.*先送门框/);
});

test('resubmitting with a new file can clear the due date', async ({ api, signIn }) => {
  const { id } = await api.createOrder('改期苑', { due_date: '2026-08-02', customer: '甲方' });
  await api.call('admin', 'PUT', `orders/${id}/review/`, {
    status: 'technically_rejected',
    technical_review_notes: '交期待定',
  });
  const page = await signIn('order_clerk', `/orders/${id}/edit`, PHONE);
  await expect(dueDate(page)).toHaveValue('2026-08-02');
  await dueDate(page).fill('');
  await fileField(page, '普通下料单').setInputFiles(await workbook());
  await button(page, '重新提交订单').tap();
  await expectMessage(page, '订单已成功重新提交！');
  expect(await api.order(id)).toMatchObject({ due_date: null, customer: '甲方' });
});

test('late and imported orders are marked, and the due filter can be saved', async ({
  api,
  signIn,
}) => {
  const today = new Date().toLocaleDateString('sv', { timeZone: 'Asia/Shanghai' });
  const late = await api.createOrder('交期甲', { due_date: addDays(today, -1) });
  await api.createOrder('交期乙', { due_date: addDays(today, 3) });
  const line = { product_type_name: 'door_frame', quantity: 1, due_date: addDays(today, 30) };
  await api.call('admin', 'POST', 'orders/import/', {
    rows: [{ ...line, legacy_number: 'JQ-1', project_name: '交期丙', ordered_by: '王丽' }],
  });

  const page = await signIn('technician', '/orders?filter={"q":"交期"}');
  await expect(row(page, '交期甲')).toContainText('已逾期');
  await expect(row(page, '交期乙')).toContainText('即将到期');
  await expect(row(page, '交期丙')).toContainText('导入');
  await expect(row(page, '交期丙')).not.toContainText(/已逾期|即将到期/);

  await button(page, '高级搜索').click();
  await page.getByRole('combobox', { name: '交期', exact: true }).selectOption('overdue');
  await expect(page.getByText('共 1 条')).toBeVisible();
  await button(page, '常用搜索').click();
  await button(page, '保存当前搜索').click();
  await button(page, '清除筛选').click();
  await expect(page.getByText('共 1 条')).toBeHidden();
  await button(page, '常用搜索').click();
  await dialog(page, '常用搜索').getByText('搜索：交期，已逾期').click();
  await expect(page.getByRole('link', { name: 'FD' })).toHaveText([late.order_number]);

  await visit(page, '/admin/orders/review');
  await expect(await findInQueue(page, '交期甲')).toContainText('已逾期');
  await visit(page, `/orders/${late.id}`);
  await expect(page.getByRole('heading', { level: 1 }).locator('..')).toContainText('已逾期');
});
