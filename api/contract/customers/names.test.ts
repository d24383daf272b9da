import { areSimilar, customerKey } from './names';

test.each([
  ['宏远建设', '宏远建设有限公司', true],
  ['宏远建设集团股份有限公司', '宏远建设有限责任公司', true],
  ['宏运建设有限公司', '宏远建设有限公司', true],
  ['宏远设建', '宏远建设', true],
  ['宏远第建设', '宏远建设', true],
  ['杭州宏远建设', '宏远建设公司', true],
  ['宏远（杭州）建设', '宏远杭州建设', true],
  ['华庭置业有限公司', '宏远建设有限公司', false],
  ['华庭建设有限公司', '宏远建设有限公司', false],
  ['张三', '张四', false],
  ['建设', '宏远建设', false],
  ['有限公司', '公司', false],
])('%s and %s: %s', (one, other, expected) => {
  expect(areSimilar(customerKey(one), customerKey(other))).toBe(expected);
  expect(areSimilar(customerKey(other), customerKey(one))).toBe(expected);
});
