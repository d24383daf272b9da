import ExpandLess from '@mui/icons-material/ExpandLess';
import ExpandMore from '@mui/icons-material/ExpandMore';
import { Box, Button, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { canTake, FILE_FIELD, REPLACED_BY } from '@contract';
import type { Order, OrderEvent, ReplaceableField } from '@contract';
import { mayBeOutdated, SheetMark } from '@/domain/orders/changeNotices';
import { isWithheld, orderFile, pricedNote } from '@/domain/orders/storedFiles';
import { WithheldSalesFile } from '@/domain/orders/WithheldSalesFile';
import { ReplaceFileDialog } from '@/features/corrections';
import { useCurrentUser } from '@/shared/api/currentUser';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { FileRow } from '@/shared/preview/FileRow';
import { Facts } from '@/shared/ui/Facts';
import { fileFacts } from './fileFacts';
import { FileVersions } from './FileVersions';

interface Props {
  order: Order;
  field: ReplaceableField;
}

const layout = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr) auto', md: '104px minmax(0, 1fr) 128px' },
  gridTemplateAreas: { xs: '"name buttons" "file file"', md: '"name file buttons"' },
  alignItems: 'start',
  columnGap: 1.5,
  px: 2,
  pt: { xs: 0.5, md: 1.5 },
  pb: 1.5,
  '& + *': { borderTop: 1, borderColor: 'divider' },
};
/** The name and the buttons are level with the first line of the file, whatever unfolds below it. */
const firstLine = { alignItems: 'center', flexWrap: 'wrap', columnGap: 1, minHeight: 44 };

export function ReplaceButton({ order, field }: Props) {
  if (!canTake(useCurrentUser(), REPLACED_BY[field], order)) return null;
  return (
    <DialogButton dialog={<ReplaceFileDialog order={order} field={field} />}>
      {order[`${field}_name`] ? '更换' : `补传${FILE_FIELD[field].label}`}
    </DialogButton>
  );
}

/** One of the order's own files, with its facts and its earlier versions folded away. */
export function OrderFile({ order, field, events }: Props & { events: OrderEvent[] }) {
  const [showsFacts, setShowsFacts] = useState(false);
  const { label } = FILE_FIELD[field];
  const file = orderFile(order, field);
  const facts = file && fileFacts(order, field, events);
  const withoutFile = isWithheld(order, field) ? (
    <WithheldSalesFile field={field} />
  ) : (
    <Typography color="textSecondary" sx={{ py: 1.5 }}>
      创建订单时未上传文件
    </Typography>
  );
  return (
    <Box component="section" aria-label={label} sx={layout}>
      <Stack direction="row" sx={{ ...firstLine, gridArea: 'name' }}>
        <Typography variant="h2">{label}</Typography>
        {mayBeOutdated(order, [field]) && <SheetMark />}
      </Stack>
      <Stack spacing={1.5} sx={{ gridArea: 'file' }}>
        {file ? <FileRow file={file} caption={pricedNote(order, field)} /> : withoutFile}
        {field === 'production_sheet' && order.production_notes && (
          <Facts inline facts={{ 生产备注: order.production_notes }} />
        )}
        {facts && showsFacts && <Facts facts={facts} />}
        <FileVersions events={events} field={field} />
      </Stack>
      <Stack direction="row" sx={{ ...firstLine, gridArea: 'buttons', justifyContent: 'flex-end' }}>
        {facts && (
          <Button
            size="small"
            color="secondary"
            aria-expanded={showsFacts}
            endIcon={showsFacts ? <ExpandLess /> : <ExpandMore />}
            onClick={() => setShowsFacts(!showsFacts)}
          >
            详情
          </Button>
        )}
        <ReplaceButton order={order} field={field} />
      </Stack>
    </Box>
  );
}
