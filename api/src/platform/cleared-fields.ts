import { keysOf } from '@contract';

/** The fields of a record that staff have ever emptied. An import does not fill them in again. */
export type Cleared = string[] | null;

export function joinCleared(...lists: Cleared[]): Cleared {
  const fields = new Set(lists.flatMap((list) => list ?? []));
  return fields.size > 0 ? [...fields] : null;
}

export const clearedAfter = <Row extends { cleared: Cleared }>(
  before: Row,
  edits: Partial<NoInfer<Row>>,
): Cleared =>
  joinCleared(
    before.cleared,
    keysOf(edits)
      .filter((field) => before[field] && (edits[field] === '' || edits[field] === null))
      .map(String),
  );
