import { Box } from '@mui/material';
import type { Order } from '@contract';

export const WarningList = ({ order }: { order: Pick<Order, 'change_warnings'> }) => (
  <Box component="ul" sx={{ m: 0, pl: 2.25 }}>
    {order.change_warnings.map((warning, index) => (
      <li key={index}>{warning}</li>
    ))}
  </Box>
);
