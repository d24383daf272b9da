import { overScrapMessage, scrapInput } from '@contract';
import { offerOf } from './offer';
import {
  checkPicked,
  describeGuess,
  everythingIn,
  spreadOver,
  withChecked,
  withTotal,
} from './picks';

const stock = (inbound_quantity) => ({
  inbound_quantity,
  outbound_quantity: 0,
  reserved_quantity: 0,
});
const doors = [3, 0, 4].map((received, index) => ({
  id: index + 1,
  building: '1号楼',
  mark: `M${index + 1}`,
  quantity: 5,
  parts: [{ product_type_name: 'leaf', ...stock(received) }],
}));
const product_type = { name: 'leaf', display_name: '门扇' };
const order = { order_items: [{ product_type, quantity: 15, ...stock(7) }] };

const leaves = (door_id, quantity) => ({ door_id, product_type_name: 'leaf', quantity });

const send = (picks, offer) => checkPicked(scrapInput, { doors: picks, reason: '坏了' }, offer);
const sendTotal = (typed, offer) =>
  send(withChecked(withTotal({}, offer.slots, typed, offer.first), offer.slots), offer);

test('a total fills the preferred lines first, then the rest in order, as far as there is room', () => {
  const room = [leaves(1, 3), leaves(2, 3), leaves(3, 3)];
  const total = (quantity: number) => [{ product_type_name: 'leaf', quantity }];
  expect(spreadOver(room, total(4))).toEqual([leaves(1, 3), leaves(2, 1)]);
  expect(spreadOver(room, total(4), [leaves(3, 2)])).toEqual([leaves(1, 2), leaves(3, 2)]);
  expect(spreadOver(room, total(99), [leaves(2, 9), leaves(7, 1)])).toEqual(room);
});

test('a total goes by line where there are lines, and else by type', () => {
  expect(sendTotal('５', offerOf('scrap', order, doors)).data.doors).toEqual([
    leaves(1, 3),
    leaves(3, 2),
  ]);
  expect(sendTotal('5', offerOf('scrap', order, [])).data).toEqual({
    reason: '坏了',
    batch_items: [{ product_type_name: 'leaf', quantity: 5 }],
  });
});

test.each([
  ['8', `门扇：${overScrapMessage(7)}`],
  ['1.5', '1号楼 M3 门扇：报废数量必须是大于0的整数'],
  ['0', '请填写报废数量'],
])('a total of %s is refused, and never cut to fit', (typed, problem) => {
  expect(sendTotal(typed, offerOf('scrap', order, doors)).errors).toEqual({ doors: problem });
});

test('a line over its room is named, though its type has enough', () => {
  const { errors } = send({ '1 leaf': '4' }, offerOf('scrap', order, doors));
  expect(errors).toEqual({ doors: '1号楼 M1 门扇：最多可报废 3 樘' });
});

test("a batch's correction starts from its own lines, and stays within what it held", () => {
  const cap = () => 3;
  const first = [leaves(3, 2)];
  const own = offerOf('scrap', order, doors, { cap, first, onlyFirst: true });
  expect(everythingIn(own)).toEqual({ '3 leaf': '2' });
  // Three of these seven could be any, so the form starts with none.
  expect(everythingIn(offerOf('scrap', order, doors, { cap }))).toEqual({});
});

test('the lines that a typed total went to are named, unless they could be no others', () => {
  const offer = offerOf('scrap', order, doors);
  const told = (typed) => describeGuess(withTotal({}, offer.slots, typed, []), offer.slots, offer);
  expect(told('5')).toBe('1号楼 M1 3 樘、1号楼 M3 2 樘');
  expect(['7', '', '8'].map(told)).toEqual([undefined, undefined, undefined]);
});

test('a total that could lie on other lines is not sent until each of its lines is checked', () => {
  const offer = offerOf('scrap', order, doors);
  const typed = (total, picks = {}) => withTotal(picks, offer.slots, total, []);
  const asked = { doors: '请核对总数填到的各行，再点“与实物相符”' };
  expect(send(typed('5'), offer).errors).toEqual(asked);
  expect(send(withChecked(typed('5'), [offer.slots[0]]), offer).errors).toEqual(asked);
  expect(send(typed('7', typed('5')), offer).data.doors).toEqual([leaves(1, 3), leaves(3, 4)]);
});
