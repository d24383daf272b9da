import type { ChangePasswordInput, ContactDetailsInput, CurrentUser } from '@contract';
import { api } from '@/shared/api/api';
import type { CallOptions } from '@/shared/api/api';

export const accountVerbs = {
  updateProfile: (fields: ContactDetailsInput, options?: CallOptions) =>
    api.put<CurrentUser>('users/me/', fields, options),

  changePassword: (fields: ChangePasswordInput, options?: CallOptions) =>
    api.post<CurrentUser>('users/me/password/', fields, options),
};
