import { LoginFailureRow } from '@api/account/entities';
import { requireCurrentSchema } from '@api/platform/database/migrations';
import { OperatorError } from '@api/platform/operator-error';
import type { Platform } from '@api/platform/platform.module';
import { AccountLog } from '@api/users/account-log';
import { OPERATOR } from '@api/users/actor';
import { AdminWriter } from '@api/users/admin-writer';
import { findByUsername } from '@api/users/members';
import { SignIns } from '@api/users/sign-ins';
import { UsersService } from '@api/users/users.service';
import { withExistingData } from './open-platform';

async function accountOf({ database, clock }: Platform, username: string) {
  await requireCurrentSchema(database);
  const found = await findByUsername(database.read, username);
  if (!found) throw new OperatorError(`There is no user ${username}.`);
  const log = new AccountLog(clock);
  const writer = new AdminWriter(database, clock);
  return {
    id: found.id,
    users: new UsersService(database, clock, new SignIns(database, clock), log, writer),
  };
}

export const resetPasswordCommand = (username: string) =>
  withExistingData(async (platform) => {
    const { id, users } = await accountOf(platform, username);
    const { user, password } = await users.resetPassword(OPERATOR, id);
    // The user has probably locked themselves out. Failures do not show whose they are, so all are
    // cleared.
    await platform.database.write((transaction) => transaction.deleteAll(LoginFailureRow));
    console.log(
      `Shown only once, and to be changed at sign-in: user ${user.username}, password ${password}`,
    );
    if (!user.is_active) console.log('The account is deactivated. An admin must activate it.');
  });

export const revokeAdminCommand = (username: string) =>
  withExistingData(async (platform) => {
    const { id, users } = await accountOf(platform, username);
    const user = await users.revokeAdmin(id);
    console.log(`${user.username} is no longer an admin, and has been signed out.`);
    console.log(
      user.is_active
        ? `They can still sign in as ${user.role_names.join(', ')}, until an admin deactivates them.`
        : 'They held no other role, so the account is deactivated.',
    );
  });
