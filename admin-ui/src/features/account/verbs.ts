import type { ChangePasswordInput, CurrentUser, UpdateProfileInput } from '@contract';
import { api } from '@/shared/api/api';
import type { CallOptions } from '@/shared/api/api';

export const accountVerbs = {
  updateProfile: (fields: UpdateProfileInput, options?: CallOptions) =>
    api.put<CurrentUser>('users/me/', fields, options),

  changePassword: (fields: ChangePasswordInput, options?: CallOptions) =>
    api.post<CurrentUser>('users/me/password/', fields, options),
};
