import { checkInput, PAST_EXPECTED_DATE, progressInput } from '@contract';
import type { Checked, Progress, ProgressInput } from '@contract';
import { withExtras } from '@/shared/form/checks';

export interface ProgressValues {
  stage_id: number | '';
  expected_date: string;
  notes: string;
}

export const valuesOf = (progress: Progress | null): ProgressValues => ({
  stage_id: progress?.stage?.id ?? '',
  expected_date: progress?.expected_date ?? '',
  notes: progress?.notes ?? '',
});

/**
 * Sends only what the user changed, so that a colleague's entry in the meantime stands. A form that
 * is sent unchanged reports that the order is still at its stage.
 */
export function checkProgress(
  values: ProgressValues,
  shown: ProgressValues,
  today: string,
): Checked<ProgressInput> {
  const edits = Object.entries(values).filter(
    ([field, value]) => (value ?? '') !== shown[field as keyof ProgressValues],
  );
  const checked = checkInput(
    progressInput,
    edits.length > 0 ? Object.fromEntries(edits) : { stage_id: shown.stage_id },
  );
  const day = checked.data?.expected_date;
  return withExtras(
    checked,
    {},
    { expected_date: day && day < today ? PAST_EXPECTED_DATE : undefined },
  );
}
