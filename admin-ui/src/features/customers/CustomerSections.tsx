import { Box, Button, Card, Stack, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { CUSTOMER_EVENT_LABELS } from '@contract';
import type { Customer } from '@contract';
import { SHORT_ROWS } from '@/domain/api/workflowLists';
import { withUnit } from '@/domain/orders/describe';
import { isAboutHold, UNPRINTED } from '@/domain/orders/HoldNotice';
import { useCanOpen } from '@/domain/pages/PagesContext';
import { listLink, PATHS } from '@/domain/pages/paths';
import { OrderCols, StatusCol } from '@/domain/queues/orderColumns';
import { useOrderMoneyCols } from '@/features/money';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { TimeCol } from '@/shared/list/cells';
import { NEWEST_FIRST, ServerList } from '@/shared/list/List';
import { Table } from '@/shared/list/Table';
import { useRecord } from '@/shared/records/RecordButton';
import { describeDeed, describePerson } from '@/shared/text/describe';
import { Facts } from '@/shared/ui/Facts';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { Section } from '@/shared/ui/Section';
import { useIsPhone } from '@/shared/ui/useIsPhone';

export const CUSTOMER_POLL_MS = 30_000;

export function CustomerDetails() {
  const customer = useRecord<Customer>();
  return (
    <Section title="基本信息">
      <Facts
        inline
        facts={{
          联系人: customer.contact,
          送货地址: customer.delivery_address,
          销售员: describePerson(customer.salesman),
          曾用名: customer.former_names.join('、') || false,
          备注: customer.notes || false,
        }}
      />
    </Section>
  );
}

export function CustomerOwed() {
  const { id } = useRecord<Customer>();
  const query = useVerbQuery('getCustomerOwed', { id }, { pollMs: CUSTOMER_POLL_MS });
  const lines = query.data?.map(({ product_type, owed, on_hand }): [string, string] => [
    product_type.display_name,
    withUnit(owed) + (on_hand > 0 ? `，其中在库 ${withUnit(on_hand)}` : ''),
  ]);
  const rowsLink = `${PATHS.stockOnHand}?customer_id=${id}`;
  const canOpen = useCanOpen();
  const opensRows = canOpen(PATHS.stockOnHand) && Boolean(lines?.length);
  return (
    <Section
      title="尚未交付"
      aside={
        opensRows && (
          <Button size="small" component={Link} to={rowsLink} sx={{ my: -1 }}>
            欠货明细
          </Button>
        )
      }
    >
      <LoadFailure query={query} whatFailed="获取未交付数量失败" />
      {lines?.length === 0 && <Typography color="textSecondary">没有未交付的产品</Typography>}
      {lines && lines.length > 0 && <Facts inline facts={Object.fromEntries(lines)} />}
    </Section>
  );
}

function OrderTable() {
  const moneyCols = useOrderMoneyCols();
  const isPhone = useIsPhone();
  return (
    <Table label="客户的订单" empty="该客户还没有订单">
      <OrderCols hidesCustomer />
      <StatusCol />
      {moneyCols}
      {!isPhone && <TimeCol source="created_at" label="创建时间" />}
    </Table>
  );
}

export function CustomerOrders() {
  const isPhone = useIsPhone();
  const filter = { customer_id: useRecord<Customer>().id };
  return (
    <Card component="section" aria-label="订单">
      <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between', p: 2 }}>
        <Typography variant="h2">订单</Typography>
        <Button size="small" component={Link} to={listLink(PATHS.orders, filter)} sx={{ my: -1 }}>
          筛选和导出
        </Button>
      </Stack>
      <ServerList
        resource="orders"
        filter={{ ...filter, ...SHORT_ROWS }}
        sort={NEWEST_FIRST}
        perPage={isPhone ? 5 : 20}
        capsTotal
        pollMs={CUSTOMER_POLL_MS}
        disableSyncWithLocation
      >
        <OrderTable />
      </ServerList>
    </Card>
  );
}

export function CustomerHistory() {
  const { id } = useRecord<Customer>();
  const query = useVerbQuery('getCustomerEvents', { id }, { pollMs: CUSTOMER_POLL_MS });
  if (!query.data) return <LoadFailure query={query} whatFailed="获取客户记录失败" />;
  return (
    query.data.length > 0 && (
      <Section title="客户记录">
        {query.data.map((event) => (
          <Box key={event.id} sx={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
            <strong>{CUSTOMER_EVENT_LABELS[event.type]}</strong>
            <Box component="span" sx={[isAboutHold(event) && UNPRINTED]}>
              ：{event.notes}
            </Box>
            <Typography variant="caption" component="div" color="textSecondary">
              {describeDeed(event.actor, event.created_at)}
            </Typography>
          </Box>
        ))}
      </Section>
    )
  );
}
