import { fileProblem } from '@contract';
import type { Checked, FieldErrors, FileField } from '@contract';
import type { Files } from '../api/verbs';

/**
 * Completes what a schema has checked: `extra` joins the data, and `problems` that the schema
 * cannot see (files, stock) join the errors, so that the form shows them all at once.
 */
export function withExtras<Data, Extra extends object>(
  checked: Checked<Data>,
  extra: Extra,
  problems: Record<string, string | undefined> = {},
): Checked<Data & Extra> {
  const errors: FieldErrors = { ...checked.errors };
  for (const [field, sentence] of Object.entries(problems)) {
    if (sentence) errors[field] ??= sentence;
  }
  if (checked.errors || Object.keys(errors).length > 0) return { errors };
  return { data: { ...checked.data, ...extra } };
}

/** Adds a file input to what was checked. With no `missing` sentence, the file is optional. */
export const withFile = <Data, Field extends FileField>(
  checked: Checked<Data>,
  field: Field,
  file: File | null,
  missing?: string,
) =>
  withExtras(checked, { [field]: file ?? undefined } as Files<Field>, {
    [field]: file ? fileProblem(field, file) : missing,
  });
