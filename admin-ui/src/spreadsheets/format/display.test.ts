import { CHINESE_BUILT_IN_FORMATS as BUILT_IN } from './built-in-formats';
import { displayColor, displayText } from './display';

test.each([
  [44291, BUILT_IN[14], '2021/4/5'],
  [44291, BUILT_IN[31], '2021年4月5日'],
  [44291.6, BUILT_IN[55], '下午2时24分'],
  [46376, '[DBNum1][$-804]yyyy"年"m"月"d"日"', '二〇二六年十二月二十日'],
  [100205.5, '[DBNum2][$-804]General', '壹拾万零贰佰零伍.伍'],
  [6901234567892, 'General', '6901234567892'],
  [6901234567892, '@', '6901234567892'],
  [0.1 + 0.2, 'General', '0.3'],
  [200, '#,##0.##', '200'],
  [1.005, '0.00', '1.01'],
  [3, 'G/通用格式"樘"', '3樘'],
  [5, '00000', '00005'],
  [-1234.5, BUILT_IN[7], '¥-1,234.50'],
  [2.5, 'not a [format', '2.5'],
  ['5/20/30', BUILT_IN[14], '5/20/30'],
  ['甲', '@"级"', '甲级'],
])('%p under %s reads %s', (value, format, expected) => {
  expect(displayText(value, format)).toBe(expected);
});

test('a minus that shows only as red keeps its red', () => {
  expect([-5, 5].map((value) => displayColor(value, '0;[Red]0'))).toEqual(['red', undefined]);
});
