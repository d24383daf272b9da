import { BLANK_LINE } from './read-row';
import { applyRevision, matchRevision } from './revision';

const line = (building, mark, hand, more = {}) => ({
  ...BLANK_LINE,
  ...{ building, mark, hand, width: 1000, height: 2100, quantity: 5, ...more },
});
const stored = (...lines) =>
  lines.map((one, at) => ({
    ...one,
    id: at + 1,
    remarks: '带闭门器',
    product_type_names: ['leaf'],
  }));

function revise(
  current,
  revised,
  fields = ['building', 'mark', 'hand', 'width', 'height', 'quantity'],
) {
  const { pairs, questions } = matchRevision({ current, revised, fields });
  const lines = applyRevision({ current, revised, fields }, pairs, ['frame']);
  return { questions, lines, ids: lines.map(({ id }) => id) };
}

test('a line is known by building, mark and hand, and keeps what the table does not say', () => {
  const { lines, questions } = revise(
    stored(line('1号楼', 'FM1', '左开'), line('1号楼', 'FM1', '右开'), line('2号楼', 'FM2', '')),
    [
      line('1#', 'ｆｍ1', '右', { width: 1200 }),
      line('3号楼', 'FM9', ''),
      line('1号楼', 'FM1', '左开'),
    ],
  );
  expect(questions).toEqual([]);
  expect(lines).toMatchObject([
    { id: 2, width: 1200, remarks: '带闭门器', product_type_names: ['leaf'] },
    { mark: 'FM9', product_type_names: ['frame'] },
    { id: 1 },
  ]);
});

test('lines of one name are told apart by size', () => {
  const sized = (width, quantity) => line('', 'FM1', '', { width, quantity });
  const result = revise(stored(sized(900, 1), sized(1000, 1)), [sized(1000, 2), sized(900, 3)]);
  expect(result).toMatchObject({ ids: [2, 1], questions: [] });
});

test('twins keep their order, but which of them goes is asked', () => {
  const twin = line('', 'FM1', '');
  expect(revise(stored(twin, twin), [twin, twin])).toMatchObject({ ids: [1, 2], questions: [] });
  expect(revise(stored(twin, twin), [twin]).questions).toEqual([{ id: 0, candidates: [0, 1] }]);
});

test.each([
  line('1号楼', 'FM1', '右开'),
  line('2号楼', 'FM1', '左开'),
  line('1号楼', 'FM甲1', '左开'),
])('a line that may be a corrected one is asked about: %#', (revised) => {
  const result = revise(stored(line('1号楼', 'FM1', '左开')), [revised]);
  expect(result).toMatchObject({ ids: [undefined], questions: [{ id: 0, candidates: [0] }] });
});

test('a table with no buildings is matched without them', () => {
  const { lines } = revise(
    stored(line('1号楼', 'FM1', '')),
    [line('', 'FM1', '')],
    ['mark', 'quantity'],
  );
  expect(lines).toMatchObject([{ id: 1, building: '1号楼' }]);
});

describe('rows of one mark', () => {
  const counted = (...quantities) =>
    quantities.map((quantity) => line('', 'FM1', '', { quantity }));

  test.each([[[6, 8]], [[6, 4]], [[4, 8]]])(
    'with 4 and 6 doors are asked about when revised to %j',
    (quantities) => {
      expect(revise(stored(...counted(4, 6)), counted(...quantities))).toMatchObject({
        ids: [undefined, undefined],
        questions: [0, 1].map((id) => ({ id, candidates: [0, 1] })),
      });
    },
  );

  test('stay paired when one is added after them', () => {
    const result = revise(stored(...counted(4, 6)), counted(4, 6, 4));
    expect(result).toMatchObject({ ids: [1, 2, undefined], questions: [] });
  });

  test('are told apart by their remarks, whatever the quantities', () => {
    const noted = (remarks, quantity) => line('', 'FM1', '', { remarks, quantity });
    const current = [
      { ...noted('一层', 4), id: 1 },
      { ...noted('二层', 6), id: 2 },
    ];
    const result = revise(
      current,
      [noted('一层', 6), noted('二层', 8)],
      ['mark', 'quantity', 'remarks'],
    );
    expect(result).toMatchObject({ ids: [1, 2], questions: [] });
  });

  test('are not paired for being left over', () => {
    const sized = (...widths) => widths.map((width) => line('', 'FM1', '', { width }));
    expect(revise(stored(...sized(900, 1000)), sized(1000, 1100))).toMatchObject({
      ids: [2, undefined],
      questions: [{ id: 1, candidates: [0] }],
    });
  });
});

test('a mark that changed with its size is asked about', () => {
  const revised = line('', 'FM乙1022', '', { height: 2200 });
  expect(revise(stored(line('', 'FM乙1021', '')), [revised]).questions).toEqual([
    { id: 0, candidates: [0] },
  ]);
});

test.each([
  ['an empty column of marks', ['mark', 'width', 'height', 'quantity']],
  ['no column of marks', ['width', 'height', 'quantity']],
])('with %s, a line goes by its size, and a new size is asked about', (_, fields) => {
  const sized = (width) => line('', '', '', { width });
  const { ids, questions } = revise(
    stored(sized(900), sized(1000)),
    [sized(1000), sized(950)],
    fields,
  );
  expect(ids).toEqual([2, undefined]);
  expect(questions).toEqual([{ id: 1, candidates: [0] }]);
  expect(revise(stored(sized(900)), [sized(950)], fields).ids).toEqual([undefined]);
});
