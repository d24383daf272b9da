import { Box, CircularProgress } from '@mui/material';

export const Loading = () => (
  <Box sx={{ display: 'grid', placeItems: 'center', py: 8 }}>
    <CircularProgress size={28} aria-label="加载中" />
  </Box>
);
