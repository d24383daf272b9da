import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { AT_RISK, canTake, daysBetween } from '@contract';
import type { Order } from '@contract';
import { useCurrentUser } from '@/shared/api/currentUser';
import { useCommand } from '@/shared/api/useCommand';
import { ActionNotice } from '@/shared/ui/ActionNotice';

/** Tells the owner that the order has become at risk. The children are further buttons. */
export function RiskNotice({ order, children }: { order: Order; children: ReactNode }) {
  const user = useCurrentUser();
  const { run, isPending } = useCommand('acknowledgeRisk', {
    success: '已确认延期提醒',
    failure: '确认延期提醒失败',
    toastFailure: true,
  });
  const { id, due_date } = order;
  const expected_date = order.progress?.expected_date;
  if (!due_date || !expected_date || !canTake(user, 'acknowledgeRisk', order)) return null;
  return (
    <ActionNotice
      severity="warning"
      name={AT_RISK.label}
      title={`车间预计比交货日期晚 ${daysBetween(due_date, expected_date)} 天完工`}
      text="请告知客户，或和车间商量。确认后不再列入待办。"
    >
      {children}
      <Button
        size="small"
        variant="contained"
        disabled={isPending}
        onClick={() => void run({ id, expected_date })}
      >
        知道了
      </Button>
    </ActionNotice>
  );
}
