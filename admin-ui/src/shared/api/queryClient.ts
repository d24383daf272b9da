import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { hasStatus } from './errors';
import { session } from './session';

export const IDENTITY = ['auth', 'getIdentity'];

/** Reads the signed-in user again, after their details, password or roles have changed. */
export const refreshCurrentUser = () => queryClient.invalidateQueries({ queryKey: IDENTITY });

/** Reads again whatever is on screen. */
export const refreshScreen = () =>
  queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'auth' });

/** A refusal can mean that an admin has just changed this user's roles or password. */
function recheckOnRefusal(error: unknown) {
  if (hasStatus(error, 403) && !queryClient.isFetching({ queryKey: IDENTITY })) {
    void refreshCurrentUser();
  }
}

// A factory network may have no internet, so the browser's idea of being offline counts for nothing.
export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: recheckOnRefusal }),
  mutationCache: new MutationCache({ onError: recheckOnRefusal }),
  defaultOptions: {
    queries: { retry: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});

let cachedFor = session.id();

session.subscribe(() => {
  // Roles may have changed with the sign-in, and file links end with it.
  if (session.id() === cachedFor) return void queryClient.invalidateQueries();
  cachedFor = session.id();
  // The next person at this computer must not see what the last one loaded.
  queryClient.clear();
});
