import { firstLines, orderWithDoors, scheduleOf } from './support/doors';
import { pdf, workbook } from './support/files';
import { expect, PHONE, test } from './support/fixtures';
import {
  button,
  chooseAction,
  dialog,
  expectMessage,
  field,
  fileField,
  row,
} from './support/screen';

const amend = (api, order, fields) =>
  api.call('admin', 'PUT', `orders/${order.id}/amend/`, { ...fields, reason: '同事先改了' });

async function goOn(form, submitLabel) {
  await button(form, submitLabel).click();
  await button(form, '已核对，继续').click();
}

test('a change request keeps a colleague’s quantity and added type', async ({ api, signIn }) => {
  const order = await api.createOrder('各改各的', { status: 'in_production' });
  const page = await signIn('order_clerk', `/orders/${order.id}`, PHONE);
  await chooseAction(page, '申请变更');
  const form = dialog(page, '申请变更');
  await field(form, '门框数量').fill('12');
  await field(form, '原因').fill('追加门框');
  const quantities = Object.entries({ door_frame: 10, door_leaf: 8, hardware: 5 });
  await amend(api, order, {
    order_items: quantities.map(([product_type_name, quantity]) => ({
      product_type_name,
      quantity,
    })),
  });
  await goOn(form, '提交申请');
  await expect(field(form, '门扇数量')).toHaveValue('8');
  await button(form, '提交申请').click();
  await expect(form).toBeHidden();
  const { results } = await api.call('admin', 'GET', `orders/${order.id}/change-requests/`);
  expect(results[0].changes).toMatchObject([{ before: '门框 10 樘', after: '门框 12 樘' }]);
});

test('an amendment keeps a colleague’s door lines, and waits until it has them', async ({
  api,
  signIn,
}) => {
  const line = (mark, quantity) => ({ mark, quantity, product_type_names: ['door_frame'] });
  const order = await api.createOrder('各改各行', {
    status: 'in_production',
    order_items: undefined,
    doors: [line('FM1', 4), line('FM2', 6), line('FM3', 2)],
  });
  const stored = async () => (await api.call('admin', 'GET', `orders/${order.id}/doors/`)).results;
  const page = await signIn('admin', `/orders/${order.id}`);
  await chooseAction(page, '修改订单');
  const form = dialog(page, '修改订单');
  await field(form, '原因').fill('FM1 追加');
  await button(form, '修改门窗明细').click();
  const editor = dialog(page, '门窗明细');
  await field(editor, '第 1 行樘数').fill('5');
  await button(editor, '确定').click();

  const [first, second] = await stored();
  await page.route('**/doors/?*', (route) => route.abort());
  await amend(api, order, {
    doors: [{ ...first, width: 900 }, { ...second, quantity: 7 }, line('FM4', 1)],
  });
  await goOn(form, '保存修改');
  await button(form, '保存修改').click();
  await expectMessage(form, '还没有取得最新的门窗明细');
  await page.unroute('**/doors/?*');
  await button(form, '重试').click();
  await expect(form).toContainText('门框 13 樘，由门窗明细合计得出');
  await button(form, '保存修改').click();
  await expect(form).toBeHidden();
  expect(await stored()).toMatchObject([
    { id: first.id, quantity: 5, width: 900 },
    { id: second.id, quantity: 7 },
    { mark: 'FM4' },
  ]);
});

test('a resubmitted batch keeps the lines that a colleague changed', async ({ api, signIn }) => {
  const order = await orderWithDoors(api, '两人重提', scheduleOf(2, 2, 5));
  await api.receive(order, { door_frame: 10 });
  const load = async (second) => ({
    batch_number: '第一车',
    doors: await firstLines(api, order, [{ door_frame: 5 }, { door_frame: second }]),
    outbound_file: pdf(),
  });
  const path = `orders/${order.id}/outbound-batches/`;
  const { batch } = await api.call('order_clerk', 'POST', path, await load(1));
  await api.decide(batch, 'rejected', '太多');
  const page = await signIn('order_clerk', `/orders/${order.id}?tab=batches`);
  await button(row(page, '第一车'), '重新提交').click();
  const form = dialog(page, '重新提交出库批次');
  await field(form, '1号楼 FM101 左开 门框').fill('2');
  await api.call('admin', 'PUT', `orders/outbound-batches/${batch.id}/resubmit/`, await load(3));
  await api.decide(batch, 'rejected', '还是太多');
  await goOn(form, '重新提交');
  await expect(form).toContainText('拒绝原因还是太多');
  await expect(field(form, '2号楼 FM102 右开 门框')).toHaveValue('3');
  await expect(field(form, '1号楼 FM101 左开 门框')).toHaveValue('2');
});

test('a role that is deleted under a user’s form can be unticked', async ({ api, signIn }) => {
  const fields = { display_name: '临时工', capabilities: [] };
  const role = await api.call('admin', 'POST', 'resources/roles', fields);
  const page = await signIn('admin', '/admin/users');
  await button(row(page, '王丽'), '编辑').click();
  const form = dialog(page, '编辑用户');
  await form.getByLabel('临时工').check();
  await api.call('admin', 'DELETE', `resources/roles/${role.id}`);
  await button(form, '保存').click();
  await form.getByLabel('临时工（已删除）').click();
  await button(form, '保存').click();
  await expectMessage(page, '用户信息更新成功');
});

test('a copied order takes the details of the customer that is chosen for it', async ({
  api,
  signIn,
}) => {
  const details = { contact: '新联系人', delivery_address: '新工地 2 号' };
  await api.call('admin', 'POST', 'resources/customers', { name: '换家置业', ...details });
  const order = await api.createOrder('照抄花园', {
    customer: '原来置业',
    contact: '老联系人',
    delivery_address: '老工地 1 号',
  });
  const page = await signIn('order_clerk', `/orders/new?copy=${order.id}`);
  await fileField(page, '普通下料单').setInputFiles(await workbook());
  const customer = page.getByRole('combobox', { name: '客户' });
  await customer.fill('没来过的客户');
  await button(page, '提交订单').click();
  await expect(dialog(page, '请核对')).toContainText('送货地址“老工地 1 号”还是原订单的');
  await button(page, '返回修改').click();
  await customer.fill('换家');
  await page.getByRole('option', { name: '换家置业' }).click();
  await expect(field(page, '联系人')).toHaveValue(details.contact);
  await expect(field(page, '送货地址')).toHaveValue(details.delivery_address);
});
