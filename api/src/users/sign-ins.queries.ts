import { query, sql } from '@api/platform/database/rows';
import type { Reader } from '@api/platform/database/rows';

/** The users whom the account log shows to have signed in. */
export const usersSeenSignedIn = (reader: Reader) =>
  query<{ user_id: number }>(
    reader,
    sql`SELECT DISTINCT user_id FROM account_events
          WHERE type IN ('signed_in', 'signed_out', 'password_changed')`,
  );

interface HeldRole {
  id: number;
  must_change_password: number;
  name: string | null;
  capabilities: string | null;
}

/** The active user behind a live sign-in, a row for each role. Every request runs this. */
export const rolesOfSignIn = (reader: Reader, signInId: string, now: Date) =>
  query<HeldRole>(
    reader,
    sql`SELECT users.id, users.must_change_password, roles.name, roles.capabilities
          FROM sign_ins
          JOIN users ON users.id = sign_ins.user_id
          LEFT JOIN user_roles ON user_roles.user_id = users.id
          LEFT JOIN roles ON roles.id = user_roles.role_id
          WHERE sign_ins.id = ${signInId} AND sign_ins.expires_at > ${now}
            AND users.is_active AND users.archived_at IS NULL`,
  );
