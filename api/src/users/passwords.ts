import { randomInt } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';

/** Nothing that is easily misread, such as 0 and O. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789';

export const randomPassword = (): string =>
  Array.from({ length: 14 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');

export const hashPassword = (password: string): Promise<string> => hash(password);

let decoy: Promise<string> | undefined;

/** Takes as long for an unknown user, so that timing does not reveal who exists. */
export async function passwordMatches(stored: string | undefined, typed: string): Promise<boolean> {
  return verify(stored ?? (await (decoy ??= hashPassword(randomPassword()))), typed);
}
