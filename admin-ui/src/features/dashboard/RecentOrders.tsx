import { Box, Button } from '@mui/material';
import { Link } from 'react-router-dom';
import type { Order } from '@contract';
import { DataTable } from '@/shared/list/DataTable';
import type { Column } from '@/shared/list/DataTable';
import { formatDate } from '@/shared/text/dates';
import { Section } from '@/shared/ui/Section';
import { useCurrentUser } from '@/shared/api/currentUser';
import { listLink, PATHS } from '@/shared/paths';
import { NoOrders } from '@/shared/orders/NoOrders';
import { orderNumber, project, status } from '@/shared/queues/orderColumns';

const COLUMNS: Column<Order>[] = [
  orderNumber,
  project,
  { label: '创建日期', render: (order) => formatDate(order.created_at) },
  status,
];

export function RecentOrders({ orders }: { orders: Order[] | undefined }) {
  const user = useCurrentUser();
  return (
    <Section
      title="我最近的订单"
      aside={
        Boolean(orders?.length) && (
          <Button
            size="small"
            component={Link}
            to={listLink(PATHS.orders, { user_id: user.id })}
            sx={{ my: -1 }}
          >
            查看全部
          </Button>
        )
      }
    >
      <div>
        <Box sx={{ mx: -2, mb: -2, borderTop: 1, borderColor: 'divider' }}>
          <DataTable
            label="我最近的订单"
            columns={COLUMNS}
            rows={orders}
            empty={<NoOrders>您还没有创建过订单</NoOrders>}
          />
        </Box>
      </div>
    </Section>
  );
}
