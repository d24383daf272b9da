import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import type { EntityManager } from 'typeorm';
import { query, sql } from '@api/platform/database/rows';
import { errorProperty } from '@api/platform/error-property';

/**
 * Yields the checksum of every file that an order holds, each once, in sixteen parts to spare
 * memory.
 */
export async function* checksumsInUse(manager: EntityManager): AsyncGenerator<string[]> {
  for (const digit of '0123456789abcdef') {
    const rows = await query<{ checksum: string }>(
      manager,
      sql`SELECT DISTINCT checksum FROM attachments
          WHERE SUBSTR(checksum, 1, 1) = ${digit} ORDER BY checksum`,
    );
    yield rows.map(({ checksum }) => checksum);
  }
}

export const MISSING = 'is missing';

/** Reads the whole file. Gives what is wrong with it, if anything is. */
export async function faultOf(path: string, checksum: string): Promise<string | undefined> {
  const hash = createHash('sha256');
  try {
    for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer);
  } catch (error) {
    const code = String(errorProperty(error, 'code'));
    return code === 'ENOENT' ? MISSING : `cannot be read (${code})`;
  }
  return hash.digest('hex') === checksum ? undefined : 'does not match its checksum';
}
