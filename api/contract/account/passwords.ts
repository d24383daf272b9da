import { foldText } from '../common';

export const PASSWORDS_DIFFER = '两次输入的密码不一致';

/** It leaves out characters that are easily misread, such as 0 and O. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789';
const LENGTH = 14;

export const randomPassword = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(LENGTH)), (value) =>
    ALPHABET.charAt(value % ALPHABET.length),
  ).join('');

/** Keys that people press one after another, forwards or backwards. */
const RUNS = ['01234567890', 'abcdefghijklmnopqrstuvwxyz', 'qwertyuiop', 'asdfghjkl'];

const isRun = (text: string) =>
  RUNS.some((run) => run.includes(text) || run.includes([...text].reverse().join('')));

/** Says why a new password is too easy to guess, or gives undefined if it is not. */
export function weaknessOf(password: string, username = ''): string | undefined {
  const text = foldText(password.trim());
  if (text === foldText(username)) return '密码不能与用户名相同';
  if (text === 'password') return '密码不能是 password，太容易被猜到';
  if (/^(.{1,4})\1+$/su.test(text)) return '密码不能只是重复的字符，太容易被猜到';
  return isRun(text) ? '密码不能是连续的数字或字母，太容易被猜到' : undefined;
}
