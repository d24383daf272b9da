import EditOutlined from '@mui/icons-material/EditOutlined';
import VisibilityOutlined from '@mui/icons-material/VisibilityOutlined';
import { IconButton } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { isEntitled, WORKFLOW } from '@contract';
import type { OrderSummary } from '@contract';
import { PATHS } from '@/domain/pages/paths';
import { useCurrentUser } from '@/shared/api/currentUser';

const RowLink = ({ label, icon, to }: { label: string; icon: ReactElement; to: string }) => (
  <IconButton component={Link} to={to} size="small" aria-label={label} title={label}>
    {icon}
  </IconButton>
);

export function OrderRowActions({ order }: { order: OrderSummary }) {
  const user = useCurrentUser();
  return (
    <>
      {WORKFLOW.resubmit.from.includes(order.status) && isEntitled(user, 'resubmit', order) && (
        <RowLink
          label="编辑并重新提交"
          icon={<EditOutlined fontSize="small" />}
          to={PATHS.resubmitOrder(order.id)}
        />
      )}
      <RowLink
        label="查看详情"
        icon={<VisibilityOutlined fontSize="small" />}
        to={PATHS.order(order.id)}
      />
    </>
  );
}
