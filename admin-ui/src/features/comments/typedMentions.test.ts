import { typedMentions } from './typedMentions';

const PEOPLE = [
  ['王丽', 'u0'],
  ['王丽华', 'u1'],
  ['', 'wang'],
  ['李娜', 'lina'],
  ['张伟', 'zw1'],
  ['张伟', 'zw2'],
].map(([full_name, username], id) => ({ id, full_name, username }));

test.each([
  ['@王丽请看', [0], []],
  ['＠王丽华 和 @Wang', [1, 2], []],
  ['@ 李娜 FM1021@李娜', [3, 3], []],
  ['发到 sales@wangda.example 或 a@wang.example', [], []],
  ['螺钉间距@200', [], []],
  ['@李那，请看 @wangda', [], ['@李那', '@wangda']],
  ['@张伟', [4, 5], []],
  ['@zw2', [5], []],
])('%s mentions %j', (text, ids, unmatched) => {
  expect(typedMentions(text, PEOPLE)).toEqual({ ids, unmatched });
});

test('a name that two people have means the one who is chosen', () => {
  expect(typedMentions('@张伟', PEOPLE, [5])).toEqual({ ids: [], unmatched: [] });
});
