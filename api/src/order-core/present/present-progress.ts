import type { Person, Progress } from '@contract';
import type { StoredProgress } from '../entities';

export function presentProgress(
  progress: StoredProgress | null,
  people: { person: (id: number) => Person },
): Progress | null {
  if (!progress) return null;
  const { stage, expected_date = null, notes, user_id, created_at } = progress;
  return {
    stage: stage ? { id: stage.id, name: stage.name } : null,
    expected_date,
    notes,
    user: people.person(user_id),
    created_at,
  };
}
