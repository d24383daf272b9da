import fc from 'fast-check';
import { withOwnEdits } from './own-edits';

const types = (quantities) =>
  Object.entries(quantities).map(([product_type_name, quantity]) => ({
    product_type_name,
    quantity,
  }));
const rows = (...ids) => ids.map((id) => ({ id }));

test.each([
  ['an emptied input is no change', '', null, '周工', '周工'],
  ['the user’s value stands where both changed it', '甲', '乙', '丙', '乙'],
  ['a removed tick stays removed', [1, 2], [1, 2, 3], [1], [1, 3]],
  ['ticking again is no change', [1, 2], [2, 1], [1], [1]],
  [
    'quantities go by type',
    types({ frame: '10', leaf: '10' }),
    types({ frame: '12', leaf: '10' }),
    types({ frame: '10', leaf: '8', lock: '5' }),
    types({ frame: '12', leaf: '8', lock: '5' }),
  ],
  ['so does a split', { a: '1', b: '1' }, { a: '2', b: '1' }, { a: '1' }, { a: '2' }],
  [
    'a row goes by field',
    [{ id: 1, width: 900, quantity: 4 }],
    [{ id: 1, width: 950, quantity: 4 }],
    [{ id: 1, width: 900, quantity: 6 }],
    [{ id: 1, width: 950, quantity: 6 }],
  ],
  ['both add and remove rows', rows(1, 2, 3), rows(1, 8, 2), rows(2, 9, 3), rows(8, 2, 9)],
  ['the colleague’s order stays', rows(1, 2), rows(1, 2, 8), rows(2, 1), rows(2, 8, 1)],
  ['the user’s order stays', rows(1, 2), rows(2, 1), rows(9, 1, 2), rows(9, 2, 1)],
  [
    'two new rows that are alike stay two',
    [],
    [{ mark: 'A' }, { mark: 'A' }],
    rows(9),
    [{ mark: 'A' }, { mark: 'A' }, { id: 9 }],
  ],
])('%s', (_, before, own, latest, merged) => {
  expect(withOwnEdits(before, own, latest)).toEqual(merged);
});

test('every box is as the colleague left it, unless the user touched it', () => {
  const boxes = [0, 1, 2, 3, 4, 5];
  const ticks = fc.shuffledSubarray(boxes);
  const property = fc.property(ticks, ticks, ticks, (before, own, latest) => {
    const decidedBy = (box) => (own.includes(box) === before.includes(box) ? latest : own);
    expect(withOwnEdits(before, own, latest).toSorted()).toEqual(
      boxes.filter((box) => decidedBy(box).includes(box)),
    );
  });
  fc.assert(property, { seed: 1 });
});
