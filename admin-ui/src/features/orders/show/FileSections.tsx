import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { canTake, FILE_FIELD, keysOf, REPLACED_BY } from '@contract';
import type { Order, ReplaceableField } from '@contract';
import { StatusBadge } from '@/domain/orders/badges';
import { mayBeOutdated, SheetNotice } from '@/domain/orders/changeNotices';
import { headlineCount, withUnit } from '@/domain/orders/describe';
import { isWithheld, orderFile } from '@/domain/orders/storedFiles';
import { WithheldSalesFile } from '@/domain/orders/WithheldSalesFile';
import { ReplaceFileDialog } from '@/features/corrections';
import { useCurrentUser } from '@/shared/api/currentUser';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { FileRow } from '@/shared/preview/FileRow';
import { useRecord } from '@/shared/records/RecordButton';
import { formatDate, formatDateTime } from '@/shared/text/dates';
import { describePerson } from '@/shared/text/describe';
import { Facts } from '@/shared/ui/Facts';
import { Section } from '@/shared/ui/Section';
import { FileVersions } from './FileVersions';
import { useEvents } from './useEvents';

interface CardProps {
  order: Order;
  field: ReplaceableField;
  /** The text for a missing file. Without it, there is no card until there is a file. */
  missing?: string;
  facts?: Record<string, ReactNode>;
}

function ReplaceButton({ order, field }: CardProps) {
  if (!canTake(useCurrentUser(), REPLACED_BY[field], order)) return null;
  return (
    <DialogButton
      sx={{ my: { sm: -0.5 } }}
      dialog={<ReplaceFileDialog order={order} field={field} />}
    >
      {order[`${field}_name`] ? '更换' : `补传${FILE_FIELD[field].label}`}
    </DialogButton>
  );
}

function OrderFileCard({ order, field, missing, facts }: CardProps) {
  const file = orderFile(order, field);
  const withheld = isWithheld(order, field);
  if (!file && !withheld && (!missing || order.imported)) return null;
  return (
    <Section title={FILE_FIELD[field].label} aside={<ReplaceButton order={order} field={field} />}>
      {file && <FileRow file={file} />}
      {withheld && <WithheldSalesFile />}
      {!file && !withheld && <Typography color="textSecondary">{missing}</Typography>}
      {mayBeOutdated(order, [field]) && <SheetNotice order={order} />}
      {file && facts && !order.imported && <Facts facts={facts} />}
      <FileVersions order={order} field={field} />
    </Section>
  );
}

/** An imported order needs no files, but may be given them. */
function FilesNotImported({ order }: { order: Order }) {
  const absent = keysOf(REPLACED_BY).filter(
    (field) =>
      !order[`${field}_name`] && (field !== 'sales_file' || order.order_type === 'customer'),
  );
  if (absent.length === 0) return null;
  return (
    <Section title="文件">
      <Typography color="textSecondary">
        该订单由导入建立，无需审核，也没有附带
        {absent.map((field) => FILE_FIELD[field].label).join('、')}。
      </Typography>
      <Stack
        direction="row"
        sx={{ flexWrap: 'wrap', columnGap: 1, '&:empty': { display: 'none' } }}
      >
        {absent.map((field) => (
          <ReplaceButton key={field} order={order} field={field} />
        ))}
      </Stack>
    </Section>
  );
}

export function FileSections() {
  const order = useRecord<Order>();
  const events = useEvents(order);
  /** The replacement that brought the field's current file, if one did. */
  const replacing = (field: ReplaceableField) =>
    events.findLast(
      ({ type, files }) =>
        type === 'file_replaced' && files.some((file) => file.field === field && !file.superseded),
    );
  const newCuttingSheet = replacing('technical_cutting_sheet');
  const newSheet = replacing('production_sheet');
  return (
    <>
      <OrderFileCard order={order} field="sales_file" />
      <OrderFileCard
        order={order}
        field="order_file"
        missing="创建订单时未上传文件"
        facts={{
          项目: order.project_name,
          门数量: withUnit(headlineCount(order)),
          下单人: order.ordered_by,
          创建日期: formatDate(order.created_at),
        }}
      />
      <OrderFileCard
        order={order}
        field="technical_cutting_sheet"
        facts={{
          审核人: describePerson(order.technically_reviewed_by),
          审核时间: formatDateTime(order.technical_review_date),
          审核意见: order.technical_review_notes,
          ...(newCuttingSheet && {
            更换人: describePerson(newCuttingSheet.actor),
            更换时间: formatDateTime(newCuttingSheet.created_at),
          }),
        }}
      />
      <OrderFileCard
        order={order}
        field="production_sheet"
        facts={{
          上传人: describePerson(newSheet?.actor ?? order.production_sheet_uploaded_by),
          上传时间: formatDateTime(newSheet?.created_at ?? order.production_sheet_uploaded_at),
          生产开始时间: formatDateTime(order.production_started_at),
          状态: <StatusBadge status={order.status} />,

          生产备注: order.production_notes || false,
        }}
      />
      {order.imported && <FilesNotImported order={order} />}
    </>
  );
}
