import type { Capability } from '@contract';
import { query, sql } from '@api/platform/database/rows';
import type { Reader } from '@api/platform/database/rows';

/** A row for each role of each active user. An admin's browser polls for this. */
export async function activeGrants(reader: Reader) {
  const rows = await query<{ id: number; name: string; capabilities: string }>(
    reader,
    sql`SELECT users.id, roles.name, roles.capabilities FROM users
          JOIN user_roles ON user_id = users.id JOIN roles ON roles.id = role_id
          WHERE users.is_active AND users.archived_at IS NULL`,
  );
  return rows.map((row) => ({
    ...row,
    capabilities: JSON.parse(row.capabilities) as Capability[],
  }));
}
