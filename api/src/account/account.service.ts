import { Injectable } from '@nestjs/common';
import type { ChangePasswordInput, CurrentUser, LoginInput, LoginResult } from '@contract';
import { CompanyService } from '@api/company/company.service';
import { Database } from '@api/platform/database/database';
import { Refusal, badField, signedOut } from '@api/platform/refusal';
import { Settings } from '@api/platform/settings';
import { AccountLog } from '@api/users/account-log';
import type { Actor } from '@api/users/actor';
import { UserRow } from '@api/users/entities';
import { findByUsername, loadMember, lockAdminWrites } from '@api/users/members';
import {
  DEMO_PASSWORD_IS_LOCAL,
  hashNewPassword,
  isDemoPasswordFromAfar,
  passwordMatches,
} from '@api/users/passwords';
import { SignIns } from '@api/users/sign-ins';
import { UsersService } from '@api/users/users.service';
import { LoginLimit } from './login-limit';
import { Tokens } from './tokens';

const wrongCredentials = () => new Refusal('invalid_credentials', '用户名或密码错误');

/** The actions that people take on their own account. */
@Injectable()
export class AccountService {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly users: UsersService,
    private readonly signIns: SignIns,
    private readonly tokens: Tokens,
    private readonly limit: LoginLimit,
    private readonly log: AccountLog,
    private readonly company: CompanyService,
  ) {}

  async logIn(
    { username, password }: LoginInput,
    address: string,
    siteOrigin: string,
  ): Promise<LoginResult> {
    if (isDemoPasswordFromAfar(password, { address })) {
      throw new Refusal('invalid_credentials', DEMO_PASSWORD_IS_LOCAL);
    }
    const named = await findByUsername(this.database.read, username);
    const guess = { username, address, passwordHash: named?.password_hash };
    const user = await this.limit.attempt(guess, async () => {
      if (await passwordMatches(named?.password_hash, password)) return named;
      // An unknown name is not logged, since it is often a password typed into the wrong box.
      await this.logFailure(address, named?.id, named ? '密码错误' : '用户名不存在');
      return undefined;
    });
    if (!user) throw wrongCredentials();
    if (!user.is_active) {
      await this.logFailure(address, user.id, '账号已停用');
      throw new Refusal('invalid_credentials', '该账号已停用，请联系管理员');
    }

    const signIn = await this.database.write(async (transaction) => {
      // If the password was reset while the old one was being checked, the old one must fail.
      await lockAdminWrites(transaction);
      const unchanged = { id: user.id, password_hash: user.password_hash, is_active: true };
      if (!(await transaction.existsBy(UserRow, unchanged))) throw wrongCredentials();
      await this.log.add(transaction, { id: user.id, address }, 'signed_in', { userId: user.id });
      await this.company.noteSignIn(transaction, siteOrigin, address);
      return this.signIns.begin(transaction, user.id);
    });
    return {
      access: this.tokens.access(signIn.id),
      refresh: this.tokens.refresh(signIn),
      user: await this.describe(user),
    };
  }

  async refresh(token: string): Promise<string> {
    const signInId = this.tokens.signInToRefresh(token);
    if (!signInId || !(await this.signIns.actorOf(signInId))) throw signedOut();
    return this.tokens.access(signInId);
  }

  logOut(actor: Actor): Promise<void> {
    return this.database.write(async (transaction) => {
      await this.signIns.end(transaction, actor.signInId);
      await this.log.add(transaction, actor, 'signed_out', { userId: actor.id });
    });
  }

  async describe({ id }: { id: number }): Promise<CurrentUser> {
    const { name, public_url } = await this.company.get();
    return {
      ...(await this.users.get(id)),
      site: { timezone: this.settings.timezone, company_name: name, public_url },
    };
  }

  async changePassword(actor: Actor, input: ChangePasswordInput): Promise<void> {
    const { id, username, password_hash: current } = await loadMember(this.database.read, actor.id);
    const incorrect = badField('old_password', '当前密码不正确');
    if (!(await passwordMatches(current, input.old_password))) throw incorrect;
    const password_hash = await hashNewPassword(
      actor,
      'new_password',
      input.new_password,
      username,
    );
    await this.database.write(async (transaction) => {
      await lockAdminWrites(transaction);
      const { affected } = await transaction.update(
        UserRow,
        { id, password_hash: current },
        { password_hash, must_change_password: false },
      );
      if (!affected) throw incorrect;
      await this.signIns.endAll(transaction, id, actor.signInId);
      await this.log.add(transaction, actor, 'password_changed', { userId: id });
    });
  }

  private logFailure(address: string, userId: number | undefined, reason: string): Promise<void> {
    return this.database.write((transaction) =>
      this.log.add(transaction, { address }, 'sign_in_failed', { userId, details: [reason] }),
    );
  }
}
