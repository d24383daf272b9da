import { hash, verify } from '@node-rs/argon2';
import { randomPassword } from '../../contract';

export const hashPassword = (password: string): Promise<string> => hash(password);

let decoy: Promise<string> | undefined;

/** Takes as long for an unknown user, so that timing does not reveal who exists. */
export async function passwordMatches(stored: string | undefined, typed: string): Promise<boolean> {
  return verify(stored ?? (await (decoy ??= hashPassword(randomPassword()))), typed);
}
