import { BLANK_LINE } from './read-schedule';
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
