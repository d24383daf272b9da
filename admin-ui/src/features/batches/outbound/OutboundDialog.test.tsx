import { chooseFile, expectText, field, fillIn, press, sentTo, showForm } from '@test/forms';
import { FRAME, item, LEAF, orderIn, shipment } from '@test/records';
import { screen } from '@testing-library/react';
import { OutboundDialog } from './OutboundDialog';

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
