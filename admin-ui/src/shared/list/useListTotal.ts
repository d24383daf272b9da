import { createContext, useContext } from 'react';
import { useListPaginationContext } from 'react-admin';
import { mayBeCapped } from '@contract';

/** While a list asks for a capped total, this makes it ask for the exact one. */
export const CountAllContext = createContext<(() => void) | undefined>(undefined);

/** The length of the list around it. `countAll` is there only if the list may be longer than `total`. */
export function useListTotal() {
  const { total = 0 } = useListPaginationContext();
  const asked = useContext(CountAllContext);
  const countAll = mayBeCapped(total) ? asked : undefined;
  return { total, shown: countAll ? `${total - 1}+` : String(total), countAll };
}
