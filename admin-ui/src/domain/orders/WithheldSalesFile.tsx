import LockOutlined from '@mui/icons-material/LockOutlined';
import { Stack, Typography } from '@mui/material';
import { SALES_FILE_IS_MONEY } from '@contract';

/** Stands where the sales file would, for someone who is not given it. */
export const WithheldSalesFile = () => (
  <Stack direction="row" sx={{ alignItems: 'flex-start', gap: 1, color: 'text.secondary' }}>
    <LockOutlined fontSize="small" />
    <Typography>{SALES_FILE_IS_MONEY}。</Typography>
  </Stack>
);
