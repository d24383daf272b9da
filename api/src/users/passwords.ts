import { randomInt } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';
import { randomPassword, weaknessOf } from '@contract';
import { isLoopback } from '@api/platform/http/lan-addresses';
import { badField } from '@api/platform/refusal';
import type { Origin } from './actor';

/** The guide publishes it, so it works only on the server's own machine. */
export const DEMO_PASSWORD = 'doorflow-demo';

export const DEMO_PASSWORD_IS_LOCAL = '演示密码是公开的，只能在服务器本机上使用';

export const isDemoPasswordFromAfar = (password: string, { address }: Origin): boolean =>
  password === DEMO_PASSWORD && address !== undefined && !isLoopback(address);

/** Refuses a password that is easy to guess, as a fault of the request's `field`. */
export function hashNewPassword(by: Origin, field: string, password: string, username: string) {
  const weakness = weaknessOf(password, username);
  if (weakness) throw badField(field, weakness);
  if (isDemoPasswordFromAfar(password, by)) throw badField(field, DEMO_PASSWORD_IS_LOCAL);
  return hash(password);
}

/** Small letters and digits that cannot be mistaken for each other on paper. */
const SLIP_ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';
const SLIP_LENGTH = 10;

export interface FirstPassword {
  password: string;
  password_hash: string;
}

/**
 * Makes a password to be typed once from a printed slip. Hashing is slow, so call this before the
 * transaction, and for one person at a time, which leaves threads for files and sign-ins.
 */
export async function makeFirstPassword(): Promise<FirstPassword> {
  const password = Array.from({ length: SLIP_LENGTH }, () =>
    SLIP_ALPHABET.charAt(randomInt(SLIP_ALPHABET.length)),
  ).join('');
  return { password, password_hash: await hash(password) };
}

let decoy: Promise<string> | undefined;

/** Takes as long for an unknown user, so that timing does not reveal who exists. */
export async function passwordMatches(stored: string | undefined, typed: string): Promise<boolean> {
  return verify(stored ?? (await (decoy ??= hash(randomPassword()))), typed);
}
