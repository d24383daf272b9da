import { hash, verify } from '@node-rs/argon2';
import { randomPassword, weaknessOf } from '../../contract';
import { badField } from '../platform/refusal';

/** The guide publishes it, so it works only on the server's own machine. */
export const DEMO_PASSWORD = 'doorflow-demo';

/** Refuses a password that is easy to guess, as a fault of the request's `field`. */
export function hashNewPassword(field: string, password: string, username: string) {
  const weakness = weaknessOf(password, username);
  if (weakness) throw badField(field, weakness);
  return hash(password);
}

let decoy: Promise<string> | undefined;

/** Takes as long for an unknown user, so that timing does not reveal who exists. */
export async function passwordMatches(stored: string | undefined, typed: string): Promise<boolean> {
  return verify(stored ?? (await (decoy ??= hash(randomPassword()))), typed);
}
