import { describeLabelCount, rangeSize } from './ranges';

test.each([
  ['AB01', 'AB01', 1],
  ['AB000101', 'AB000105', 5],
  ['XF0099', 'XF0101', 3],
  ['AB000101', 'AB900105', 900_005],
  ['ZQ0009', 'ZQ000C', 4],
  ['ZQ00FF', 'ZQ0101', 3],
  ['ZQ000Z', 'ZQ0011', 3],
  [`0${'9'.repeat(29)}`, `1${'0'.repeat(29)}`, 2],
])('%s ~ %s holds %d labels', (first, last, size) => {
  expect(rangeSize({ first, last })).toBe(size);
});

test('a count is written out, unless it is absurd', () => {
  const ranges = [
    { first: 'A0001', last: 'A1200' },
    { first: 'B001', last: 'B001' },
  ];
  expect(describeLabelCount(ranges)).toBe('共 1,201 张');
  expect(describeLabelCount([{ first: '0'.repeat(30), last: 'Z'.repeat(30) }])).toBe('超过 1 亿张');
});
