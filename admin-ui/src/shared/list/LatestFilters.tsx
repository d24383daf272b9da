import { createContext, useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { ListContextProvider, useListContext } from 'react-admin';
import type { SortPayload } from 'react-admin';

type Filter = Record<string, unknown>;

interface Latest {
  /** The filters as the screen shows them, which the list may not have taken up yet. */
  read: () => Filter;
  /** Each function applies the text of a search box that is still waiting for a pause in typing. */
  searchBoxes: Set<() => void>;
}

export const LatestFiltersContext = createContext<Latest | undefined>(undefined);

/**
 * Returns the last value that was asked for, until the list shows it or something else, such as
 * Back, replaces it.
 */
function useAsked<Value>(applied: Value) {
  const asked = useRef<Value[]>([]);
  const shown = JSON.stringify(applied);
  useEffect(() => {
    const reached = asked.current.findIndex((value) => JSON.stringify(value) === shown);
    asked.current = reached < 0 ? [] : asked.current.slice(reached + 1);
  }, [shown]);
  return {
    pending: () => asked.current.at(-1),
    add: (value: Value) => {
      if (JSON.stringify(value) !== JSON.stringify(asked.current.at(-1) ?? applied)) {
        asked.current.push(value);
      }
    },
  };
}

/**
 * A new filter reaches a list through the address, a moment later. A second one that is set in that
 * moment would build on the old filters and undo the first. So here each builds on the last filters
 * that were asked for.
 */
export function LatestFilters({ children }: { children: ReactNode }) {
  const list = useListContext();
  const applied = list.filterValues as Filter;
  const filters = useAsked(applied);
  const sorts = useAsked(list.sort);
  const [searchBoxes] = useState(() => new Set<() => void>());

  const send = () => {
    const [filter, sort] = [filters.pending(), sorts.pending()];
    if (filter) list.setFilters(filter);
    if (sort) list.setSort(sort);
  };
  const setFilters = (filter: Filter) => {
    const given = Object.entries(filter).filter(([, value]) => (value ?? '') !== '');
    filters.add(Object.fromEntries(given));
    send();
  };
  const setSort = ({ field, order }: SortPayload) => {
    sorts.add({ field, order });
    send();
  };

  return (
    <LatestFiltersContext value={{ read: () => filters.pending() ?? applied, searchBoxes }}>
      <ListContextProvider value={{ ...list, setFilters, setSort }}>{children}</ListContextProvider>
    </LatestFiltersContext>
  );
}
