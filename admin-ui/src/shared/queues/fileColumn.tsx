import { Stack } from '@mui/material';
import { FILE_FIELD } from '@contract';
import type { Order } from '@contract';
import type { Column } from '@/shared/list/DataTable';
import { FileLink } from '@/shared/files/FileLink';
import { orderFile } from '@/shared/orders/storedFiles';
import type { OrderFileField } from '@/shared/orders/storedFiles';

export const downloads = (...fields: OrderFileField[]): Column<Order> => ({
  label: '下载',
  render: (order) => (
    <Stack direction={{ xs: 'row', sm: 'column' }} sx={{ columnGap: 2, alignItems: 'flex-start' }}>
      {fields.map((field) => {
        const file = orderFile(order, field);
        return file && <FileLink key={field} {...file} label={FILE_FIELD[field].label} />;
      })}
    </Stack>
  ),
});
