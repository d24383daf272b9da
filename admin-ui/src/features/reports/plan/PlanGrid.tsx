import { TableContainer, Typography } from '@mui/material';
import { sumBy } from '@contract';
import type { PlanRow, ProductionPlan } from '@contract';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { COLORS, TONE_COLORS } from '@/shared/theme/palette';
import { NumberTable } from '@/shared/ui/NumberTable';
import { remainingIn, rowLabel } from './plan-figures';
import { PlanOrdersDialog } from './PlanOrdersDialog';

const gridStyle = {
  '& th, & td': { whiteSpace: 'nowrap' },
  '& tbody th, & tbody td': { py: 0.5, height: 42 },
  '& tr > :first-of-type:not(td)': { position: 'sticky', left: 0, zIndex: 1 },
  '& tbody th': { bgcolor: 'inherit' },
};

interface Line {
  label: string;
  rows: PlanRow[];
  tint?: string;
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
  const columns: { name?: string; label: string }[] = [{ label: '合计' }, ...product_types];
  const lines: Line[] = [
    ...rows.map((row) => ({
      label: rowLabel(row, today),
      rows: [row],
      tint: row.kind === 'overdue' && row.orders.length > 0 ? TONE_COLORS.danger.tint : undefined,
    })),
    { label: '全部', rows, tint: COLORS.subtle },
  ];

  function cell(line: Line, { name, label }: (typeof columns)[number]) {
    const quantity = remainingIn(line.rows, name);
    const title = `${line.label} ${label}`;
    const orders = line.rows.flatMap((row) => row.orders);
    if (quantity === 0) return '-';
    return (
      <DialogButton
        aria-label={`${title} ${quantity}`}
        sx={{
          minWidth: 44,
          mr: -1,
          px: 1,
          justifyContent: 'flex-end',
          fontSize: 15,
          fontWeight: name ? 400 : 700,
        }}
        dialog={
          <PlanOrdersDialog title={title} orders={orders} type={name} types={product_types} />
        }
      >
        {quantity}
      </DialogButton>
    );
  }

  return (
    <TableContainer>
      <NumberTable
        label="排产"
        sx={gridStyle}
        headings={['交货日期', ...columns.map(({ label }) => label), '其中未开工', '订单数']}
        rows={lines.map((line) => [
          line.label,
          ...columns.map((column) => cell(line, column)),
          sumBy(line.rows, (row) => row.unstarted) || '-',
          sumBy(line.rows, (row) => row.orders.length) || '-',
        ])}
        rowColors={lines.map(({ tint }) => tint ?? 'background.paper')}
      />
    </TableContainer>
  );
}
