import { Box, Typography } from '@mui/material';
import { useController } from 'react-hook-form';
import { doorName, keysOf, partsOf } from '@contract';
import type { Door, Order } from '@contract';
import { BuildingList } from '@/shared/doors/BuildingList';
import { CountField } from '@/shared/doors/CountField';
import { waitingIn, WithDoors } from '@/shared/doors/WithDoors';
import { GroupProblem } from '@/shared/form/GroupProblem';
import { ReasonInput } from '@/shared/form/reasonInputs';
import type { OrderDialogProps } from '@/shared/orders/orderDialog';
import { StepDialog } from '@/shared/orders/StepDialog';
import { FiguresTable } from '@/shared/stock/FiguresTable';
import {
  asCounted,
  checkRecount,
  COUNTED,
  countKey,
  describeGap,
  differences,
  partProblem,
} from './recount';
import type { Counted, RecountValues } from './recount';

const TITLE = '盘点明细';
const BLANK: RecountValues = { doors: {}, reason: '' };

const totalOf = (figure: Counted) =>
  function Total(item: ReturnType<typeof differences>[number]) {
    const gap = item.gaps[figure];
    return (
      <>
        {item[figure]}
        {gap !== 0 && (
          <Box component="strong" sx={{ color: 'error.main' }}>
            （{describeGap(gap)}）
          </Box>
        )}
      </>
    );
  };

const TOTALS = { 已入库: totalOf('inbound_quantity'), 已出库: totalOf('outbound_quantity') };

function CountsInput({ order, doors }: { order: Order; doors: Door[] }) {
  const {
    field: { value: counts, onChange },
    fieldState: { error },
  } = useController<RecountValues, 'doors'>({ name: 'doors' });
  const labels = new Map(
    order.order_items.map(({ product_type }) => [product_type.name, product_type.display_name]),
  );
  const counted = partsOf(doors).map((part) => asCounted(part, counts));

  const parts = ({ door }: { door: Door }) =>
    partsOf([door]).map((part) => {
      const label = labels.get(part.product_type_name);
      const invalid = partProblem(asCounted(part, counts)) !== undefined;
      return (
        <span key={part.product_type_name} className="part">
          <strong>
            {label} {part.quantity}
          </strong>
          {keysOf(COUNTED).map((figure) => (
            <label key={figure} className="part">
              <small>{COUNTED[figure]}</small>
              <CountField
                label={`${doorName(door)} ${label}${COUNTED[figure]}`}
                value={counts[countKey(part, figure)] ?? String(part[figure])}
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
      <BuildingList label="盘点数量" lines={doors.map((door) => ({ door }))} parts={parts} />
      {/* Stays in view, since the lines are corrected until it shows no difference. */}
      <Box sx={{ position: 'sticky', bottom: -20, bgcolor: 'background.paper' }}>
        <FiguresTable label="合计" rows={differences(order, counted)} columns={TOTALS} />
        <GroupProblem error={error} />
      </Box>
    </>
  );
}

export default function RecountDialog(props: OrderDialogProps) {
  const { order } = props;
  return (
    <WithDoors order={order} frame={waitingIn(TITLE, props)}>
      {(doors) => (
        <StepDialog
          order={order}
          onClose={props.onClose}
          title={TITLE}
          width="md"
          submitLabel="保存盘点"
          verb="recountDoors"
          success="盘点已保存"
          failure="保存盘点失败"
          defaultValues={BLANK}
          check={(values) => checkRecount(order, doors, values)}
        >
          <Typography color="textSecondary">
            按实物改正各行的数量。盘点只在各行之间调整，各产品类型的合计不变；总数有误请用红冲、报废或退货。
          </Typography>
          <CountsInput order={order} doors={doors} />
          <ReasonInput example="补录明细后按实物核对" />
        </StepDialog>
      )}
    </WithDoors>
  );
}
