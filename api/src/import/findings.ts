import { IMPORT_LISTS, inSheetOrder } from '@contract';
import type { ImportCell, LeftCell, WorkbookProblem } from '@contract';
import type { Cleared } from '@api/platform/cleared-fields';
import { Refusal } from '@api/platform/refusal';

const MAX_REPORTED_PROBLEMS = 100;

export function refuseIfAny(problems: WorkbookProblem[]): void {
  const sorted = inSheetOrder(problems);
  const [first] = sorted;
  if (!first) return;
  const details: Record<string, string> = {};
  for (const { list, row, field, message } of sorted.slice(0, MAX_REPORTED_PROBLEMS))
    details[`${list}.${row}.${field}`] ??= message;
  const faults = sorted.filter(({ list, row }) => list === first.list && row === first.row);
  const sheet = first.list === 'rows' ? '' : IMPORT_LISTS[first.list].label;
  const sentence = faults.map(({ message }) => message).join('；');
  throw new Refusal('invalid_input', `${sheet}第 ${first.row + 1} 行：${sentence}`, details);
}

export const clearedOnPurpose = ({ cleared }: { cleared: Cleared }, field: string) =>
  cleared?.includes(field) ? '此前已被清空' : undefined;

/** What comparing a workbook with the stored records has shown, cell by cell. */
export class Findings {
  readonly problems: WorkbookProblem[] = [];
  readonly filled: ImportCell[] = [];
  readonly left: LeftCell[] = [];

  refuse(cell: ImportCell, message: string): void {
    this.problems.push({ ...cell, message });
  }

  leave(cell: ImportCell, stored: string, reason?: string): void {
    this.left.push({ ...cell, stored, ...(reason && { reason }) });
  }

  /**
   * Judges a value that the record does not have, and returns whether it is to be stored. It is not
   * if the record has another, or if there is an obstacle.
   */
  offer(cell: ImportCell, stored: string, obstacle?: string): boolean {
    if (stored) this.leave(cell, stored);
    else if (obstacle) this.leave(cell, '', obstacle);
    else this.filled.push(cell);
    return !stored && !obstacle;
  }

  /** Picks the texts of a row that go into a stored record. A blank cell is never a difference. */
  fillTexts<Field extends string>(
    place: Omit<ImportCell, 'field'>,
    fields: readonly Field[],
    given: Partial<Record<NoInfer<Field>, string>>,
    stored: Record<NoInfer<Field>, string> & { cleared: Cleared },
  ): Partial<Record<Field, string>> {
    const fill: Partial<Record<Field, string>> = {};
    for (const field of fields) {
      const value = given[field];
      if (!value || value === stored[field]) continue;
      if (this.offer({ ...place, field }, stored[field], clearedOnPurpose(stored, field)))
        fill[field] = value;
    }
    return fill;
  }
}
