import { Stack } from '@mui/material';
import { mayBeOutdated, SheetMark } from '@/domain/orders/changeNotices';
import { QueueCol } from './orderColumns';
import { RowDownload } from './RowDownload';
import type { RowFileField } from './RowDownload';

export const DownloadsCol = ({ fields }: { fields: RowFileField[] }) => (
  <QueueCol
    label="下载"
    render={(order) => (
      <Stack
        direction={{ xs: 'row', sm: 'column' }}
        sx={{ columnGap: 2, alignItems: 'flex-start', flexWrap: 'wrap' }}
      >
        {fields.map((field) => (
          <RowDownload key={field} row={order} field={field} />
        ))}
        {mayBeOutdated(order, fields) && <SheetMark />}
      </Stack>
    )}
  />
);
