import type {
  ChangePasswordInput,
  ContactDetailsInput,
  CurrentUser,
  PasswordResetResult,
} from '@contract';
import { api } from './api';
import type { CallOptions } from './api';
import type { ById } from './orderVerbs';

export const accountVerbs = {
  updateProfile: (fields: ContactDetailsInput, options?: CallOptions) =>
    api.put<CurrentUser>('users/me/', fields, options),

  changePassword: (fields: ChangePasswordInput, options?: CallOptions) =>
    api.post<CurrentUser>('users/me/password/', fields, options),

  resetPassword: ({ id, ...fields }: ById<{ new_password?: string }>, options?: CallOptions) =>
    api.post<PasswordResetResult>(`users/admin/users/${id}/reset-password/`, fields, options),
};
