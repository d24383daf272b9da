import { applyMigrations } from '@api/platform/database/migrations';
import { MIGRATIONS } from '../../../db';
import { KeyKinds1798500001000 } from '../../../db/migrations/1798500001000-key-kinds';
import { newSite } from '../support/processes';
import { execute, withData } from '../support/stored';

/** Each key's fingerprint, order and batch as they were stored, and its kind, order and batch now. */
const KEYS = [
  [
    ['a receipt', 7, 3],
    [null, 7, 3],
  ],
  [
    ['a review', 7, null],
    [null, 7, null],
  ],
  [
    ['a customer', 0, 4],
    ['customer', null, 4],
  ],
  [
    ['a new user', -1, 9],
    ['createUser', null, 9],
  ],
  [
    ['a deleted robot', -13, 2],
    ['deleteRobot', null, 2],
  ],
  [
    ['a dismissed mention', 7, -14],
    ['dismissMention', 7, null],
  ],
  [
    ['the same amount', 7, -15],
    ['sameAmount', 7, null],
  ],
  [
    ['void', 0, null],
    [null, null, null],
  ],
];

test('stored keys get their kinds, even if the migration runs twice', async () => {
  const site = await newSite();
  const storeAndMigrate = async ({ database }) => {
    await applyMigrations(database);
    const runner = database.source.createQueryRunner();
    for (const [id, [stored]] of KEYS.entries()) {
      await runner.query(
        `INSERT INTO idempotency_keys (id, fingerprint, order_id, batch_id, expires_at)
         VALUES (?, ?, ?, ?, '2040-01-01 00:00:00.000')`,
        [String(id), ...stored],
      );
    }
    await new KeyKinds1798500001000().up(runner);
    await new KeyKinds1798500001000().up(runner);
    await runner.release();
  };
  await withData(
    site,
    storeAndMigrate,
    MIGRATIONS.slice(0, MIGRATIONS.indexOf(KeyKinds1798500001000)),
  );

  const rows = await execute(
    site,
    'SELECT kind, order_id, batch_id FROM idempotency_keys ORDER BY id',
  );
  expect(rows.map(Object.values)).toEqual(KEYS.map(([, now]) => now));
});
