import englishMessages from 'ra-language-english';
import { chineseMessages } from './chineseMessages';

const flatten = (tree, prefix = '') =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );

const english = Object.fromEntries(flatten(englishMessages));
const chinese = Object.fromEntries(flatten(chineseMessages));
const PLACEHOLDER = /%\{\w+\}/g;

test('has a phrase for every key of the English catalogue, and no others', () => {
  expect(Object.keys(chinese).sort()).toEqual(Object.keys(english).sort());
});

test('leaves no English in a phrase', () => {
  const untranslated = Object.keys(chinese).filter((key) =>
    /[a-z]/i.test(chinese[key].replace(PLACEHOLDER, '')),
  );
  expect(untranslated).toEqual([]);
});

test('uses only the placeholders that react-admin fills in', () => {
  const unknown = Object.keys(chinese).filter((key) =>
    chinese[key].match(PLACEHOLDER)?.some((placeholder) => !english[key].includes(placeholder)),
  );
  expect(unknown).toEqual([]);
});
