import type { ChangePasswordInput, CurrentUser, UpdateProfileInput } from '@contract';
import { write } from '@/shared/api/verbs';

export const accountVerbs = {
  updateProfile: write<UpdateProfileInput, CurrentUser>('put', 'users/me/'),

  changePassword: write<ChangePasswordInput, CurrentUser>('post', 'users/me/password/'),
};
