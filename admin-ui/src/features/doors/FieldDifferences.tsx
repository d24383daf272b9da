import { Box } from '@mui/material';
import { DOOR_FIELD_LABELS } from '@contract';
import type { EditedDoor, DoorField, DoorLine, TypeLabel } from '@contract';

interface Props {
  change: EditedDoor<DoorLine>;
  labelOf: TypeLabel;
}

/** Reads `宽 1000 → 1200` for each field that differs. */
export function FieldDifferences({ change: { before, after, fields }, labelOf }: Props) {
  const shown = (line: DoorLine, field: DoorField) =>
    (field === 'product_type_names' ? line[field].map(labelOf).join('、') : line[field]) || '无';
  return fields.map((field) => (
    <Box key={field} component="span" sx={{ display: 'inline-block', mr: 2 }}>
      {DOOR_FIELD_LABELS[field]}{' '}
      <Box component="del" sx={{ color: 'text.secondary' }}>
        {shown(before, field)}
      </Box>{' '}
      → <strong>{shown(after, field)}</strong>
    </Box>
  ));
}
