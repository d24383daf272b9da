import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import type { EntityManager } from 'typeorm';
import { query, sql } from '@api/platform/database/rows';
import { quoted, tableNames } from '@api/platform/database/tables';
import { errorProperty } from '@api/platform/error-property';

/**
 * Yields the checksum of every file that an order or a payment holds, each once, in sixteen parts
 * to spare memory.
 */
export async function* checksumsInUse(manager: EntityManager): AsyncGenerator<string[]> {
  // The snapshot that is taken before a migration reads an earlier schema.
  const hasSlips = (await tableNames(manager)).includes('slips');
  for (const digit of '0123456789abcdef') {
    const from = (table: string) =>
      sql`SELECT DISTINCT checksum FROM ${quoted(table)} WHERE SUBSTR(checksum, 1, 1) = ${digit}`;
    const slips = hasSlips ? sql`UNION ${from('slips')}` : sql``;
    const rows = await query<{ checksum: string }>(
      manager,
      sql`${from('attachments')} ${slips} ORDER BY checksum`,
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
