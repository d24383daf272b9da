import { useState } from 'react';
import type { ChangeRequest } from '@contract';
import { problemInAnswers, typeLabels } from '@/features/doors';
import type { Answers } from '@/features/doors';
import { useVerbQuery } from '@/shared/api/useVerbQuery';

/** The admin's answers about the lines that got their first stock while a request waited. */
export function useLateStock(request?: ChangeRequest) {
  const { data: types = [] } = useVerbQuery('getProductTypes', undefined);
  const [given, setGiven] = useState<Answers>(new Map());
  const changes = (request?.remake_questions ?? []).map((change) => ({
    ...change,
    after: { ...change.after, ...given.get(change.before.id) },
  }));
  return {
    changes,
    problem: problemInAnswers(changes, typeLabels(types)),
    answers: changes.map(({ before, after: { remake, spared_parts } }) => ({
      door_id: before.id,
      remake,
      spared_parts,
    })),
    onAnswer: (answers: Answers) => {
      const next = new Map(given);
      for (const [id, answer] of answers) next.set(id, { ...given.get(id), ...answer });
      setGiven(next);
    },
  };
}
