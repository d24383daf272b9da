import { confirmWith } from './support/corrections';
import { receiveLines, scheduleOf } from './support/doors';
import { pdf, photo } from './support/files';
import { expect, PHONE, test } from './support/fixtures';
import { openSection } from './support/order-page';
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
import { expectSound } from './support/soundness';

const OUTDATED = '可能已过时';

async function openTodo(page, kind, project) {
  await page.goto('/');
  await page.getByRole('group', { name: kind }).getByText(project).click();
}

test('an outgrown request is refused, and deleting offers to cancel and warn the workshop', async ({
  api,
  signIn,
}) => {
  const project = '停工花园';
  const order = await api.createOrder(project, { status: 'in_production' });
  await api.call('order_clerk', 'POST', `orders/${order.id}/change-requests/`, {
    reason: '客户减量',
    order_items: [{ product_type_name: 'door_frame', quantity: 3 }],
  });
  await api.receive(order, { door_frame: 8 });
  const admin = await signIn('admin', `/orders/${order.id}`);
  await button(admin, '审批变更').click();
  const decision = dialog(admin, '变更审批');
  await expect(decision).toContainText('现在不能通过：门框已入库 8 樘');
  await expect(button(decision, '确认通过')).toBeDisabled();
  await decision.getByLabel('拒绝').check();
  await field(decision, '审批意见').fill('已经做了');
  await button(decision, '确认拒绝').click();
  await expect(section(admin, '变更申请')).toBeHidden();

  await chooseAction(admin, '删除订单');
  await button(admin, '改为取消订单').click();
  const cancellation = dialog(admin, '取消订单');
  await field(cancellation, '订单号').fill(order.order_number);
  await confirmWith(cancellation, '工程停工', '确认取消订单');

  const warehouse = await signIn('warehouse_clerk', '/warehouse?duty=acknowledgeChange');
  await expect(row(warehouse, project)).toContainText('订单已取消，请停止生产（原因：工程停工）');
  await button(row(warehouse, project), '确认变更').click();
  await button(warehouse, '已通知车间').click();
  await expect(row(warehouse, project)).toBeHidden();
});

