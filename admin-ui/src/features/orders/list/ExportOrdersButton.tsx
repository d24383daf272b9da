import { useDataProvider, useListContext } from 'react-admin';
import type { Order } from '@contract';
import { useListFilter } from '@/shared/list/useListFilter';
import { ExportButton } from '@/shared/sheets/ExportButton';
import { factoryDay } from '@/shared/text/dates';
import type { JobControls } from '@/spreadsheets/job';
import { collectOrderRows, orderTable } from './order-export';
import type { FetchPage } from './order-export';

const SHEET_NAME = '订单列表';

/** Exports every order that matches the list's filter, not only the page in view. */
export function ExportOrdersButton() {
  const list = useListContext();
  const dataProvider = useDataProvider();
  const { settle } = useListFilter();

  async function gather(controls: JobControls) {
    const filter = settle();
    const fetchPage: FetchPage = (page, perPage) =>
      dataProvider.getList<Order>('orders', {
        filter,
        sort: list.sort,
        pagination: { page, perPage },
      });
    return {
      fileName: `${SHEET_NAME}_${factoryDay()}.xlsx`,
      sheetName: SHEET_NAME,
      ...orderTable(await collectOrderRows(fetchPage, controls)),
    };
  }

  return <ExportButton counted="个订单" gather={gather} />;
}
