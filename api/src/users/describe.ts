import { CAPABILITY_LABELS } from '@contract';
import type { Role, User } from '@contract';

// Users and roles in the words of the account log.

type Facts = Record<string, string>;

export const userFacts = (user: User): Facts => ({
  姓名: user.full_name,
  邮箱: user.email,
  电话: user.phone,
  部门: user.department,
  角色: user.role_display_names.join('、'),
  状态: user.is_active ? '启用' : '停用',
});

export const roleFacts = (role: Role): Facts => ({
  名称: role.display_name,
  权限: role.capabilities.map((capability) => CAPABILITY_LABELS[capability]).join('、'),
});

export const describeFacts = (facts: Facts): string[] =>
  Object.entries(facts).flatMap(([label, value]) => (value ? `${label}：${value}` : []));

export const describeChanges = (before: Facts, after: Facts): string[] =>
  Object.keys(after)
    .filter((label) => before[label] !== after[label])
    .map((label) => `${label}：${before[label] || '（空）'} → ${after[label] || '（空）'}`);
