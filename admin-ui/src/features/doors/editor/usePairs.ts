import { useMemo, useState } from 'react';
import { matchRevision } from '@/spreadsheets/schedule/revision';
import type { Pairs, Revision } from '@/spreadsheets/schedule/revision';

/** Which line each row of a revised table is: what is certain, and then what the clerk says. */
export function usePairs(revision: Revision) {
  const matched = useMemo(() => matchRevision(revision), [revision]);
  const [{ pairs, questions }, setState] = useState(matched);
  const taken = new Set(pairs.values());
  const open = questions.filter(
    ({ id, candidates }) =>
      !pairs.has(id) && (candidates.length === 0 || candidates.some((was) => !taken.has(was))),
  );

  /** `was` is null for a new line. A row that had that line loses it, and is asked about. */
  function answer(id: number, was: number | null) {
    const changed: Pairs = new Map(pairs).set(id, was);
    const [loser] =
      [...pairs].find(([at, other]) => at !== id && was !== null && other === was) ?? [];
    if (loser === undefined) return setState({ pairs: changed, questions });
    changed.delete(loser);
    const others = questions.filter((question) => question.id !== loser);
    const asked = [...others, { id: loser, candidates: [] }].sort((a, b) => a.id - b.id);
    setState({ pairs: changed, questions: asked });
  }

  /** Takes the nearest line that is still free: the candidates come in that order. */
  function answerRest(isSameLine: boolean) {
    const [changed, used] = [new Map(pairs), new Set(taken)];
    for (const { id, candidates } of open) {
      const was = candidates.find((position) => !used.has(position));
      if (isSameLine && candidates.length === 0) continue;
      changed.set(id, (isSameLine ? was : undefined) ?? null);
      used.add(was ?? null);
    }
    setState({ pairs: changed, questions });
  }

  return { pairs, questions, open, answer, answerRest };
}