// Last, since it deactivates the clerk.
test('five people carry an order through a question, a change and a hand-over', async ({
  api,
  signIn,
  tabs,
}) => {
  test.slow();
  const project = '五人公馆';
  const doors = scheduleOf(3, 1, 12);
  const order = await api.createOrder(project, { order_items: undefined, doors });
  const path = `/orders/${order.id}`;
  const technician = await signIn('technician', path);
  const clerk = await signIn('order_clerk', path);
  const admin = await signIn('admin', path);
  const warehouse = await signIn('warehouse_clerk', path, PHONE);

  await test.step('a question is answered with a photo', async () => {
    await button(technician, '通过').click();
    await button(technician, '先问一下').click();
    await field(technician, '留言内容').fill('子母门还是对开？');
    await button(technician, '发送').click();
    await expect(dialog(technician, '留言')).toBeHidden();
    await openTodo(clerk, '待回复的留言', project);
    await button(clerk, '回复').click();
    await field(clerk, '留言内容').fill('子母门，见照片');
    await fileField(clerk, '附件').setInputFiles(photo('洞口.png'));
    await button(clerk, '发送').click();
    await expect((await openSection(clerk, '时间线')).getByAltText('洞口.png')).toBeVisible();
    await api.advance(order, 'in_production');
    await receiveLines(api, order, [{ door_frame: 4, door_leaf: 2 }]);
  });

  await test.step('the clerk corrects a phone number, and asks to widen twelve doors', async () => {
    await clerk.reload();
    await chooseAction(clerk, '修改交货信息');
    const delivery = dialog(clerk, '修改交货信息');
    await field(delivery, '联系人').fill('李工 13800000000');
    await expectSound(clerk);
    await confirmWith(delivery, '换了收货人', '保存修改');
    await expect(section(clerk, '时间线')).toContainText('→ 李工 13800000000');

    await chooseAction(clerk, '申请变更');
    const [form, editor] = [dialog(clerk, '申请变更'), dialog(clerk, '门窗明细')];
    await button(form, '修改门窗明细').click();
    await field(editor, '第 1 行宽').fill('1200');
    await button(editor, '确定').click();
    await row(editor, 'FM101').getByLabel('需要重做').check();
    await editor.getByRole('checkbox', { name: '门扇' }).check();
    await button(editor, '确定').click();
    await fileField(form, '普通下料单').setInputFiles(pdf('下料单二版.pdf'));
    await confirmWith(form, '客户改洞口', '提交申请');
    await expect(section(clerk, '变更申请')).toContainText('客户改洞口');
    await expect(await openSection(clerk, '门窗明细')).toContainText(/FM101 左开\s*900/);
    await tabs.takeBack(clerk);

    await warehouse.reload();
    await button(warehouse, '入库').tap();
    await expect(dialog(warehouse, '分批入库')).toContainText('王丽申请变更此订单');
  });

  await test.step('the admin decides it from a to-do, seeing before and after', async () => {
    await openTodo(admin, '待审批的变更申请', project);
    await button(admin, '审批变更').click();
    const decision = dialog(admin, '变更审批');
    await expect(row(decision, 'FM101')).toContainText(/900 → 1200\s*需要重做\s*门扇继续使用/);
    await expect(decision).toContainText('将报废库存：门框 4 樘，由车间重做');
    await expect(decision).toContainText(/下料单.xlsx\s*→ 下料单二版.pdf/);
    await expectSound(admin);
    await button(decision, '确认通过').click();
    await expect(section(admin, '单据待复核')).toBeVisible();
  });

  await test.step('the sheets are in doubt until the technician brings new ones', async () => {
    await warehouse.goto(`${path}/print`);
    await expect(warehouse.getByText(`生产面单.pdf（${OUTDATED}）`)).toBeVisible();
    await warehouse.goto(path);
    await button(warehouse, '确认变更').tap();
    await expect(dialog(warehouse, '确认变更')).toContainText(OUTDATED);

    await openTodo(technician, '变更后待复核的单据', project);
    await button(technician, '复核单据').click();
    const recheck = dialog(technician, '复核单据');
    await expect(section(recheck, '订单的变更')).toContainText(/900×2100.*→ 1200×2100/);
    await fileField(recheck, '技术下料单').setInputFiles(pdf('技术二版.pdf'));
    await fileField(recheck, '生产面单').setInputFiles(pdf('面单二版.pdf'));
    await expectSound(technician);
    await button(recheck, '确认复核').click();
    await expectMessage(technician, '单据已复核');
    await expect(technician.getByText(OUTDATED)).toHaveCount(0);
    await tabs.takeBack(technician);
  });

  await test.step('the warehouse acknowledges, knowing why', async () => {
    await openTodo(warehouse, '待确认的订单变更', project);
    await button(warehouse, '确认变更').tap();
    const acknowledgement = dialog(warehouse, '确认变更');
    await expect(acknowledgement).toContainText(
      /库存已报废：门框 4 樘.*原因：客户改洞口.*面单二版/,
    );
    await expect(acknowledgement).not.toContainText(OUTDATED);
    await button(acknowledgement, '已通知车间').tap();
    await expect(section(warehouse, '变更提醒')).toBeHidden();
  });

  await test.step('the clerk leaves, and a colleague finishes the order', async () => {
    await admin.goto('/admin/users');
    await button(row(admin, '王丽'), '编辑').click();
    const edit = dialog(admin, '编辑用户');
    await edit.getByLabel('启用账号').uncheck();
    await button(edit, '先交接给同事').click();
    await admin.getByRole('combobox', { name: '交给谁' }).click();
    await admin.getByRole('option', { name: '周敏' }).click();
    await button(admin, '确认交接').click();
    await expectMessage(admin, '已交给周敏');
    await button(edit, '保存').click();
    await expect(row(admin, '王丽')).toContainText('已停用');

    await api.receive(order, { door_frame: 36, door_leaf: 34 });
    const { batch } = await api.call(
      'order_clerk2',
      'POST',
      `orders/${order.id}/outbound-batches/`,
      {
        batch_number: '整车',
        quantity: 72,
        batch_items: ['door_frame', 'door_leaf'].map((product_type_name) => ({
          product_type_name,
          quantity: 36,
        })),
        outbound_file: pdf('出库单.pdf'),
      },
    );
    await api.decide(batch, 'approved');
    const heir = await signIn('order_clerk2');
    await openTodo(heir, '待确认出库完成', project);
    await button(heir, '确认出库完成').click();
    await button(heir.getByRole('dialog'), '确认').click();
    await expect(heir.getByText('订单流程已完成')).toBeVisible();
    expect((await api.order(order.id)).owner.username).toBe('order_clerk2');
  });
});
