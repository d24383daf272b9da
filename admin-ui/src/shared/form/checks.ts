import type { Checked, FieldErrors } from '@contract';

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
