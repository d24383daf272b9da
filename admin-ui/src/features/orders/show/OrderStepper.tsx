import Block from '@mui/icons-material/Block';
import { Step, StepLabel, Stepper } from '@mui/material';
import { isFinal, ORDER_STATUS } from '@contract';
import type { Order, OrderStatus } from '@contract';
import { useRecord } from '@/shared/records/RecordButton';
import { formatDate } from '@/shared/text/dates';
import { PHONE_QUERY } from '@/shared/theme/theme';
import { useEnding, useFirstSheet, useLastStatus } from './useMilestones';

interface Phase {
  label: string;
  done: boolean;
  rejected?: boolean;
  /**
   * The phase has begun although an earlier one is not over, as when shipping starts before the
   * last receipt.
   */
  begun?: boolean;
  caption?: string;
}

function phasesOf(order: Order, status: OrderStatus, firstSheetAt?: string): Phase[] {
  const {
    total_quantity: total,
    total_inbound_quantity: received,
    total_outbound_quantity: shipped,
  } = order;
  const dated = (label: string, at: string | null, rejected = false): Phase => ({
    label,
    rejected,
    done: !rejected && at !== null,
    caption: at ? formatDate(at) : undefined,
  });
  // A sum of frames and leaves is not a number of doors.
  const shareOf = (count: number) =>
    order.door_count ? `${Math.floor((count * 100) / total)}%` : `${count} / ${total}`;
  const counted = (label: string, count: number, done: boolean): Phase => ({
    label,
    done,
    begun: count > 0,
    caption: count > 0 ? shareOf(count) : undefined,
  });
  const beforeProduction = order.imported
    ? [dated('导入订单', order.created_at)]
    : [
        dated('创建订单', order.created_at),
        dated('技术审核', order.technical_review_date, status === 'technically_rejected'),
        dated('下单审核', order.order_placement_review_date, status === 'order_placement_rejected'),
        dated('生产面单', firstSheetAt ?? order.production_sheet_uploaded_at),
        dated('开始生产', order.production_started_at),
      ];
  return [
    ...beforeProduction,
    counted('入库', received, received === total),
    counted('出库', shipped, order.outbound_completed || (isFinal(order) && shipped === total)),
  ];
}

const compact = {
  '& .MuiStepLabel-label.MuiStepLabel-alternativeLabel': { mt: 0.75 },
  '& .MuiStepIcon-root.Mui-completed': { color: 'success.main' },
  '& .MuiStepIcon-root:not(.Mui-completed, .Mui-active, .Mui-error)': { color: '#9aa5b4' },
  [PHONE_QUERY]: {
    mx: -1.5,
    '& .MuiStep-root': { px: 0 },
    '& .MuiStepLabel-label': { fontSize: 12, width: '2.2em', mx: 'auto', lineHeight: 1.25 },
    '& small': { display: 'none' },
  },
};

export function OrderStepper() {
  const order = useRecord<Order>();
  const ending = useEnding(order);
  const isOver = isFinal(order);
  const firstSheet = useFirstSheet(order);
  // A final order shows only the phases that it reached.
  const phases = phasesOf(order, useLastStatus(order), firstSheet?.created_at).filter(
    ({ done, rejected, begun }) => !isOver || done || rejected || begun,
  );
  const isCancelled = order.status === 'cancelled';
  const current = isOver ? -1 : phases.findIndex((phase) => !phase.done);
  return (
    <Stepper
      alternativeLabel
      nonLinear
      activeStep={current}
      aria-label={`订单进度：${ORDER_STATUS[order.status].label}`}
      sx={compact}
    >
      {phases.map(({ label, done, rejected, begun, caption }, index) => (
        <Step
          key={label}
          completed={done}
          active={index === current || (!isOver && !done && begun)}
        >
          <StepLabel error={rejected} optional={<small>{caption}</small>}>
            {label}
          </StepLabel>
        </Step>
      ))}
      {isOver && (
        <Step completed>
          <StepLabel
            icon={isCancelled ? <Block color="secondary" /> : undefined}
            optional={<small>{ending && formatDate(ending.created_at)}</small>}
          >
            {isCancelled ? '取消' : '结案'}
          </StepLabel>
        </Step>
      )}
    </Stepper>
  );
}
