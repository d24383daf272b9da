import { checkProgress, valuesOf } from './progress-values';

const TODAY = '2027-03-10';
const shown = { stage_id: 3, expected_date: '2027-03-08', notes: '缺锁具' };
const check = (edits) => checkProgress({ ...shown, ...edits }, shown, TODAY);

test.each([
  [{ stage_id: 4 }, { stage_id: 4 }],
  [{ expected_date: TODAY }, { expected_date: TODAY }],
  [
    { expected_date: '', notes: null },
    { expected_date: null, notes: '' },
  ],
  [{}, { stage_id: 3 }],
])('the edits %j are sent as %j', (edits, sent) => {
  expect(check(edits)).toEqual({ data: sent });
});

test('a past date and an empty form are refused', () => {
  expect(check({ expected_date: '2027-03-09' }).errors).toEqual({
    expected_date: '预计完工日期不能早于今天',
  });
  const blank = valuesOf(null);
  expect(Object.values(checkProgress(blank, blank, TODAY).errors)).toEqual([
    '请选择工序，或填写预计完工日期、备注',
  ]);
});
