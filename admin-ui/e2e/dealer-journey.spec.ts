import { read, utils } from 'xlsx';
import { downloadFrom, pastePicture, workbook } from './support/files';
import { expect, test } from './support/fixtures';
import {
  button,
  chooseAction,
  dialog,
  expectMessage,
  field,
  fileField,
  row,
  section,
} from './support/screen';
import { Taps } from './support/taps';

const DEALER = '宏达门业';

const today = () =>
  new Date().toLocaleDateString('zh-CN', {
    month: 'long',
    day: 'numeric',
    timeZone: 'Asia/Shanghai',
  });

const todos = (page, kind) =>
  section(page, '我的待办').getByRole('group', { name: kind, exact: true });

const tick = (scope, name) => scope.getByRole('checkbox', { name });

test('a dealer’s three doors go from a pasted photo to confirmed outbound in 32 taps', async ({
  api,
  signIn,
}) => {
  test.slow();
  const taps = new Taps();
  const project = `${DEALER} ${today()}`;

  const fromHome = (page, kind, verb) =>
    taps.click(button(todos(page, kind), `${verb} ${project}`));
  // The home page names only those that have waited longest, and the demo has more of these.
  const fromQueue = async (page, kind, action) => {
    await taps.click(todos(page, kind).getByRole('link', { name: '去处理' }));
    await taps.click(button(row(page, project), action));
  };
  const confirm = async (page, label, message) => {
    await taps.click(button(page.getByRole('dialog'), label));
    await expectMessage(page, message);
    await expect(page.getByRole('dialog')).toHaveCount(0);
  };
  const goHome = (page) =>
    taps.click(
      page.getByRole('navigation', { name: '主导航' }).getByRole('link', { name: '首页' }),
    );

  const clerk = await signIn('order_clerk', '/', { overLan: true });
  await taps.click(section(clerk, '快捷操作').getByRole('link', { name: '创建订单' }));
  await taps.fill(clerk.getByRole('combobox', { name: '客户' }), '宏达');
  await taps.click(clerk.getByRole('option', { name: DEALER }));
  await expect(field(clerk, '项目名称')).toHaveValue(project);
  await taps.fill(field(clerk, '框加扇数量'), '3');
  await taps.other('paste the photo', () => pastePicture(field(clerk, '框加扇数量')));
  await taps.click(button(clerk, '与普通下料单用同一份'));
  await taps.click(button(clerk, '提交订单'));
  await expect(clerk).toHaveURL(/\/orders\/\d+/);
  const [id] = /\d+$/.exec(new URL(clerk.url()).pathname);

  const technician = await signIn('technician');
  await fromHome(technician, '待技术审核', '审核');
  await expect(dialog(technician, '技术审核').getByRole('img', { name: '截图.png' })).toBeVisible();
  await taps.chooseFile(fileField(technician, '技术下料单'), await workbook('技术下料单.xlsx'));
  await confirm(technician, '确认通过', '技术审核通过');

  const admin = await signIn('admin');
  await fromHome(admin, '待下单审核', '审核');
  await confirm(admin, '确认通过', '下单审核通过');

  await fromHome(technician, '待上传生产面单', '上传');
  await taps.click(tick(technician, '沿用技术下料单'));
  await confirm(technician, '确认上传', '订单已转为待生产');

  const warehouse = await signIn('warehouse_clerk');
  await fromHome(warehouse, '待开始生产', '开始');
  await confirm(warehouse, '确认', '标记生产中成功');
  await fromQueue(warehouse, '待入库', '入库');
  await confirm(warehouse, '全部入库', '已全部入库');

  await goHome(clerk);
  await fromQueue(clerk, '可申请出库', '分批出库');
  await confirm(clerk, '全部出库', '出库批次已提交');

  const finance = await signIn('finance');
  await fromHome(finance, '待审批的出库批次', '审批');
  await confirm(finance, '确认通过', '审批通过');

  await goHome(clerk);
  await fromHome(clerk, '待确认出库完成', '确认');
  await confirm(clerk, '确认', '订单出库已确认完成！');

  expect(await api.call('admin', 'GET', `orders/${id}/`)).toMatchObject({
    customer: DEALER,
    contact: '周老板',
    order_file_name: '截图.png',
    sales_file_name: '截图.png',
    production_sheet_name: '技术下料单.xlsx',
    total_outbound_quantity: 3,
    inbound_completed_by: { username: 'warehouse_clerk' },
    outbound_completed_by: { username: 'order_clerk' },
  });
  test.info().annotations.push({ type: 'taps', description: String(taps.count) });
  expect(taps.count, String(taps)).toBeLessThanOrEqual(32);
});

