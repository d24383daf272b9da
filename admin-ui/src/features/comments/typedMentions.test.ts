import { typedMentions } from './typedMentions';

const PEOPLE = ['王丽', '王丽华', ''].map((full_name, id) => ({
  id,
  full_name,
  username: `u${id}`,
}));

test.each([
  ['@王丽请看', [0]],
  ['＠王丽华 和 @u2', [1, 2]],
  ['王丽说发到 a@example.com', []],
])('%s mentions %j', (text, ids) => expect(typedMentions(text, PEOPLE)).toEqual(ids));
