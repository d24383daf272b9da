import { useEffect } from 'react';
import { POLL_MS, useVerbQuery } from '@/shared/api/useVerbQuery';

/** What waits for this user. `useLiveTodos`, in the frame of every page, keeps it up to date. */
export const useTodos = () => useVerbQuery('getTodos', undefined);

/**
 * Reads the to-dos again every few seconds, in a background tab too, whose title is all that shows.
 * Browsers slow such a tab's timers to one a minute but leave a worker's alone.
 */
export function useLiveTodos() {
  const { data, refetch } = useVerbQuery('getTodos', undefined, { pollMs: POLL_MS });
  useEffect(() => {
    const clock = new Worker(new URL('./clock.worker.ts', import.meta.url));
    clock.onmessage = () => document.hidden && void refetch({ cancelRefetch: false });
    clock.postMessage(POLL_MS);
    return () => clock.terminate();
  }, [refetch]);
  return data;
}
