import { Box, Stack } from '@mui/material';

export const Brand = () => (
  <Stack direction="row" spacing={1.25} sx={{ alignItems: 'center' }}>
    <img src="/favicon.svg" alt="" width={28} height={28} />
    <Box sx={{ fontSize: 17, fontWeight: 600, letterSpacing: 0.2 }}>Doorflow</Box>
  </Stack>
);
