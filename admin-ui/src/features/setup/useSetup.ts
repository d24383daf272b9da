import { useQuery } from '@tanstack/react-query';
import { can } from '@contract';
import { useCurrentUser } from '@/shared/api/currentUser';
import { POLL_MS } from '@/shared/api/useVerbQuery';
import { useVerb } from '@/shared/api/verbs';

/** Only an admin reads the checklist, and it is polled only while it is open. */
export function useSetup() {
  const getSetup = useVerb('getSetup');
  return useQuery({
    queryKey: ['setup'],
    queryFn: ({ signal }) => getSetup(undefined, { signal }),
    enabled: can(useCurrentUser(), 'system.manage'),
    refetchInterval: ({ state }) => state.data?.state === 'open' && POLL_MS,
  });
}
