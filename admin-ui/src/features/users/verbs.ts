import type { Colleague, PasswordResetResult } from '@contract';
import { readAll, write } from '@/shared/api/verbs';
import type { ById } from '@/shared/api/verbs';

export const userVerbs = {
  getColleagues: readAll<Colleague>('users/colleagues/'),

  resetPassword: write<ById<{ new_password?: string }>, PasswordResetResult>(
    'post',
    'users/admin/users/:id/reset-password/',
  ),
};
