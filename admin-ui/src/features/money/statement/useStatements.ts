import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { Statement } from '@contract';
import { useVerb } from '@/shared/api/verbs';
import type { Period } from '@/shared/text/periods';

/** Reads the statements one after another, so that a month end keeps nobody else waiting. */
export function useStatements(ids: string[], period: Period) {
  const getStatement = useVerb('getStatement');
  const [done, setDone] = useState(0);
  const query = useQuery({
    queryKey: ['statements', ids, period],
    queryFn: async ({ signal }) => {
      const statements: Statement[] = [];
      for (const id of ids) {
        setDone(statements.length);
        statements.push(await getStatement({ id, ...period }, { signal }));
      }
      return statements;
    },
    // Whoever sends the statements one by one comes back from the chat after each.
    refetchOnWindowFocus: ids.length === 1,
  });
  // An earlier visit's figures are never offered for printing.
  const statements = query.isSuccess && query.isFetchedAfterMount ? query.data : undefined;
  return { query, statements, done };
}
