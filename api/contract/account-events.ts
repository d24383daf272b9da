import { z } from 'zod';
import { blankAsAbsent } from './inputs/fields';
import { resourceQuery, searchText } from './inputs/lists';
import { instant, personResponse } from './responses/common';
import type { StatusLook } from './statuses';
import { keysOf } from './text';

/** What the record of sign-ins and changes to users can hold. */
export const ACCOUNT_EVENT = {
  signed_in: { label: '登录', tone: 'success' },
  sign_in_failed: { label: '登录失败', tone: 'danger' },
  signed_out: { label: '退出登录', tone: 'neutral' },
  password_changed: { label: '修改密码', tone: 'active' },
  password_reset: { label: '重置密码', tone: 'waiting' },
  user_created: { label: '创建用户', tone: 'active' },
  user_changed: { label: '修改用户', tone: 'active' },
  user_deleted: { label: '删除用户', tone: 'waiting' },
  work_handed_over: { label: '工作交接', tone: 'active' },
  role_created: { label: '创建角色', tone: 'active' },
  role_changed: { label: '修改角色', tone: 'active' },
  role_deleted: { label: '删除角色', tone: 'waiting' },
} as const satisfies Record<string, StatusLook>;

export type AccountEventType = keyof typeof ACCOUNT_EVENT;
export const ACCOUNT_EVENT_TYPES = keysOf(ACCOUNT_EVENT);

/** The others each record a change to a user or a role. */
export const SIGN_IN_EVENTS: AccountEventType[] = ['signed_in', 'sign_in_failed', 'signed_out'];

export const accountEventQuery = resourceQuery(
  { q: searchText, type: blankAsAbsent(z.enum(ACCOUNT_EVENT_TYPES, '记录类型无效')) },
  ['id', 'created_at'],
);
export type AccountEventQuery = z.output<typeof accountEventQuery>;

export const accountEventResponse = z.object({
  id: z.int(),
  type: z.enum(ACCOUNT_EVENT_TYPES),
  created_at: instant,
  /** Whose account. Null for a role, and for a sign-in under a name that nobody has. */
  user: personResponse.nullable(),
  /** Null for a failed sign-in, and for a command run on the server. */
  actor: personResponse.nullable(),
  /** Empty for a command run on the server. */
  address: z.string(),
  /** Ready to read, a line for each change. */
  details: z.string(),
});
export type AccountEvent = z.infer<typeof accountEventResponse>;
