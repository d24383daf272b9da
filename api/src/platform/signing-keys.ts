import { createHmac, createSecretKey, randomBytes } from 'node:crypto';
import type { KeyObject } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { OperatorError } from './operator-error';

const SECRET_BYTES = 32;

async function readOrCreateSecret(path: string): Promise<string> {
  const fresh = randomBytes(SECRET_BYTES).toString('hex');
  await writeFile(path, fresh, { flag: 'wx', mode: 0o600, flush: true }).catch(
    (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EEXIST') throw error;
    },
  );
  // A process that started at the same moment may still be writing it.
  for (let attempt = 0; attempt < 20; attempt++) {
    const secret = (await readFile(path, 'utf8')).trim();
    if (secret.length >= fresh.length) return secret;
    await pause(50);
  }
  throw new OperatorError(`${path} is damaged. Delete it; everyone then signs in again.`);
}

/** One key per purpose. They are KeyObjects because JWT libraries re-parse a string on each use. */
export class SigningKeys {
  readonly tokens: KeyObject;
  readonly fileLinks: KeyObject;

  private constructor(secret: string) {
    const keyFor = (purpose: string) =>
      createSecretKey(createHmac('sha256', secret).update(purpose).digest());
    this.tokens = keyFor('tokens');
    this.fileLinks = keyFor('file links');
  }

  static async load(dataDir: string): Promise<SigningKeys> {
    return new SigningKeys(await readOrCreateSecret(join(dataDir, 'signing-secret')));
  }
}
