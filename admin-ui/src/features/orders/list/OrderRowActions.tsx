import EditOutlined from '@mui/icons-material/EditOutlined';
import VisibilityOutlined from '@mui/icons-material/VisibilityOutlined';
import { Button, IconButton } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { canTake } from '@contract';
import type { Order } from '@contract';
import { useIsPhone } from '@/shared/ui/useIsPhone';
import { useCurrentUser } from '@/shared/api/currentUser';

function RowLink({ label, icon, to }: { label: string; icon: ReactElement; to: string }) {
  return useIsPhone() ? (
    <Button component={Link} to={to} variant="outlined" startIcon={icon}>
      {label}
    </Button>
  ) : (
    <IconButton component={Link} to={to} size="small" aria-label={label} title={label}>
      {icon}
    </IconButton>
  );
}

export function OrderRowActions({ order }: { order: Order }) {
  const user = useCurrentUser();
  const detail = `/orders/${order.id}`;
  return (
    <>
      {canTake(user, 'resubmit', order) && (
        <RowLink
          label="编辑并重新提交"
          icon={<EditOutlined fontSize="small" />}
          to={`${detail}/edit`}
        />
      )}
      <RowLink label="查看详情" icon={<VisibilityOutlined fontSize="small" />} to={detail} />
    </>
  );
}
