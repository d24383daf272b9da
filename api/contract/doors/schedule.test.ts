import {
  amendOrderInput,
  checkInput,
  compareSchedules,
  createOrderInput,
  describeDifference,
  doorLineInput,
  doorMatches,
  inboundBatchInput,
  onlyChoice,
} from '..';

const line = (mark: string, more = {}) =>
  doorLineInput.parse({ mark, quantity: 2, product_type_names: ['frame', 'leaf'], ...more });
const frames = (door_id: number, quantity: number) => ({
  door_id,
  product_type_name: 'frame',
  quantity,
});
const order = { project_name: '滨江花园', ordered_by: '王' };

test('a total means certain lines only if it takes all that there is, or there is one line', () => {
  const room = [frames(1, 3), frames(2, 0), frames(3, 2)];
  expect(onlyChoice(room, 5)).toEqual([frames(1, 3), frames(3, 2)]);
  expect(onlyChoice(room.slice(0, 2), 2)).toEqual([frames(1, 2)]);
  expect(onlyChoice(room, 0)).toEqual([]);
  for (const quantity of [1, 2, 3, 4, 6]) expect(onlyChoice(room, quantity)).toBeUndefined();
  expect(onlyChoice(room.slice(0, 1), 4)).toBeUndefined();
});

test('schedules are compared by id, whatever the order of the parts of a line', () => {
  const stored = [1, 2, 3].map((id) => ({ ...line(`M${id}`), id }));
  const difference = compareSchedules(stored, [
    line('M2', { id: 2, product_type_names: ['leaf', 'frame'] }),
    line('M1', { id: 1, width: 900 }),
    line('M3'),
  ]);
  expect(difference.changed.map(({ fields }) => fields)).toEqual([['width']]);
  expect(describeDifference(difference)).toBe('新增 1 行、修改 1 行、删除 1 行、调整顺序');
  expect(describeDifference(compareSchedules(stored, stored))).toBe('');
});

test('a line is found by words in any order, and by its size as people type it', () => {
  const door = line('FM甲1021', { building: '2号楼', width: 1000, height: 2100 });
  expect(doorMatches(door, '1000*2100 ｆｍ甲')).toBe(true);
  expect(doorMatches(door, '3号楼')).toBe(false);
});

test.each([
  [createOrderInput, {}, ['project_name', 'ordered_by', 'order_items']],
  [createOrderInput, [], ['non_field_errors']],
  [createOrderInput, { ...order, doors: '[]' }, ['order_items']],
  [createOrderInput, { ...order, doors: JSON.stringify([line('M')]) }, []],
  [
    createOrderInput,
    { ...order, doors: [null, { ...line('M'), width: 0 }] },
    ['doors.0', 'doors.1.width'],
  ],
  [createOrderInput, { ...order, doors: Array(2001).fill(null) }, ['doors']],
  [
    amendOrderInput,
    { reason: '改', doors: [line('M')], order_items: [frames(1, 2)] },
    ['order_items'],
  ],
  [
    amendOrderInput,
    { reason: '改', doors: [line('M', { id: 1 }), line('N', { id: 1 })] },
    ['doors'],
  ],
  [inboundBatchInput, {}, ['batch_number', 'quantity']],
  [inboundBatchInput, { batch_number: '001', doors: [frames(1, 1)] }, []],
  [inboundBatchInput, { batch_number: '001', doors: [frames(1, 1)], quantity: 2 }, ['quantity']],
  [inboundBatchInput, { batch_number: '001', doors: [frames(1, 1), frames(1, 2)] }, ['doors']],
])('input %# names the fields at fault', (schema, input, fields) => {
  expect(Object.keys(checkInput(schema, input).errors ?? {})).toEqual(fields);
});
