import { keysOf } from '../common';
import type { StatusLook } from '../common';

/** The kinds of entry in the log of sign-ins and of edits to users, roles and the company. */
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
  company_changed: { label: '修改公司信息', tone: 'active' },
} as const satisfies Record<string, StatusLook>;

export type AccountEventType = keyof typeof ACCOUNT_EVENT;
export const ACCOUNT_EVENT_TYPES = keysOf(ACCOUNT_EVENT);

/** These concern signing in. Every other type records an edit, and is kept for good. */
export const SIGN_IN_EVENTS: AccountEventType[] = ['signed_in', 'sign_in_failed', 'signed_out'];
