import { chooseFile, click, expectText, field, fillIn, press, sentTo, showForm } from '@test/forms';
import { FRAME, item, LEAF, orderIn, shipment } from '@test/records';
import { screen } from '@testing-library/react';
import { OutboundDialog } from './OutboundDialog';

// jsdom has no workers, so a written workbook holds its table as JSON.
jest.mock('@/spreadsheets/worker/with-worker', () => ({
  withWorker: (job) => job(async (_, table) => JSON.stringify(table)),
}));

const rowsOf = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(JSON.parse(reader.result).rows);
    reader.readAsText(file);
  });

const showDialog = (...stock) =>
  showForm('order_clerk', <OutboundDialog order={orderIn('partial_inbound', ...stock)} />);

const IN_STOCK = [item(FRAME, 20, { received: 20 }), item(LEAF, 10, { received: 4 })];

test('names the batches that hold stock, and refuses more than is left', async () => {
  const { requestOutbound } = await showDialog(
    [item(FRAME, 20, { received: 10, reserved: 8 }), item(LEAF, 10)],
    [shipment('头车', 'pending', [FRAME, 8])],
  );
  expect(screen.getByRole('note')).toHaveTextContent('头车（门框 8 樘）');
  await fillIn({ 出库数量: '8' });
  await press('提交出库审批');
  await expectText('出库数量不能超过该产品类型的剩余数量 2 樘');
  await expectText('请上传出库单文件');
  expect(requestOutbound).not.toHaveBeenCalled();
});

test('one truck takes several types, split in proportion and then by hand', async () => {
  const { requestOutbound } = await showDialog(IN_STOCK);
  await press('整单出库');
  await chooseFile('出库单', '出库单.pdf');
  await fillIn({ 出库数量: '25' });
  await press('提交出库审批');
  await expectText('出库数量不能超过最大可出库数量 24 樘');

  await fillIn({ 出库数量: '18' });
  expect(field('门框数量')).toHaveValue('14');
  expect(field('门扇数量')).toHaveValue('4');
  await fillIn({ 门扇数量: '5' });
  await expectText('门扇：出库数量不能超过该产品类型的剩余数量 4 樘');
  await fillIn({ 门扇数量: '3' });
  expect(field('出库数量')).toHaveValue('17');
  await press('提交出库审批');
  expect(await sentTo(requestOutbound)).toMatchObject({
    batch_number: '整单出库001',
    quantity: 17,
    batch_items: [
      { product_type_name: 'door_frame', quantity: 14 },
      { product_type_name: 'door_leaf', quantity: 3 },
    ],
  });
});

test('a split made by hand outlasts a turn to one type, and must match the total', async () => {
  const { requestOutbound } = await showDialog(IN_STOCK);
  await chooseFile('出库单', '头车.pdf');
  await fillIn({ 备注: '下午装车' });
  await press('整单出库');
  await fillIn({ 门框数量: '1', 门扇数量: '3' });
  await press('按产品类型出库');
  await fillIn({ 出库数量: '2' });
  await press('整单出库');
  await press('提交出库审批');
  await expectText('各产品类型合计 4 樘，与出库数量不符');
  expect(field('门扇数量')).toHaveValue('3');

  await press('按产品类型出库');
  await press('提交出库审批');
  expect(await sentTo(requestOutbound)).toMatchObject({
    batch_number: '门框出库001',
    batch_items: [{ product_type_name: 'door_frame', quantity: 2 }],
    notes: '下午装车',
    outbound_file: { name: '头车.pdf' },
  });
});

test('one tap asks to ship all that is not reserved, under a 出库单 that says the same', async () => {
  const { requestOutbound } = await showDialog(
    [item(FRAME, 20, { received: 10, reserved: 8 }), item(LEAF, 10, { received: 4 })],
    [shipment('出库001', 'pending', [FRAME, 8])],
  );
  await expectText('可出库：门框 2 樘、门扇 4 樘');
  await press('全部出库');
  const sent = await sentTo(requestOutbound);
  expect(sent).toMatchObject({
    batch_number: '出库002',
    if_number_taken: 'next',
    batch_items: [
      { product_type_name: 'door_frame', quantity: 2 },
      { product_type_name: 'door_leaf', quantity: 4 },
    ],
  });
  expect(await rowsOf(sent.outbound_file)).toEqual([
    ['门框', 2],
    ['门扇', 4],
  ]);
});

test('a written 出库单 holds the last quantity that was typed, and no file chosen before', async () => {
  const { requestOutbound } = await showDialog(IN_STOCK);
  await chooseFile('出库单', '旧的.pdf');
  await fillIn({ 出库数量: '9' });
  await click(field('按所填数量生成'));
  await fillIn({ 出库数量: '7' });
  await press('提交出库审批');
  expect(await rowsOf((await sentTo(requestOutbound)).outbound_file)).toEqual([['门框', 7]]);
});
