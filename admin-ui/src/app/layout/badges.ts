import { DUTIES, sumBy } from '@contract';
import type { Todos } from '@contract';

/** The to-dos that a badge counts: those of one page, or of all. */
export function badgeOf(todos: Todos | undefined, page?: string) {
  const groups = (todos?.groups ?? []).filter(({ kind }) => {
    // A newer server may know more kinds.
    const duty = Object.hasOwn(DUTIES, kind) ? DUTIES[kind] : undefined;
    return !duty?.gatesNothing && (!page || duty?.page === page);
  });
  return { kinds: groups.map(({ kind }) => kind), count: sumBy(groups, ({ count }) => count) };
}
