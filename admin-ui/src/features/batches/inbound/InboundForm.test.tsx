import { fillIn, press, sentTo, showForm } from '@test/forms';
import { FRAME, item, orderIn } from '@test/records';
import { InboundForm } from './InboundForm';

test.each([
  [{}, 'next'],
  [{ 批次号: 'RK-0301' }, undefined],
])('only the suggested number gives way to a colleague’s: %j', async (typed, expected) => {
  const frames = item(FRAME, 10);
  const form = <InboundForm order={orderIn('in_production', [frames])} item={frames} />;
  const { recordInbound } = await showForm('warehouse_clerk', form);
  await fillIn({ 入库数量: '2', ...typed });
  await press('添加入库批次');
  expect((await sentTo(recordInbound)).if_number_taken).toBe(expected);
});
