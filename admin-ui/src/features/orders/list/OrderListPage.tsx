import { Card } from '@mui/material';
import { PageHeader } from '@/shared/ui/PageHeader';
import { ExportOrdersButton } from './ExportOrdersButton';
import { MergeSheetsButton } from '../merge/MergeSheetsButton';
import { NEWEST_FIRST, ResourceList, ResourceTable } from '@/shared/list/ResourceList';
import { ORDER_LIST_COLUMNS } from './columns';
import { ManyResultsNotice, NoMatches } from './notices';
import { SearchBar } from './SearchBar';
import { SelectionBar } from './selection';

export default function OrderListPage() {
  return (
    <ResourceList resource="orders" sort={NEWEST_FIRST}>
      <PageHeader
        title="订单列表"
        actions={
          <>
            <MergeSheetsButton />
            <ExportOrdersButton />
          </>
        }
      />
      <Card>
        <SearchBar />
        <ManyResultsNotice />
        <ResourceTable
          label="订单列表"
          columns={ORDER_LIST_COLUMNS}
          empty={<NoMatches />}
          whatFailed="获取订单失败"
        />
      </Card>
      <SelectionBar />
    </ResourceList>
  );
}
