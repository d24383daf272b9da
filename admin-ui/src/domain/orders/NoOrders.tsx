import { Box, Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { can } from '@contract';
import { PATHS } from '@/domain/pages/paths';
import { useCurrentUser } from '@/shared/api/currentUser';

export function NoOrders({ children }: { children: string }) {
  const user = useCurrentUser();
  return (
    <>
      {children}
      {can(user, 'orders.create') && (
        <Box sx={{ mt: 1.5 }}>
          <Button component={Link} to={PATHS.newOrder} variant="outlined">
            创建订单
          </Button>
        </Box>
      )}
    </>
  );
}
