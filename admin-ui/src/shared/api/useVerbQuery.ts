import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useVerb } from './verbs';
import type { Verb, VerbParams, VerbResult } from './verbs';

export const POLL_MS = 10_000;

interface Options {
  /** Reads again this often while the tab is visible. */
  pollMs?: number;
  enabled?: boolean;
  /** Keeps the last answer on screen while the answer for new parameters is being read. */
  keepsLast?: boolean;
}

/** Reads through a verb of the data provider. Every command refreshes what is on screen. */
export function useVerbQuery<V extends Verb>(
  verb: V,
  params: VerbParams<V>,
  { pollMs, enabled, keepsLast }: Options = {},
) {
  const call = useVerb(verb);
  return useQuery<VerbResult<V>>({
    queryKey: [verb, params],
    queryFn: ({ signal }) => call(params, { signal }),
    refetchInterval: pollMs,
    enabled,
    placeholderData: keepsLast ? keepPreviousData : undefined,
  });
}
