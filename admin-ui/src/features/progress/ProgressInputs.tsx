import { Stack } from '@mui/material';
import { useController } from 'react-hook-form';
import { DayInput } from '@/shared/form/DayInput';
import { GroupProblem } from '@/shared/form/GroupProblem';
import { NotesInput } from '@/shared/form/inputs';
import { DayChoices, StageChoices } from './choices';
import type { ProgressValues } from './progress-values';

/** A second tap on a stage takes the choice back. */
export function ProgressInputs() {
  const {
    field: stage,
    fieldState,
    formState,
  } = useController<ProgressValues, 'stage_id'>({
    name: 'stage_id',
  });
  const { field: day } = useController<ProgressValues, 'expected_date'>({ name: 'expected_date' });
  return (
    <Stack sx={{ gap: 2 }}>
      <StageChoices
        chosen={stage.value || null}
        onChoose={(id) =>
          stage.onChange(id === stage.value ? formState.defaultValues?.stage_id : id)
        }
      />
      <GroupProblem error={fieldState.error} />
      <DayChoices chosen={day.value} onChoose={day.onChange} />
      <DayInput source="expected_date" label="预计完工日期" />
      <NotesInput source="notes" label="备注" helperText="只给同事看，不会出现在发给客户的进度里" />
    </Stack>
  );
}
