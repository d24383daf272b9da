import { Alert, AlertTitle } from '@mui/material';
import { useListContext } from 'react-admin';
import { NoOrders } from '@/domain/orders/NoOrders';
import { useListTotal } from '@/shared/list/useListTotal';
import { useIsPhone } from '@/shared/ui/useIsPhone';
import { useOrderFilter } from './useOrderFilter';

const MANY = 500;
const VERY_MANY = 1000;

export function ManyResultsNotice() {
  const { error } = useListContext();
  const { total, shown } = useListTotal();
  const isPhone = useIsPhone();
  if (error || total <= MANY) return null;
  return total > VERY_MANY && !isPhone ? (
    <Alert severity="warning" role="note" square>
      <AlertTitle>结果超过 {VERY_MANY} 条</AlertTitle>
      共有 {shown} 个订单，翻页查找和导出都会比较费时。请用搜索、状态或日期缩小范围。
    </Alert>
  ) : (
    <Alert severity="warning" role="note" square sx={{ py: 0 }}>
      结果较多（{shown} 条），{isPhone ? '建议筛选' : '建议使用筛选条件缩小范围'}。
    </Alert>
  );
}

export function NoMatches() {
  const { isFiltered } = useOrderFilter();
  return <NoOrders>{isFiltered ? '没有符合条件的订单' : '还没有订单'}</NoOrders>;
}
