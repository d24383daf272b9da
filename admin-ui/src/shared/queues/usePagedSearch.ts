import { useState } from 'react';

export const QUEUE_PAGE_SIZE = 20;

/** The search text and page of a queue. A new search starts at the first page. */
export function usePagedSearch() {
  const [state, setState] = useState({ q: '', page: 1 });
  return {
    params: { ...state, page_size: QUEUE_PAGE_SIZE },
    search: (q: string) => setState((before) => (q === before.q ? before : { q, page: 1 })),
    goTo: (page: number) => setState((before) => ({ ...before, page })),
  };
}
