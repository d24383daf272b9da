import type { BuiltInRole, User } from '@contract';

export const ADMIN_ROLE: BuiltInRole = 'admin';

/** Admins cannot be deleted, deactivated or stripped of that role. */
export const isAdmin = (user: User): boolean => user.role_names.includes(ADMIN_ROLE);
