import { downloadFrom, pdf, photo, workbook } from './support/files';
import { expect, test } from './support/fixtures';
import { openSection } from './support/order-page';
import {
  button,
  dialog,
  expectMessage,
  field,
  fileField,
  findInQueue,
  openFromMenu,
  openTab,
  row,
  section,
} from './support/screen';

const PROJECT = '江畔学府3号楼';

/** Presses a button on the order's row in one of this person's queues. */
async function fromQueue(page, menu, action, tab?) {
  await openFromMenu(page, menu);
  await expect(page.getByRole('heading', { name: menu, level: 1 })).toBeVisible();
  if (tab) {
    // The menu leads to the first tab.
    await expect(page.getByRole('tab').first()).toHaveAttribute('aria-selected', 'true');
    await openTab(page, tab);
  }
  await button(page, '刷新').click();
  await button(await findInQueue(page, PROJECT), action).click();
  return page.getByRole('dialog');
}

async function confirm(form, label, message) {
  await button(form, label).click();
  await expectMessage(form.page(), message);
}

async function enterBatch(form, type, direction, quantity) {
  await button(form.getByRole('group', { name: type }), direction).click();
  await expect(field(form, '批次号')).toHaveValue(`${type}${direction}001`);
  await field(form, `${direction}数量`).fill(quantity);
}

