import { readRanges } from './load';

const read = (ranges) => readRanges({ ranges, model: '通用' });

test.each([
  ['ab01', 'AB01', 'AB01', '通用'],
  ['AB01-AB09', 'AB01', 'AB09', '通用'],
  [' ＡＢ０１ ～ ab09  GFM-1021（甲级）', 'AB01', 'AB09', 'GFM-1021（甲级）'],
  ['AB01\tAB09\t乙级\r\n', 'AB01', 'AB09', '乙级'],
  ['AB01至AB09，乙级', 'AB01', 'AB09', '乙级'],
  ['AB01 GFM-1021', 'AB01', 'AB01', 'GFM-1021'],
  ['AB01\n\nab01\n', 'AB01', 'AB01', '通用'],
])('%j is one range', (text, first, last, model) => {
  expect(read(text)).toEqual({ ranges: [{ first, last, model }], problem: undefined });
});

test.each(['AB01 ~ ', 'AB01 ~ 乙级', '起始号\t结束号'])('%j names its line', (line) => {
  expect(read(`CD01\n${line}`).problem).toContain('第 2 行');
});
