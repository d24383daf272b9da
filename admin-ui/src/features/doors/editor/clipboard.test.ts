import { holdsTable, joinedLines } from './clipboard';

test.each([
  [{ text: '"带锁\r\n""灰"""\r\n' }, '带锁 "灰"'],
  [{ text: '带锁\r\n灰色' }, '带锁 灰色'],
  [{ text: '带锁\n灰色\r\n', html: '<table><tr><td>带锁<br>灰色</td></tr></table>' }, '带锁 灰色'],
  [{ text: 'FM1\r\n' }, undefined],
])('%j is one cell', (paste, words) => {
  expect([holdsTable(paste), joinedLines(paste)]).toEqual([false, words]);
});

test.each([
  { text: 'FM1\t5\r\n' },
  { text: '"甲\n乙"\t"丙\n丁"' },
  { text: '门编号,樘数\nFM1,5' },
  { text: 'FM1\r\nFM2\r\n', html: '<table><tr><td>FM1<tr><td>FM2</table>' },
])('%j is a table', (paste) => {
  expect([holdsTable(paste), joinedLines(paste)]).toEqual([true, undefined]);
});