test('five people take an order of frames and leaves to outbound complete', async ({ signIn }) => {
  test.slow();
  const cuttingSheet = await workbook('3号楼下料单（改）.XLSX', '三号楼下料单');
  const clerk = await signIn('order_clerk', '/orders/new');
  const technician = await signIn('technician');
  const admin = await signIn('admin');
  const warehouse = await signIn('warehouse_clerk');
  const finance = await signIn('finance');
  let orderPage;

  const expectStatus = async (status, nextStep) => {
    await clerk.goto(orderPage);
    await expect(clerk.getByRole('heading', { level: 1 }).locator('..')).toContainText(status);
    await expect(section(clerk, '下一步').getByRole('heading')).toHaveText(nextStep);
  };

  const receive = async (type, quantity) => {
    const form = await fromQueue(warehouse, '生产管理', '入库', '生产中');
    await enterBatch(form, type, '入库', quantity);
    await confirm(form, '添加入库批次', '产品类型入库批次添加成功');
    await expect(button(form.getByRole('group', { name: type }), '已完成')).toBeDisabled();
    await button(form, '关闭').click();
  };

  const ship = async (type, quantity, document) => {
    const form = await fromQueue(clerk, '出库管理', '分批出库');
    await enterBatch(form, type, '出库', quantity);
    await fileField(form, '出库单').setInputFiles(document);
    await confirm(form, '提交出库审批', '出库批次已提交');
    await expect(row(form, `${type}出库001`)).toContainText('待审批');
    await button(form, '关闭').click();
  };

  const approveShipment = async () =>
    confirm(await fromQueue(finance, '出库审批', '通过'), '确认通过', '审批通过');

  await test.step('the clerk creates the order', async () => {
    await field(clerk, '项目名称').fill(PROJECT);
    await expect(field(clerk, '下单人')).toHaveValue('王丽');
    await clerk.getByRole('checkbox', { name: '门框' }).check();
    await field(clerk, '门框数量').fill('１０');
    await field(clerk, '门扇数量').fill('8');
    await fileField(clerk, '普通下料单').setInputFiles(await workbook('3号楼下料单.xlsx'));
    await fileField(clerk, '销售单').setInputFiles(pdf('销售单.pdf'));
    await button(clerk, '提交订单').click();
    await expectMessage(clerk, '订单创建成功！');
    await expect(section(clerk, '产品类型明细')).toContainText(
      '共 2 种，合计 18 樘，平均每种 9 樘',
    );
    orderPage = clerk.url();
  });

  await test.step('the technician rejects it, and the clerk resubmits', async () => {
    const form = await fromQueue(technician, '技术审核', '拒绝');
    await field(form, '审核意见').fill('门扇少了两樘');
    await confirm(form, '确认拒绝', '技术审核拒绝');

    await expectStatus('技术审核拒绝', '下一步：重新提交');
    await clerk.getByRole('link', { name: '修改并重新提交' }).click();
    await field(clerk, '门扇数量').fill('10');
    await expect(clerk.getByText('门扇少了两樘')).toBeVisible();
    await fileField(clerk, '普通下料单').setInputFiles(cuttingSheet);
    await button(clerk, '重新提交订单').click();
    await expectMessage(clerk, '订单已成功重新提交！');
    await expect(clerk).toHaveURL(orderPage);
    await expect(await openSection(clerk, '销售单')).toContainText('销售单.pdf');
  });

  await test.step('both reviews pass', async () => {
    const form = await fromQueue(technician, '技术审核', '通过');
    await button(form, '预览').first().click();
    await expect(form.getByRole('table', { name: '表格预览' })).toContainText('三号楼下料单');
    await fileField(form, '技术下料单').setInputFiles(await workbook('技术下料单.xlsx'));
    await confirm(form, '确认通过', '技术审核通过');
    await expectStatus('待下单审核', '等待管理员下单审核');
    await confirm(await fromQueue(admin, '下单审核', '通过'), '确认通过', '下单审核通过');
  });

  await test.step('the technician downloads the same bytes and uploads the production sheet', async () => {
    const form = await fromQueue(technician, '技术下单', '上传生产面单');
    const saved = await downloadFrom(form.getByRole('link', { name: '下载' }).first());
    expect(saved).toEqual({ name: cuttingSheet.name, buffer: cuttingSheet.buffer });
    await button(form, '关闭').click();
    expect(await downloadFrom(button(row(technician, PROJECT), '普通下料单'))).toEqual(saved);
    await button(row(technician, PROJECT), '上传生产面单').click();
    await fileField(form, '生产面单').setInputFiles(pdf('生产面单.pdf'));
    await confirm(form, '确认上传', '订单已转为待生产');
  });

  await test.step('the warehouse starts production and receives the frames', async () => {
    await confirm(await fromQueue(warehouse, '生产管理', '开始生产'), '确认', '标记生产中成功');
    await receive('门框', '10');
    await expectStatus('部分入库', '下一步：出库');
  });

  await test.step('the frames shipment is rejected, resubmitted and approved', async () => {
    await ship('门框', '10', photo());
    const viewer = await fromQueue(finance, '出库审批', '查看出库单');
    await expect(viewer.getByRole('img', { name: '装车照片.png' })).toHaveJSProperty(
      'complete',
      true,
    );
    await button(viewer, '关闭').click();
    const decision = await fromQueue(finance, '出库审批', '拒绝');
    await field(decision, '审批意见').fill('请附签字的出库单');
    await confirm(decision, '确认拒绝', '审批拒绝');

    await button(clerk, '我的批次').click();
    await button(await findInQueue(dialog(clerk, '我的批次'), PROJECT), '重新提交').click();
    const form = dialog(clerk, '重新提交出库批次');
    await expect(form).toContainText('请附签字的出库单');
    await fileField(form, '出库单').setInputFiles(pdf('门框出库单.pdf'));
    await confirm(form, '重新提交', '重新提交成功');
    await approveShipment();
    await expectStatus('部分入库出库', '等待生产管理员入库');
  });

  await test.step('the leaves follow, and the clerk confirms', async () => {
    await receive('门扇', '10');
    await confirm(
      await fromQueue(warehouse, '生产管理', '完成入库', '生产中'),
      '确认',
      '订单入库已确认完成',
    );
    await ship('门扇', '10', pdf('门扇出库单.pdf'));
    await approveShipment();
    await confirm(
      await fromQueue(clerk, '出库管理', '确认出库完成'),
      '确认',
      '订单出库已确认完成！',
    );
    await openTab(clerk, '已完成出库');
    await expect(await findInQueue(clerk, PROJECT)).toContainText('2 批');
  });

  await expectStatus('已出库', '订单流程已完成');
  await expect(await openSection(clerk, '出库信息')).toContainText('出库进度 100%');
  const story = [
    '创建订单 王丽',
    '技术审核拒绝 陈建国',
    '重新提交订单 王丽',
    '技术审核通过 陈建国',
    '转入下单审核 陈建国',
    '下单审核通过 系统管理员',
    '上传生产面单 陈建国',
    '开始生产 刘强',
    '入库 刘强',
    '申请出库 王丽',
    '出库审批拒绝 赵静',
    '重新提交出库 王丽',
    '出库审批通过 赵静',
    '入库 刘强',
    '确认入库完成 刘强',
    '申请出库 王丽',
    '出库审批通过 赵静',
    '确认出库完成 王丽',
  ];
  await expect((await openSection(clerk, '时间线')).getByRole('listitem')).toContainText(
    story.reverse(),
  );
});
