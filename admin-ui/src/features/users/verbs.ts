import { LIMITS } from '@contract';
import type { Colleague, Newcomers, PasswordResetResult, SlipsInput, SlipsResult } from '@contract';
import { api } from '@/shared/api/api';
import type { CallOptions } from '@/shared/api/api';
import { read, readAll, write } from '@/shared/api/verbs';
import type { ById } from '@/shared/api/verbs';

export const userVerbs = {
  getColleagues: readAll<Colleague>('users/colleagues/'),

  resetPassword: write<ById<{ new_password?: string }>, PasswordResetResult>(
    'post',
    'users/admin/users/:id/reset-password/',
  ),

  getNewcomers: read<Newcomers>('users/admin/slips/'),
  issueSlips: (input: SlipsInput, options?: CallOptions) =>
    api.post<SlipsResult>('users/admin/slips/', input, { ...options, timeoutMs: LIMITS.importMs }),
};
