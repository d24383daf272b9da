import type { INestApplicationContext } from '@nestjs/common';
import { randomPassword, weaknessOf } from '@contract';
import { Database } from '@api/platform/database/database';
import { isLoopback } from '@api/platform/http/lan-addresses';
import { OperatorError } from '@api/platform/operator-error';
import { Refusal } from '@api/platform/refusal';
import { Settings } from '@api/platform/settings';
import { OPERATOR } from '@api/users/actor';
import { RoleRow, UserRow } from '@api/users/entities';
import { ADMIN_ROLE } from '@api/users/members';
import { DEMO_PASSWORD } from '@api/users/passwords';
import { UsersService } from '@api/users/users.service';

export const FIRST_ADMIN = 'admin';

/** The password setting is checked only here, since it means nothing once there are users. */
export function firstAdminPassword({ adminPassword, host }: Settings): string | undefined {
  if (!adminPassword) return undefined;
  const isPublished = adminPassword === DEMO_PASSWORD && !isLoopback(host);
  if (!isPublished && !weaknessOf(adminPassword, FIRST_ADMIN)) return adminPassword;
  throw new OperatorError(
    'DOORFLOW_ADMIN_PASSWORD is too easy to guess. Choose another, or leave it empty for a random one.',
  );
}

/** Creates the first user of an empty database. Gives the password if it had to make one up. */
export async function ensureFirstAdmin(app: INestApplicationContext): Promise<string | undefined> {
  const { read } = app.get(Database);
  if (await read.exists(UserRow)) return undefined;
  const adminPassword = firstAdminPassword(app.get(Settings));
  const password = adminPassword ?? randomPassword();
  const role = await read.findOneByOrFail(RoleRow, { name: ADMIN_ROLE });
  try {
    await app.get(UsersService).create(OPERATOR, {
      username: FIRST_ADMIN,
      full_name: '系统管理员',
      password,
      role_ids: [role.id],
      must_change_password: !adminPassword,
    });
  } catch (error) {
    // Another process that started at the same moment was first.
    if (error instanceof Refusal && error.code === 'name_taken') return undefined;
    throw error;
  }
  return adminPassword ? undefined : password;
}
