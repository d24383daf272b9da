import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { hasStatus } from './errors';
import { tokens } from './tokens';

export const IDENTITY = ['auth', 'getIdentity'];

/** Reads the signed-in user again, after their details, password or roles have changed. */
export const refreshCurrentUser = () => queryClient.invalidateQueries({ queryKey: IDENTITY });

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

let cachedFor = tokens.signIn();

// The next person at this computer must not see what the last one loaded.
tokens.subscribe(() => {
  if (tokens.signIn() === cachedFor) return;
  cachedFor = tokens.signIn();
  queryClient.clear();
});
