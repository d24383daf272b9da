import { describeCodes } from '@contract';
import { readRanges } from './load';

const read = (ranges) => readRanges({ ranges, model: '通用' });

test.each([
  ['ab01', 'AB01', 'AB01', '通用'],
  ['AB01-AB09', 'AB01', 'AB09', '通用'],
  [' ＡＢ０１ ～ ab09  GFM-1021（甲级）', 'AB01', 'AB09', 'GFM-1021（甲级）'],
  ['AB01\tAB09\t乙级\r\n', 'AB01', 'AB09', '乙级'],
  ['AB01至AB09，乙级', 'AB01', 'AB09', '乙级'],
  ['AB01 GFM-1021', 'AB01', 'AB01', 'GFM-1021'],
  ['AA0001 FM1021', 'AA0001', 'AA0001', 'FM1021'],
  ['AB01\t\t乙级', 'AB01', 'AB01', '乙级'],
  ['AB01\tGFM-1021', 'AB01', 'AB01', 'GFM-1021'],
  ['AB01 ~ AB09 甲级，FM1021', 'AB01', 'AB09', '甲级，FM1021'],
  ['AB01\n\nab01\n', 'AB01', 'AB01', '通用'],
])('%j is one range', (text, first, last, model) => {
  expect(read(text)).toEqual({ ranges: [{ first, last, model }], problem: undefined });
});

test.each([
  ['XF000101,XF000205,XF000309', ['XF000101', 'XF000205', 'XF000309'], '通用'],
  ['XF000101， xf000205、', ['XF000101', 'XF000205'], '通用'],
  ['XF01~XF05；XF07 乙级', ['XF01 ~ XF05', 'XF07'], '乙级'],
])('%j is a list', (text, codes, model) => {
  const { ranges, problem } = read(text);
  expect([ranges.map(describeCodes), problem]).toEqual([codes, undefined]);
  expect(ranges.map((range) => range.model)).toEqual(codes.map(() => model));
});

test.each([
  ['XF000101 XF000205', 'XF000205'],
  ['00120 00129', '00129'],
  ['XF000101\tXF000205\tXF000309', 'XF000309'],
  ['XF01 ~ XF05 XF07 ~ XF09', 'XF07'],
  ['XF000101,FM1021', 'FM1021'],
])('%j is asked about, and not guessed', (text, code) => {
  expect(read(text)).toEqual({ ranges: [], problem: expect.stringContaining(`分不清 ${code}`) });
});

test.each(['AB01 ~ ', 'AB01 ~ 乙级', '起始号\t结束号'])('%j names its line', (line) => {
  expect(read(`CD01\n${line}`).problem).toContain('第 2 行');
});
