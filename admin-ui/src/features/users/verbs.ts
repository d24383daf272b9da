import type { PasswordResetResult } from '@contract';
import type { ById } from '@/shared/api/verbs';
import { write } from '@/shared/api/verbs';

export const userVerbs = {
  resetPassword: write<ById<{ new_password?: string }>, PasswordResetResult>(
    'post',
    'users/admin/users/:id/reset-password/',
  ),
};