test('typed sizes write both files as they stand when the order is sent', async ({ signIn }) => {
  const clerk = await signIn('order_clerk', '/orders/new');
  await clerk.getByRole('combobox', { name: '客户' }).fill('顺发建材');
  await button(clerk, '录入门窗明细').click();
  const editor = dialog(clerk, '门窗明细');
  await button(editor, '手工录入').click();
  await field(editor, '第 1 行宽').fill('900');
  await field(editor, '第 1 行樘数').fill('2');
  await button(editor, '确定').click();
  await expectMessage(editor, '第 1 行：请填写门编号，或者宽和高');
  await field(editor, '第 1 行高').fill('2100');
  await button(editor, '确定').click();
  await tick(clerk, '按门窗明细生成下料单和销售单').check();
  await button(clerk, '修改门窗明细').click();
  await field(editor, '第 1 行樘数').fill('3');
  await button(editor, '确定').click();
  await field(clerk, '联系人').fill('吴老板');
  await button(clerk, '提交订单').click();
  await expectMessage(clerk, '订单创建成功！');

  const project = `顺发建材 ${today()}`;
  const technician = await signIn('technician');
  await button(todos(technician, '待技术审核'), `审核 ${project}`).click();
  const review = dialog(technician, '技术审核');
  const sheetAt = async (place) => {
    const { buffer } = await downloadFrom(review.getByRole('link', { name: '下载' }).nth(place));
    return utils.sheet_to_csv(Object.values(read(buffer).Sheets)[0]);
  };
  const [cutting, sales] = [await sheetAt(0), await sheetAt(1)];
  expect(cutting).toContain(`${project} 普通下料单`);
  expect(sales).toContain('联系人：吴老板');
  for (const sheet of [cutting, sales])
    expect(sheet).toContain('宽×高,樘数,部件\n900×2100,3,门扇、门框\n合计,3');

  await tick(review, '沿用普通下料单').check();
  await button(review, '确认通过').click();
  await expectMessage(technician, '技术审核通过');
});

test('written files follow the lines when an order is resubmitted or changed', async ({
  api,
  signIn,
}) => {
  const { id } = await api.createOrder('改尺寸', {
    order_type: 'customer',
    order_items: undefined,
    doors: [{ width: 900, height: 2100, quantity: 2, product_type_names: ['door_leaf'] }],
    order_file: await workbook('普通下料单（按明细生成）.xlsx'),
    sales_file: await workbook('报价.xlsx', '报价单'),
  });
  const retype = async (page, width) => {
    await button(page, '修改门窗明细').click();
    await field(page, '第 1 行宽').fill(width);
    await button(dialog(page, '门窗明细'), '确定').click();
    await expect(tick(page, '按门窗明细生成下料单')).toBeChecked();
  };
  const expectSheet = async (page, size) => {
    const order = await api.order(id);
    const bytes = await (await page.request.get(order.order_file)).body();
    expect(utils.sheet_to_csv(Object.values(read(bytes).Sheets)[0])).toContain(`${size},2,门扇`);
    expect(order.sales_file_name).toBe('报价.xlsx');
  };

  await api.call('technician', 'PUT', `orders/${id}/review/`, {
    status: 'technically_rejected',
    technical_review_notes: '宽度不对',
  });
  const clerk = await signIn('order_clerk', `/orders/${id}`);
  await expect(section(clerk, '技术审核信息')).toContainText('已拒绝');
  await expect(clerk.getByText('宽度不对')).toHaveCount(1);
  await clerk.goto(`/orders/${id}/edit`);
  await retype(clerk, '950');
  await button(clerk, '重新提交订单').click();
  await expectMessage(clerk, '订单已成功重新提交！');
  await expectSheet(clerk, '950×2100');

  await chooseAction(clerk, '修改订单');
  await retype(clerk, '980');
  await field(clerk, '原因').fill('复尺');
  await button(clerk, '保存修改').click();
  await expectMessage(clerk, '订单已修改');
  await expectSheet(clerk, '980×2100');
});

test('a reused sheet that turns out to have prices is not merged, and is replaced', async ({
  api,
  signIn,
}) => {
  const quote = await workbook('报价.xlsx');
  const files = { order_type: 'customer', order_file: quote, sales_file: quote };
  const { id, order_number } = await api.createOrder('后补金额', files);
  const reuse = { status: 'technically_approved', reuse_sheet: true };
  await api.call('technician', 'PUT', `orders/${id}/review/`, reuse);
  await api.call('finance', 'PUT', `orders/${id}/amount/`, { amount: '3600' });

  const page = await signIn('technician', '/orders?duty=confirmSheets');
  await page.getByRole('checkbox', { name: `选择 ${order_number}` }).check();
  await page.getByRole('button', { name: '合并技术下料单' }).click();
  await expect(dialog(page, '合并技术下料单')).toContainText(/带价格的销售单，无法合并.*后补金额/);

  await page.goto(`/orders/${id}`);
  const notice = page.getByText(/^技术下料单与销售单是同一份文件.*车间打不开/);
  await expect(notice).toBeVisible();
  await button(page, '复核单据').click();
  await button(page, '确认复核').click();
  await expect(page.getByText('请选择不带价格的技术下料单')).toBeVisible();
  await fileField(page, '技术下料单').setInputFiles(await workbook('下料.xlsx', '不带价格'));
  await button(page, '确认复核').click();
  await expectMessage(page, '单据已复核');
  await expect(notice).toBeHidden();
});
