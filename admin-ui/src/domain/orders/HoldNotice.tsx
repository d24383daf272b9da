import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { HOLD_SCOPE } from '@contract';
import type { Hold } from '@contract';
import { describeDeed } from '@/shared/text/describe';
import { ActionNotice } from '@/shared/ui/ActionNotice';
import { Badge } from '@/shared/ui/badges';

const labelOf = ({ scope, source }: Hold) =>
  (source === 'customer' ? '客户' : '') + HOLD_SCOPE[scope].label;

const HoldBadge = ({ hold }: { hold: Hold | null }) =>
  hold && <Badge label={labelOf(hold)} tone="danger" />;

/** A hold's reason is often a debt, and paper leaves the office, so no page prints it. */
export const UNPRINTED = { displayPrint: 'none' };

/** Whether the notes of an order's or a customer's event are the reason for a hold or a release. */
export const isAboutHold = ({ type }: { type: string }) => type === 'held' || type === 'released';

const REASON_IN_A_ROW = 40;

/** Marks a held order in a list's row, with as much of the reason as fits. */
export function HoldMark({ hold }: { hold: Hold | null }) {
  if (!hold) return null;
  const reason = [...hold.reason];
  return (
    <Box title={hold.reason} sx={{ mt: 0.25, fontSize: 12, fontWeight: 400, color: 'error.main' }}>
      <HoldBadge hold={hold} />{' '}
      <Box component="span" sx={UNPRINTED}>
        {reason.slice(0, REASON_IN_A_ROW).join('')}
        {reason.length > REASON_IN_A_ROW && '…'}
      </Box>
    </Box>
  );
}

interface Props {
  hold: Hold | null;
  /** What the hold means for the reader. By default the notice says what the hold stops. */
  advice?: string;
  /** Buttons. */
  children?: ReactNode;
}

export const HoldNotice = ({ hold, advice, children }: Props) =>
  hold && (
    <ActionNotice
      severity="error"
      name="暂停提醒"
      title={
        <>
          {labelOf(hold)}
          <Box component="span" sx={UNPRINTED}>
            ：{hold.reason}
          </Box>
        </>
      }
      text={advice ?? `${HOLD_SCOPE[hold.scope].effect}。`}
      deed={describeDeed(hold.user, hold.created_at)}
    >
      {children}
    </ActionNotice>
  );

/** Warns a user who asks to ship a held order. */
export const ShippingWarning = ({ hold }: { hold: Hold | null }) => (
  <HoldNotice hold={hold} advice="仍可提交出库申请，但解除暂停之前不能审批通过，请先不要约车。" />
);
