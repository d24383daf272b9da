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

let decoy: Promise<string> | undefined;

/** Takes as long for an unknown user, so that timing does not reveal who exists. */
export async function passwordMatches(stored: string | undefined, typed: string): Promise<boolean> {
  return verify(stored ?? (await (decoy ??= hash(randomPassword()))), typed);
}
