import { Box, Card, Stack, Typography } from '@mui/material';
import { FILE_FIELD } from '@contract';
import type { Order, ReplaceableField } from '@contract';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { OrderFile, ReplaceButton } from './OrderFile';
import { useFileEvents } from './useFileEvents';

const FIELDS: ReplaceableField[] = [
  'sales_file',
  'order_file',
  'technical_cutting_sheet',
  'production_sheet',
];

/** An imported order needs no files, but may be given them. */
function FilesNotImported({ order }: { order: Order }) {
  const absent = FIELDS.filter(
    (field) =>
      !order[`${field}_name`] && (field !== 'sales_file' || order.order_type === 'customer'),
  );
  if (absent.length === 0) return null;
  return (
    <Box sx={{ p: 2 }}>
      <Typography color="textSecondary">
        该订单由导入建立，无需审核，也没有附带
        {absent.map((field) => FILE_FIELD[field].label).join('、')}。
      </Typography>
      <Stack
        direction="row"
        sx={{ flexWrap: 'wrap', columnGap: 1, mt: 1, '&:empty': { display: 'none' } }}
      >
        {absent.map((field) => (
          <ReplaceButton key={field} order={order} field={field} />
        ))}
      </Stack>
    </Box>
  );
}

export default function FilesTab({ order }: { order: Order }) {
  const query = useFileEvents(order);
  // Every order that was not imported should have a cutting sheet, so its absence is shown.
  const listed = FIELDS.filter(
    (field) => order[`${field}_name`] !== null || (field === 'order_file' && !order.imported),
  );
  return (
    <Stack spacing={2}>
      <Card component="section" aria-label="文件">
        {listed.map((field) => (
          <OrderFile key={field} order={order} field={field} events={query.data ?? []} />
        ))}
        {order.imported && <FilesNotImported order={order} />}
      </Card>
      <LoadFailure query={query} whatFailed="获取文件的历史版本失败" />
    </Stack>
  );
}
