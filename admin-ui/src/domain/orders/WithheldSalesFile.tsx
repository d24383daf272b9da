import LockOutlined from '@mui/icons-material/LockOutlined';
import { Stack, Typography } from '@mui/material';
import { whyWithheld } from '@contract';
import type { FileField } from '@contract';

/** Shown to a user who may not read the sales file, in place of it or of a copy of it. */
export const WithheldSalesFile = ({ field = 'sales_file' }: { field?: FileField }) => (
  <Stack direction="row" sx={{ alignItems: 'flex-start', gap: 1, color: 'text.secondary' }}>
    <LockOutlined fontSize="small" />
    <Typography>{whyWithheld(field)}。</Typography>
  </Stack>
);
