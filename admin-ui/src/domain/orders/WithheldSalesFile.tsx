import LockOutlined from '@mui/icons-material/LockOutlined';
import { Stack, Typography } from '@mui/material';
import { SALES_FILE_IS_MONEY } from '@contract';

/** Shown in place of the sales file to a user who may not read it. */
export const WithheldSalesFile = () => (
  <Stack direction="row" sx={{ alignItems: 'flex-start', gap: 1, color: 'text.secondary' }}>
    <LockOutlined fontSize="small" />
    <Typography>{SALES_FILE_IS_MONEY}。</Typography>
  </Stack>
);
