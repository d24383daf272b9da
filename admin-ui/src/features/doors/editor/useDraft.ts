import { useCallback, useState } from 'react';
import type { DraftRow } from './draft';

const MOST_UNDONE = 50;

interface Draft {
  rows: DraftRow[];
  earlier: DraftRow[][];
  /** The cell that was edited last. Further typing in it belongs to the same undo step. */
  cell?: string;
}

const stepTo = ({ rows: before, earlier, cell: last }: Draft, rows: DraftRow[], cell?: string) => ({
  rows,
  cell,
  earlier: cell && cell === last ? earlier : [...earlier, before].slice(-MOST_UNDONE),
});

/** Holds the rows that are being edited, with undo. */
export function useDraft(initial: () => DraftRow[]) {
  const [{ rows, earlier }, setDraft] = useState<Draft>(() => ({ rows: initial(), earlier: [] }));

  const edit = useCallback((key: number, changes: Partial<DraftRow>) => {
    setDraft((draft) => {
      const edited = draft.rows.map((row) => (row.key === key ? { ...row, ...changes } : row));
      return stepTo(draft, edited, `${key} ${Object.keys(changes).join()}`);
    });
  }, []);

  const previous = earlier.at(-1);
  return {
    rows,
    edit,
    replace: (changed: DraftRow[]) => setDraft((draft) => stepTo(draft, changed)),
    undo: previous && (() => setDraft({ rows: previous, earlier: earlier.slice(0, -1) })),
  };
}
