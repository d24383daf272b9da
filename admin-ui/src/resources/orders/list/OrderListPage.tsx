import { Card } from '@mui/material';
import { PageHeader } from '../../../components/PageHeader';
import { ExportOrdersButton } from '../../../spreadsheets/ExportOrdersButton';
import { MergeSheetsButton } from '../../../spreadsheets/MergeSheetsButton';
import { NEWEST_FIRST, ResourceList, ResourceTable } from '../../ResourceList';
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
