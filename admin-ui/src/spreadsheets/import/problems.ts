import type { ImportField } from '@contract';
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
