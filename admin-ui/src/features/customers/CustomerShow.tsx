import SearchOffOutlined from '@mui/icons-material/SearchOffOutlined';
import { Box, Button, Stack } from '@mui/material';
import { ShowBase, useShowContext } from 'react-admin';
import { Link, useParams } from 'react-router-dom';
import { can } from '@contract';
import type { Customer } from '@contract';
import { HoldNotice } from '@/domain/orders/HoldNotice';
import { isGone } from '@/domain/orders/OrderUnavailable';
import { PATHS } from '@/domain/pages/paths';
import { CustomerBalance } from '@/features/money';
import { useCurrentUser } from '@/shared/api/currentUser';
import { RecordButton } from '@/shared/records/RecordButton';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { Loading } from '@/shared/ui/Loading';
import { NoticePage } from '@/shared/ui/NoticePage';
import { PageHeader } from '@/shared/ui/PageHeader';
import { CustomerActions } from './CustomerActions';
import { CustomerHoldDialog } from './CustomerHoldDialog';
import {
  CUSTOMER_POLL_MS,
  CustomerDetails,
  CustomerHistory,
  CustomerOrders,
  CustomerOwed,
} from './CustomerSections';

/** The page shows a failed read itself, in place of react-admin's toast and redirect. */
const LIVE_CUSTOMER = { refetchInterval: CUSTOMER_POLL_MS, onError: () => undefined };

const SUMMARY = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'repeat(auto-fit, minmax(280px, 1fr))' },
  gap: 2,
};

const Gone = () => (
  <NoticePage
    icon={SearchOffOutlined}
    title="客户已被合并或删除"
    action={
      <Button component={Link} to={PATHS.customers} variant="contained">
        返回客户列表
      </Button>
    }
  >
    合并过的客户，可以在列表里用原来的名称找到。
  </NoticePage>
);

function CustomerPage() {
  const user = useCurrentUser();
  const { record: customer, ...query } = useShowContext<Customer>();
  if (isGone(query.error)) return <Gone />;
  const failure = <LoadFailure query={query} whatFailed="获取客户失败" stale={Boolean(customer)} />;
  if (!customer) return query.error ? failure : <Loading />;

  return (
    <Box sx={{ maxWidth: 1500 }}>
      <PageHeader
        title={customer.name}
        back={{ to: PATHS.customers, label: '返回客户列表' }}
        actions={<CustomerActions />}
      />
      <Stack spacing={2}>
        {failure}
        <HoldNotice hold={customer.hold}>
          {can(user, 'orders.hold') && (
            <RecordButton variant="contained" dialog={<CustomerHoldDialog releasing />}>
              解除暂停
            </RecordButton>
          )}
        </HoldNotice>
        <Box sx={SUMMARY}>
          <CustomerBalance customer={customer} />
          <CustomerOwed />
          <CustomerDetails />
        </Box>
        <CustomerOrders />
        <CustomerHistory />
      </Stack>
    </Box>
  );
}

export default function CustomerShow() {
  return (
    <ShowBase key={useParams().id} queryOptions={LIVE_CUSTOMER}>
      <CustomerPage />
    </ShowBase>
  );
}
