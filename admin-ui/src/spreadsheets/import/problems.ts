import type { ImportDifference, ImportField } from '@contract';
import { columnLetter } from './header';
import type { ImportSheet } from './read-import';

export interface Problem {
  /** The cell's address: `H12`. */
  id: string;
  row: number;
  column: string;
  field: ImportField;
  text: string;
  message: string;
}

/** In the order in which a person works through the sheet. */
export function listProblems({ rows, columns }: ImportSheet): Problem[] {
  const leftToRight = [...columns].sort(([, a], [, b]) => a - b);
  return rows.flatMap(({ id: row, texts, problems }) =>
    leftToRight.flatMap(([field, position]) => {
      const message = problems[field];
      if (!message) return [];
      const column = columnLetter(position);
      return [{ id: column + row, row, column, field, text: texts[field] ?? '', message }];
    }),
  );
}

/** The server's differences, each at its cell. `message` is what is stored. */
export const listDifferences = (
  { rows, columns }: ImportSheet,
  differences: ImportDifference[],
): Problem[] =>
  [...differences]
    .sort((a, b) => a.row - b.row)
    .map(({ row: index, field, stored }) => {
      const { id: row = 0, texts = {} } = rows[index] ?? {};
      const column = columnLetter(columns.get(field) ?? 1);
      const message = stored || '（空）';
      return { id: column + row + stored, row, column, field, text: texts[field] ?? '', message };
    });
