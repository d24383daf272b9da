import { Box, Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import type { OrderTab } from '@contract';
import { PATHS } from '@/domain/pages/paths';
import { describeLines } from './describe';
import type { ProductQuantity } from './describe';

/** A product line does not wrap, unless its type's name is long. */
const LINE = { width: 'max-content', maxWidth: { xs: '100%', sm: 140 }, whiteSpace: 'normal' };

export const LinesCell = ({ lines }: { lines: readonly ProductQuantity[] }) =>
  lines.map((line) => (
    <Box key={line.product_type.id} sx={LINE}>
      {describeLines([line])}
    </Box>
  ));

interface LinkProps {
  order: { id: number; order_number: string };
  tab?: OrderTab;
}

export const OrderLink = ({ order, tab }: LinkProps) => (
  <Link component={RouterLink} to={PATHS.order(order.id, tab)} sx={{ fontWeight: 500 }}>
    {order.order_number}
  </Link>
);
