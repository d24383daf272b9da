import { Alert, Box, Typography } from '@mui/material';
import { useMemo } from 'react';
import { useController } from 'react-hook-form';
import { doorName, partsOf } from '@contract';
import type { Door, Order } from '@contract';
import { BuildingList } from '@/domain/doors/BuildingList';
import { CountField } from '@/domain/doors/CountField';
import { waitingIn, WithDoors } from '@/domain/doors/WithDoors';
import { RequestNotice } from '@/domain/orders/changeNotices';
import type { OrderDialogProps } from '@/domain/orders/orderDialog';
import { ReasonInput } from '@/domain/orders/reasonInputs';
import { StepDialog } from '@/domain/orders/StepDialog';
import { GroupProblem } from '@/shared/form/GroupProblem';
import { BuildingCounts } from './BuildingCounts';
import {
  asCounted,
  checkRecount,
  COUNTED,
  countKey,
  describeGaps,
  figuresOf,
  partProblem,
  startOfCount,
  withAll,
} from './recount';
import type { RecountValues } from './recount';

const TITLE = '盘点明细';
const FIRST_REASON = '补录明细后盘点';

function CountsInput({ order, doors }: { order: Order; doors: Door[] }) {
  const {
    field: { value: counts, onChange },
    fieldState: { error },
  } = useController<RecountValues, 'doors'>({ name: 'doors' });
  const labels = new Map(
    order.order_items.map(({ product_type }) => [product_type.name, product_type.display_name]),
  );
  const countedIn = (some: Door[]) => partsOf(some).map((part) => asCounted(part, counts));
  const gaps = describeGaps(order, countedIn(doors));

  const parts = ({ door }: { door: Door }) =>
    partsOf([door]).map((part) => {
      const label = labels.get(part.product_type_name);
      const invalid = partProblem(asCounted(part, counts)) !== undefined;
      const figures = figuresOf(order, part.product_type_name);
      if (figures.length === 0) return null;
      return (
        <span key={part.product_type_name} className="part">
          <strong style={{ minWidth: '5.5em' }}>
            {label} {part.quantity}
          </strong>
          {figures.map((figure) => (
            <label key={figure} className="part">
              <small>{COUNTED[figure]}</small>
              <CountField
                label={`${doorName(door)} ${label}${COUNTED[figure]}`}
                value={counts[countKey(part, figure)] ?? String(part[figure] || '')}
                invalid={invalid}
                onChange={(typed) => onChange({ ...counts, [countKey(part, figure)]: typed })}
              />
            </label>
          ))}
        </span>
      );
    });

  return (
    <>
      <BuildingList
        label="盘点数量"
        lines={doors.map((door) => ({ door }))}
        parts={parts}
        summary={({ name, lines }) => (
          <BuildingCounts
            order={order}
            building={name}
            parts={countedIn(lines.map(({ door }) => door))}
            onFill={(...what) => onChange(withAll(counts, ...what))}
          />
        )}
      />
      {/* Stays in view, since the lines are corrected until no difference is left. */}
      <Box sx={{ position: 'sticky', bottom: -20, py: 0.5, bgcolor: 'background.paper' }}>
        <Alert role="status" severity={gaps ? 'warning' : 'success'}>
          {gaps || '各产品类型的合计与账面一致'}
        </Alert>
        <GroupProblem error={error} />
      </Box>
    </>
  );
}

function RecountForm({ order, lines }: { order: Order; lines: Door[] }) {
  const doors = useMemo(() => startOfCount(order, lines), [order, lines]);
  return (
    <StepDialog
      order={order}
      title={TITLE}
      width="md"
      submitLabel="保存盘点"
      verb="recountDoors"
      success="盘点已保存"
      failure="保存盘点失败"
      defaultValues={{ doors: {}, reason: order.needs_recount ? FIRST_REASON : '' }}
      check={(values) => checkRecount(order, doors, values)}
    >
      <RequestNotice order={order} />
      <Typography color="textSecondary">
        {order.needs_recount ? '按实物填写各行的数量' : '按实物改正各行的数量'}
        ，已入库包含已出库的。点楼栋旁的按钮填满整栋，再点一次清空。各产品类型的合计不变；总数有误，请在盘点后红冲、报废或退货。
      </Typography>
      <CountsInput order={order} doors={doors} />
      <ReasonInput example="按实物核对" />
    </StepDialog>
  );
}

export default function RecountDialog({ order }: OrderDialogProps) {
  return (
    <WithDoors order={order} frame={waitingIn(TITLE, order)}>
      {(lines) => <RecountForm order={order} lines={lines} />}
    </WithDoors>
  );
}
