import { Box, Button } from '@mui/material';
import { Link } from 'react-router-dom';
import type { OrderSummary } from '@contract';
import { NoOrders } from '@/domain/orders/NoOrders';
import { listLink, PATHS } from '@/domain/pages/paths';
import { OrderCol, OrderNumberCol, ProjectCol, StatusCol } from '@/domain/queues/orderColumns';
import { useCurrentUser } from '@/shared/api/currentUser';
import { LocalList } from '@/shared/list/LocalList';
import { Table } from '@/shared/list/Table';
import { formatDate } from '@/shared/text/dates';
import { Section } from '@/shared/ui/Section';

export function RecentOrders({ orders }: { orders: OrderSummary[] | undefined }) {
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
          <LocalList rows={orders}>
            <Table
              label="我最近的订单"
              paged={false}
              empty={<NoOrders>您还没有创建过订单</NoOrders>}
            >
              <OrderNumberCol />
              <ProjectCol />
              <OrderCol label="创建日期" render={(order) => formatDate(order.created_at)} />
              <StatusCol />
            </Table>
          </LocalList>
        </Box>
      </div>
    </Section>
  );
}
