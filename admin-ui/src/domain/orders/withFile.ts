import { fileProblem } from '@contract';
import type { Checked, FileField } from '@contract';
import type { Files } from '@/shared/api/verbs';
import { withExtras } from '@/shared/form/checks';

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
