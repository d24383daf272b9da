import { LabelsDialog } from '@/features/labels';
import { chooseFile, expectText, field, fillIn, press, sentTo, showForm } from '@test/forms';
import { FRAME, item, orderIn, shipment } from '@test/records';
import { act, fireEvent } from '@testing-library/react';
import { OutboundDialog } from './OutboundDialog';

const order = orderIn('partial_inbound', [item(FRAME, 20, { received: 20 })]);

async function showDialog(ranges = []) {
  const batch = { ...shipment('头车', 'approved', [FRAME, 5]), order, vehicle: '', ranges };
  const calls = await showForm('order_clerk', <LabelsDialog batch={batch} />);
  await expectText('连号只扫首尾两张');
  return calls;
}

test('labels are counted, and more than the batch has doors are questioned', async () => {
  const { setLabels } = await showDialog();
  await fillIn({ 身份标志号: 'AB000101 ~ AB000105\nAB000201,AB000205' });
  await expectText('已填 3 段，共 7 张');
  await press('保存');
  await expectText('身份标志共 7 张，多于本批的出库数量 5');
  expect(setLabels).not.toHaveBeenCalled();
  await press('仍然提交');
  expect((await sentTo(setLabels)).ranges).toHaveLength(3);
});

test('a new shipment questions its labels too', async () => {
  const { requestOutbound } = await showForm('order_clerk', <OutboundDialog order={order} />);
  await chooseFile('出库单', '出库单.pdf');
  await press('填写车辆和标志（选填）');
  await expectText('连号只扫首尾两张');
  await fillIn({ 出库数量: '5', 身份标志号: 'AB000101 ~ AB000115' });
  await press('提交出库审批');
  await expectText('身份标志共 15 张，多于本批的出库数量 5');
  await press('返回修改');
  await fillIn({ 身份标志号: 'AB000101 ~ AB000105' });
  await press('提交出库审批');
  expect((await sentTo(requestOutbound)).ranges).toMatchObject([{ last: 'AB000105' }]);
});

test('the vehicle can be changed beside stored ranges that would be questioned today', async () => {
  const { setLabels } = await showDialog([{ first: 'XF0101', last: 'XF0205', model: 'XF0309' }]);
  await fillIn({ 车辆: '二号车' });
  await press('保存');
  const sent = await sentTo(setLabels);
  expect([sent.vehicle, sent.ranges]).toEqual(['二号车', undefined]);
});

const ENDS = (input) => fireEvent.compositionEnd(input);
const key = (init) => (input) => fireEvent.keyDown(input, { keyCode: 229, ...init });

test.each([
  ['Windows', 'XF0008', '\n', [key({ key: 'Process', code: 'Enter', isComposing: true }), ENDS]],
  ['Safari', 'XF0008', '\n', [key({ key: '8', isComposing: true }), ENDS, key({ key: 'Enter' })]],
  ['Shift', 'XFAB', '', [key({ key: 'Process', code: 'ShiftLeft', isComposing: true }), ENDS]],
  ['a model', 'XF0008 gfm', '', [key({ key: 'Enter', isComposing: true }), ENDS]],
])('an input method ends a line only at a scanned code: %s', async (_, typed, added, events) => {
  await showDialog();
  await fillIn({ 身份标志号: typed });
  for (const event of events) await act(async () => event(field('身份标志号')));
  expect(field('身份标志号')).toHaveValue(typed + added);
});
