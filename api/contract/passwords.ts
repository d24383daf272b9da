export const PASSWORDS_DIFFER = '两次输入的密码不一致';

/** Nothing that is easily misread, such as 0 and O. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789';
const LENGTH = 14;

export const randomPassword = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(LENGTH)), (value) =>
    ALPHABET.charAt(value % ALPHABET.length),
  ).join('');
