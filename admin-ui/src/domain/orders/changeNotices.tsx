import { Alert, Box } from '@mui/material';
import type { FileField, Order } from '@contract';
import { displayName } from '@/shared/text/describe';
import { Badge } from '@/shared/ui/badges';

export const SHEETS_IN_DOUBT = '订单有变更，技术员尚未复核，技术下料单和生产面单可能已过时';

/** Whether any of these files is a sheet that a technician has yet to check against a change. */
export const mayBeOutdated = (order: Pick<Order, 'needs_recheck'>, fields: readonly FileField[]) =>
  order.needs_recheck &&
  fields.some((field) => field === 'technical_cutting_sheet' || field === 'production_sheet');

const note = { severity: 'warning', role: 'note', sx: { flexShrink: 0 } } as const;

export const SheetNotice = ({ order }: { order: Order }) =>
  order.needs_recheck && <Alert {...note}>{SHEETS_IN_DOUBT}。</Alert>;

/** A short form of `SheetNotice`, for a list's row. */
export const SheetMark = () => (
  <Box component="span" title={SHEETS_IN_DOUBT}>
    <Badge label="单据可能已过时" tone="waiting" />
  </Box>
);

/** Warns someone who is about to work from an order that has an open change request. */
export const RequestNotice = ({ order: { open_change_request: request } }: { order: Order }) =>
  request && (
    <Alert {...note}>
      {displayName(request.user)}申请变更此订单，正等待管理员审批：{request.reason}
    </Alert>
  );
