import { useMemo, useState } from 'react';
import { matchRevision } from '@/spreadsheets/schedule/revision';
import type { Pairs, Revision } from '@/spreadsheets/schedule/revision';

/**
 * Pairs each row of a revised table with a line: automatically where that is certain, and else by
 * the clerk's answer.
 */
export function usePairs(revision: Revision) {
  const matched = useMemo(() => matchRevision(revision), [revision]);
  const [{ pairs, questions }, setState] = useState(matched);
  const taken = new Set(pairs.values());
  const open = questions.filter(
    ({ id, candidates }) =>
      !pairs.has(id) && (candidates.length === 0 || candidates.some((was) => !taken.has(was))),
  );

  /**
   * `was` is null for a new line. If another row was paired with that line, it is unpaired and
   * asked about again.
   */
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
