import { Entity } from 'typeorm';
import type { EntityManager } from 'typeorm';
import { Code } from '@api/platform/database/columns';
import { query, sql } from '@api/platform/database/rows';
import { tableNames } from '@api/platform/database/tables';
import { digestOf } from '@api/platform/digest';
import type { Manifest } from './manifest';
import { savedRows } from './saved-data';
import { verifyParts } from './verify-snapshot';

// An installation is one factory's data, from its first start through every restore and move. A
// database that starts empty is a new one, so its snapshots never displace those of lost data.

@Entity('installation')
export class InstallationRow {
  @Code({ primary: true }) id!: string;
}

/** Data that is older than the installation's table takes its id from the time of its first user. */
const idFromFirstUser = (createdAt: unknown) => digestOf(String(createdAt)).slice(0, 32);

export async function installationOf(manager: EntityManager): Promise<string> {
  if ((await tableNames(manager)).includes('installation')) {
    const [row] = await query<InstallationRow>(manager, sql`SELECT id FROM installation`);
    if (row) return row.id;
  }
  const [first] = await query<{ made: string }>(
    manager,
    sql`SELECT CAST(created_at AS CHAR) AS made FROM account_events
        WHERE type = 'user_created' ORDER BY id LIMIT 1`,
  );
  return idFromFirstUser(first?.made);
}

export async function installationOfSnapshot(folder: string, manifest: Manifest): Promise<string> {
  if (manifest.installation) return manifest.installation;
  const events = manifest.tables.find(({ name }) => name === 'account_events');
  if (events) {
    await verifyParts(folder, [events]);
    for await (const event of savedRows({ folder, manifest }, events.name)) {
      if (event.type === 'user_created') return idFromFirstUser(event.created_at);
    }
  }
  return idFromFirstUser(undefined);
}
