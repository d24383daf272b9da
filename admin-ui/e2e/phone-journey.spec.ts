import { photo } from './support/files';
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
} from './support/screen';
import { expectNoOverflow } from './support/soundness';

const PROJECT = '手机嘉园';
const ON_THE_FLOOR = { ...PHONE, overLan: true };

/** Lets the next write reach the server, and cuts the connection as its answer arrives. */
async function dropNextAnswer(page, urlPattern) {
  const network = await page.context().newCDPSession(page);
  network.once('Fetch.requestPaused', async ({ requestId }) => {
    await network.send('Fetch.failRequest', { requestId, errorReason: 'ConnectionReset' });
    await network.send('Fetch.disable');
  });
  await network.send('Fetch.enable', { patterns: [{ urlPattern, requestStage: 'Response' }] });
}

async function startFromTodo(page, todo, action) {
  await page.getByRole('link', { name: todo }).tap();
  const opener = button(await findInQueue(page, PROJECT), action);
  await expectNoOverflow(page);
  expect((await opener.boundingBox()).height).toBeGreaterThanOrEqual(44);
  await opener.tap();
  return page.getByRole('dialog');
}

test('three phones on plain HTTP go from receipt to approved shipment, despite a lost answer', async ({
  api,
  signIn,
  tabs,
}) => {
  test.slow();
  const order = await api.createOrder(PROJECT, {
    status: 'in_production',
    items: { door_frame: 8 },
  });

  await test.step('the warehouse receives the frames', async () => {
    const page = await signIn('warehouse_clerk', '/', ON_THE_FLOOR);
    expect(await page.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([
      false,
      false,
    ]);
    const form = await startFromTodo(page, /^待入库/, '入库');
    await expect(field(form, '入库数量')).toHaveAttribute('inputmode', 'numeric');
    await field(form, '入库数量').fill('8');
    await button(form, '添加入库批次').tap();
    await expectMessage(page, '产品类型入库批次添加成功');
    await tabs.takeBack(page);
  });

  await test.step('the clerk photographs the document, and has to submit twice', async () => {
    const page = await signIn('order_clerk', '/', ON_THE_FLOOR);
    const form = await startFromTodo(page, /^可申请出库/, '分批出库');
    await field(form, '出库数量').fill('3');
    await expect(fileField(form, '出库单')).toHaveAttribute('accept', /\.pdf/);
    await expect(fileField(form, '出库单')).not.toHaveAttribute('capture');
    const [camera] = await Promise.all([
      page.waitForEvent('filechooser'),
      button(form, '拍摄出库单').tap(),
    ]);
    expect(await camera.element().getAttribute('capture')).toBe('environment');
    await camera.setFiles(photo('1735000000'));
    await expect(form.getByRole('img', { name: '所选照片' })).not.toHaveJSProperty(
      'naturalWidth',
      0,
    );

    await dropNextAnswer(page, `*/orders/${order.id}/outbound-batches/`);
    await button(form, '提交出库审批').tap();
    await expectMessage(page, '出库批次已提交');
    expect((await api.order(order.id)).outbound_batches).toHaveLength(1);
    await expect(row(form, '门框出库001')).toContainText('待审批');
    await tabs.takeBack(page);
  });

  await test.step('finance approves, and copies the progress for the customer', async () => {
    const page = await signIn('finance', '/', ON_THE_FLOOR);
    await button(await startFromTodo(page, /^待审批的出库批次/, '通过'), '确认通过').tap();
    await expectMessage(page, '审批通过');

    await page.goto(`/orders/${order.id}`);
    await chooseAction(page, '复制进度');
    await button(dialog(page, '复制进度'), '复制').tap();
    await expectMessage(page, '进度已复制');
    await page.evaluate(() =>
      document.body.appendChild(document.createElement('textarea')).focus(),
    );
    await page.keyboard.press('ControlOrMeta+V');
    await expect(page.locator('textarea')).toHaveValue(
      /^手机嘉园\n订单号：FD.*\n当前进度：已部分发货\n门框：共 8 樘，已完工 8，已发货 3\n/,
    );
  });

  expect(await api.order(order.id)).toMatchObject({
    status: 'partial_outbound',
    outbound_batches: [
      { quantity: 3, approval_status: 'approved', outbound_file_name: '出库单照片.png' },
    ],
  });
});
