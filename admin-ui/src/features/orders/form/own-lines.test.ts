import { withOwnLines } from './own-lines';

const line = (id, mark, quantity = 1) => ({
  id,
  mark,
  building: '1号楼',
  rating: '',
  hand: '',
  remarks: '',
  width: 1000,
  height: 2100,
  quantity,
  product_type_names: ['door_frame'],
});
const [A, B] = [line(1, 'A'), line(2, 'B')];

test.each([
  [
    'a door that both added is ordered once',
    [A, B, line(undefined, 'C', 4)],
    [A, B, line(3, 'C', 3), line(4, 'D')],
    [A, B, line(3, 'C', 4), line(4, 'D')],
  ],
  [
    'a line that the colleague removed stays away, unless the user changed it',
    [A, line(2, 'B', 5)],
    [line(3, 'C')],
    [line(undefined, 'B', 5), line(3, 'C')],
  ],
  ['a schedule that the user dropped stays dropped', [], [A, B, line(3, 'C')], []],
  [
    'one that the colleague dropped does not shrink to the changed lines',
    [A, line(2, 'B', 5)],
    [],
    [line(undefined, 'A'), line(undefined, 'B', 5)],
  ],
])('%s', (_, own, latest, merged) => {
  expect(withOwnLines([A, B], own, latest)).toEqual(merged);
});
