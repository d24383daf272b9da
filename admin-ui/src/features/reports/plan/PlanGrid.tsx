import { TableContainer, Typography } from '@mui/material';
import { PIECES, STARTED_STATUSES } from '@contract';
import type { PlanOrder, PlanRow, ProductionPlan } from '@contract';
import { COLORS, TONE_COLORS } from '@/shared/theme/palette';
import { NumberTable } from '@/shared/ui/NumberTable';
import { FigureButton } from '../FigureButton';
import { remainingIn, rowLabel } from './plan-figures';
import { PlanOrdersDialog } from './PlanOrdersDialog';

const gridStyle = {
  '& th, & td': { whiteSpace: 'nowrap' },
  // Four product types then fit a phone, so that its edge cuts none of their figures.
  '& tr > * + *': { px: { xs: 0.5, sm: 1 } },
  '& tbody th, & tbody td': { py: 0.5, height: 42 },
  '& tr > :first-of-type:not(td)': { position: 'sticky', left: 0, zIndex: 1 },
  '& tbody td': { fontSize: 15 },
  '& tbody th': { bgcolor: 'inherit' },
};

interface Line {
  label: string;
  rows: PlanRow[];
  tint?: string;
}

interface Column {
  label: string;
  unit?: string;
  /** Without a type, every product type counts. */
  type?: string;
  /**
   * Chooses which of a line's orders the figure counts and opens. By default it takes all of them.
   */
  includes?: (order: PlanOrder) => boolean;
  count: (orders: PlanOrder[]) => number;
}

export function PlanGrid({ plan }: { plan: ProductionPlan }) {
  const { today, product_types, rows } = plan;
  if (product_types.length === 0) {
    return (
      <Typography color="textSecondary" sx={{ p: 4, textAlign: 'center' }}>
        没有待生产的订单
      </Typography>
    );
  }
  const columns: Column[] = [
    ...product_types.map(({ name, label }) => ({
      label,
      type: name,
      includes: (order: PlanOrder) => remainingIn([order], name) > 0,
      count: (orders: PlanOrder[]) => remainingIn(orders, name),
    })),
    { label: '合计', unit: PIECES, count: remainingIn },
    {
      label: '其中未开工',
      unit: PIECES,
      includes: ({ status }) => !STARTED_STATUSES.includes(status),
      count: remainingIn,
    },
    { label: '订单数', count: (orders) => orders.length },
  ];
  const lines: Line[] = [
    ...rows.map((row) => ({
      label: rowLabel(row, today),
      rows: [row],
      tint: row.kind === 'overdue' && row.orders.length > 0 ? TONE_COLORS.danger.tint : undefined,
    })),
    { label: '全部', rows, tint: COLORS.subtle },
  ];

  function cell(line: Line, { label, type, includes = () => true, count }: Column) {
    const orders = line.rows.flatMap((row) => row.orders).filter(includes);
    if (orders.length === 0) return '-';
    const title = `${line.label} ${label}`;
    const types = product_types.filter(({ name }) => name === (type ?? name));
    return (
      <FigureButton
        aria-label={`${title} ${count(orders)}`}
        dialog={<PlanOrdersDialog title={title} orders={orders} types={types} />}
      >
        {count(orders)}
      </FigureButton>
    );
  }

  return (
    <TableContainer>
      <NumberTable
        label="排产"
        sx={gridStyle}
        headings={[
          '交货日期',
          ...columns.map(({ label, unit }) => (unit ? `${label}（${unit}）` : label)),
        ]}
        rows={lines.map((line) => [line.label, ...columns.map((column) => cell(line, column))])}
        rowColors={lines.map(({ tint }) => tint ?? 'background.paper')}
      />
    </TableContainer>
  );
}
