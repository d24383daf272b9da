import { Entity, Index } from 'typeorm';
import type { AccountEventType, Capability } from '@contract';
import type { Cleared } from '@api/platform/cleared-fields';
import {
  Code,
  Flag,
  Id,
  Instant,
  Json,
  NULLABLE,
  Name,
  Reference,
  Text,
  Whole,
} from '@api/platform/database/columns';

@Entity('users')
@Index('users_username_key', ['username_key'], { unique: true })
export class UserRow {
  @Id() id!: number;
  @Name() username!: string;
  /** A digest of the folded username, so that 'Li' and 'li' are one person. */
  @Code() username_key!: string;
  @Name() password_hash!: string;
  @Flag() must_change_password = false;
  @Name() full_name = '';
  @Name() email = '';
  @Name() phone = '';
  @Name() department = '';
  @Json(NULLABLE) cleared: Cleared = null;
  @Flag() is_active = true;
  @Whole({ default: 1 }) version = 1;
  @Instant() created_at!: Date;
  /** Users are never removed, since history names them. */
  @Instant(NULLABLE) archived_at: Date | null = null;
}

@Entity('roles')
@Index('roles_name', ['name'], { unique: true })
export class RoleRow {
  @Id() id!: number;
  @Name() name!: string;
  @Name() display_name!: string;
  /** Empty for a built-in role, whose powers are in the contract. */
  @Json() capabilities: Capability[] = [];
  @Whole({ default: 1 }) version = 1;
}

@Entity('user_roles')
export class UserRoleRow {
  @Reference(() => UserRow, { primary: true }) user_id!: number;
  @Reference(() => RoleRow, { primary: true }) role_id!: number;
}

/** Tokens and file links name a sign-in, and stop working when its row is gone. */
@Entity('sign_ins')
export class SignInRow {
  @Code({ primary: true }) id!: string;
  @Reference(() => UserRow) user_id!: number;
  @Instant() expires_at!: Date;
}

@Entity('account_events')
export class AccountEventRow {
  @Id() id!: number;
  @Code() type!: AccountEventType;
  @Reference(() => UserRow, NULLABLE) user_id!: number | null;
  @Reference(() => UserRow, NULLABLE) actor_id!: number | null;
  @Code() address!: string;
  @Text() details!: string;
  @Instant() created_at!: Date;
}

export const USER_ENTITIES = [UserRow, RoleRow, UserRoleRow, SignInRow, AccountEventRow];
