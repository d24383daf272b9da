import { expectText, fillIn, press, showForm } from '@test/forms';
import { FRAME, item, LEAF, orderIn, shipment } from '@test/records';
import ReturnDialog from './ReturnDialog';

test('a return needs a whole quantity, within what the batch took', async () => {
  const order = orderIn(
    'partial_inbound_outbound',
    [item(FRAME, 10, { received: 10, shipped: 6 }), item(LEAF, 10, { received: 5, shipped: 2 })],
    [shipment('头车', 'approved', [FRAME, 6], [LEAF, 2])],
  );
  const dialog = <ReturnDialog order={order} batch={order.outbound_batches[0]} />;
  const { returnOutbound } = await showForm('finance', dialog);
  await press('确认退货');
  await expectText('请填写退货数量');
  await fillIn({ 门框退货数量: '7' });
  await expectText('门框：退货数量不能超过该批次可退的数量 6 樘');
  await fillIn({ 门框退货数量: '1.5' });
  await expectText('退货数量必须是大于0的整数');
  expect(returnOutbound).not.toHaveBeenCalled();
});
