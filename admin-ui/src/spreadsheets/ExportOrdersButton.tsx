import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import { Button, CircularProgress } from '@mui/material';
import { useDataProvider, useListContext, useNotify } from 'react-admin';
import type { Order } from '@contract';
import { factoryDay } from '../components/dates';
import { downloadTable } from './index';
import { collectOrderRows, ORDER_COLUMNS } from './orders/order-export';
import type { FetchPage } from './orders/order-export';
import { grouped } from './refusals';
import { useJob } from './useJob';
import type { JobControls } from './useJob';

const SHEET_NAME = '订单列表';

/** Exports every order that matches the list's filter, not only the page in view. */
export function ExportOrdersButton() {
  const list = useListContext<Order>();
  const dataProvider = useDataProvider();
  const notify = useNotify();
  const { progress, start, cancel } = useJob();

  async function exportOrders(controls: JobControls) {
    const filter = { ...(list.filterValues as object), ...list.filter };
    const fetchPage: FetchPage = (page, perPage) =>
      dataProvider.getList<Order>('orders', {
        filter,
        sort: list.sort,
        pagination: { page, perPage },
      });
    const rows = await collectOrderRows(fetchPage, controls);
    if (rows.length === 0) return notify('没有数据可导出', { type: 'warning' });
    const table = { sheetName: SHEET_NAME, columns: ORDER_COLUMNS, rows };
    await downloadTable(`${SHEET_NAME}_${factoryDay()}.xlsx`, table, controls.signal);
    notify(`已导出 ${grouped(rows.length)} 个订单`, { type: 'success' });
  }

  if (progress) {
    const icon = <CircularProgress size={16} aria-label="正在导出" />;
    return (
      // The second click of a double click must not cancel what the first began.
      <Button variant="outlined" startIcon={icon} onClick={({ detail }) => detail < 2 && cancel()}>
        取消导出{progress.total > 0 && `（${progress.done}/${progress.total}）`}
      </Button>
    );
  }
  return (
    <Button
      variant="outlined"
      startIcon={<FileDownloadOutlined />}
      onClick={() => start('导出失败', exportOrders, (text) => notify(text, { type: 'error' }))}
    >
      导出 Excel
    </Button>
  );
}
