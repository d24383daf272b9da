import { mayBeOutdated, SheetMark } from '@/domain/orders/changeNotices';
import { useIsPhone } from '@/shared/ui/useIsPhone';
import { QueueCol } from './orderColumns';
import { RowDownload } from './RowDownload';
import type { RowFileField } from './RowDownload';

export function DownloadsCol({ fields }: { fields: RowFileField[] }) {
  const flexFlow = useIsPhone() ? 'row wrap' : 'column wrap';
  return (
    <QueueCol
      label="下载"
      render={(order) => (
        <div style={{ display: 'flex', flexFlow, columnGap: 16, alignItems: 'flex-start' }}>
          {fields.map((field) => (
            <RowDownload key={field} row={order} field={field} />
          ))}
          {mayBeOutdated(order, fields) && <SheetMark />}
        </div>
      )}
    />
  );
}
