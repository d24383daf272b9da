import type { AuthProvider } from 'react-admin';
import type { CurrentUser, LoginInput, LoginResult } from '@contract';
import { api } from '@/shared/api/api';
import { IDENTITY, queryClient } from '@/shared/api/queryClient';
import { session } from '@/shared/api/session';
import { tokens } from '@/shared/api/tokens';
import { forgetUnsavedEdits } from '@/shared/prompts/unsavedEdits';
import { setFactoryTimeZone } from '@/shared/text/dates';
import { access } from './allFeatures';

async function getIdentity() {
  const user = await api.get<CurrentUser>('users/me/');
  session.belongsTo(user.id);
  setFactoryTimeZone(user.site.timezone);
  return user;
}

export const authProvider: AuthProvider = {
  async login(credentials: LoginInput) {
    const result = await api.post<LoginResult>('users/login/', credentials, { anonymous: true });
    tokens.save(result.access, result.refresh, result.user.id);
  },

  async logout() {
    forgetUnsavedEdits();
    // The user leaves this browser even when the server cannot be told.
    if (tokens.signIn()) await api.post('users/logout/').catch(() => undefined);
    session.end();
  },

  checkAuth: () => (session.id() ? Promise.resolve() : Promise.reject(new Error('请先登录'))),

  // The HTTP client ends a sign-in itself, and the pages follow the tokens. Rejecting here would
  // make react-admin report the refused call to its caller as a success.
  checkError: () => Promise.resolve(),

  getIdentity,

  async canAccess({ resource, action }) {
    const user = await queryClient.ensureQueryData({ queryKey: IDENTITY, queryFn: getIdentity });
    return access.isAllowed(user, resource, action);
  },
};
