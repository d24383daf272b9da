import { Checkbox, FormControlLabel } from '@mui/material';
import { useController, useFormContext } from 'react-hook-form';
import { FILE_FIELD, REUSED_FROM, reuseProblem } from '@contract';
import type { Checked, LaterSheet, Order } from '@contract';
import { withExtras } from '@/shared/form/checks';
import { GroupProblem } from '@/shared/form/GroupProblem';
import { FileInput } from './FileInput';
import { withFile } from './withFile';

// The technical and the production sheet are each uploaded, or are the sheet before them.

export type LaterSheetValues<Field extends LaterSheet> = Record<Field, File | null> & {
  reuse_sheet: boolean;
};

function mayReuse(order: Order, field: LaterSheet) {
  const from = REUSED_FROM[field];
  const earlier = { name: order[`${from}_name`], isPriced: order.priced_sheets.includes(from) };
  return !order.needs_recheck && !reuseProblem(field, earlier);
}

/** A tick stops counting when a colleague's edit takes the choice away. */
export const reuses = (order: Order, field: LaterSheet, values: { reuse_sheet: boolean }) =>
  values.reuse_sheet && mayReuse(order, field);

export const withLaterSheet = <Data, Field extends LaterSheet>(
  checked: Checked<Data>,
  { order, field, missing }: { order: Order; field: Field; missing: string },
  values: LaterSheetValues<Field>,
): Checked<Data> =>
  reuses(order, field, values)
    ? withExtras(checked, { reuse_sheet: true })
    : withFile(checked, field, values[field], missing);

interface Props {
  order: Order;
  field: LaterSheet;
  hint?: string;
}

export function LaterSheetInput({ order, field, hint }: Props) {
  const { clearErrors } = useFormContext();
  const {
    field: { value, onChange, ref },
    fieldState: { error },
  } = useController<{ reuse_sheet: boolean }>({ name: 'reuse_sheet' });
  const earlier = FILE_FIELD[REUSED_FROM[field]].label;

  function choose(isTicked: boolean) {
    onChange(isTicked);
    clearErrors(field);
  }

  return (
    <div>
      {mayReuse(order, field) && (
        <FormControlLabel
          label={`沿用${earlier}，不另传文件`}
          control={
            <Checkbox
              checked={value}
              onChange={(_, isTicked) => choose(isTicked)}
              slotProps={{ input: { ref } }}
            />
          }
        />
      )}
      <GroupProblem error={error} />
      {!reuses(order, field, { reuse_sheet: value }) && (
        <FileInput source={field} required hint={hint} />
      )}
    </div>
  );
}
