import SearchOffOutlined from '@mui/icons-material/SearchOffOutlined';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { PATHS } from '@/domain/pages/paths';
import { hasStatus } from '@/shared/api/errors';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import type { Retryable } from '@/shared/ui/LoadFailure';
import { Loading } from '@/shared/ui/Loading';
import { NoticePage } from '@/shared/ui/NoticePage';

/** The server answers 400 when the id in the address is not a number. */
export const isGone = (error: unknown) => hasStatus(error, 404) || hasStatus(error, 400);

interface Props {
  query: Retryable;
  gone: string;
  failed: string;
}

/** Stands in for an order's page while it loads, or when it cannot. */
export function OrderUnavailable({ query, gone, failed }: Props) {
  if (!query.error) return <Loading />;
  const missing = isGone(query.error);
  return (
    <NoticePage
      icon={SearchOffOutlined}
      title={missing ? gone : failed}
      action={
        <Button component={Link} to={PATHS.orders} variant="contained">
          返回订单列表
        </Button>
      }
    >
      {!missing && <LoadFailure query={query} whatFailed="无法加载订单数据，请刷新重试" />}
    </NoticePage>
  );
}
