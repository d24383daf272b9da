import type { INestApplicationContext } from '@nestjs/common';
import { randomPassword } from '../../contract';
import { Database } from '../platform/database/database';
import { Refusal } from '../platform/refusal';
import { Settings } from '../platform/settings';
import { OPERATOR } from '../users/actor';
import { ADMIN_ROLE } from '../users/directory';
import { RoleRow, UserRow } from '../users/entities';
import { UsersService } from '../users/users.service';

export const FIRST_ADMIN = 'admin';

/** Creates the first user of an empty database. Gives the password if it had to make one up. */
export async function ensureFirstAdmin(app: INestApplicationContext): Promise<string | undefined> {
  const { read } = app.get(Database);
  if (await read.exists(UserRow)) return undefined;
  const { adminPassword } = app.get(Settings);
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
