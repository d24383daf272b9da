import { useListContext } from 'react-admin';
import { Table } from '@/shared/list/Table';
import type { TableProps } from '@/shared/list/Table';

/** While a new filter is being read, the earlier figures stay on screen, faded. */
export function ReportTable(table: TableProps) {
  const { isPlaceholderData: isOutdated } = useListContext();
  return (
    <div aria-busy={isOutdated} style={{ opacity: isOutdated ? 0.5 : 1 }}>
      <Table whatFailed="获取报表失败" keepsRows {...table} />
    </div>
  );
}
