import { usualExpectedDates } from './expected-dates';

test.each([
  ['Monday', '2026-12-28', '今天 12-28, 明天 12-29, 本周五 01-01, 下周一 01-04'],
  ['Wednesday', '2026-12-30', '今天 12-30, 明天 12-31, 本周五 01-01, 下周一 01-04'],
  ['Thursday', '2026-12-31', '今天 12-31, 明天 01-01, 下周一 01-04, 下周五 01-08'],
  ['Friday', '2027-01-01', '今天 01-01, 明天 01-02, 下周一 01-04, 下周五 01-08'],
  ['Saturday', '2027-01-02', '今天 01-02, 明天 01-03, 下周一 01-04, 下周五 01-08'],
  ['Sunday', '2027-01-03', '今天 01-03, 明天 01-04, 下周五 01-08'],
])('the usual days on a %s are neither past nor repeated', (_, today, expected) => {
  const offered = usualExpectedDates(today).map(({ label, day }) => `${label} ${day.slice(5)}`);
  expect(offered.join(', ')).toBe(expected);
});
