import type { PasswordResetResult } from '@contract';
import { api } from '@/shared/api/api';
import type { CallOptions } from '@/shared/api/api';
import type { ById } from '@/shared/api/verbs';

export const userVerbs = {
  resetPassword: ({ id, ...fields }: ById<{ new_password?: string }>, options?: CallOptions) =>
    api.post<PasswordResetResult>(`users/admin/users/${id}/reset-password/`, fields, options),
};
