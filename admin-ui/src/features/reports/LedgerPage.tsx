import { Box } from '@mui/material';
import type { LedgerLine, LedgerTotal } from '@contract';
import type { Column } from '@/shared/list/DataTable';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { useVerb } from '@/shared/api/verbs';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { Figures } from '@/shared/stock/Figures';
import { FilterBar, PeriodFilter, ProductTypeChoice, usePeriod } from './filters';
import { LINE_COLUMNS } from './lineColumns';
import { MovementsDialog } from './MovementsDialog';
import { LEDGER_FIGURES, LEDGER_SHEET } from './report-sheets';
import { ReportExport } from './ReportExport';
import { ReportFrame } from './ReportFrame';
import { figuresOf, ReportTable, useFigureColumns } from './ReportTable';
import { useReportFilter } from './useReportFilter';

const totalsStyle = {
  display: 'flex',
  flexWrap: 'wrap',
  gap: 1,
  p: 1.5,
  borderBottom: 1,
  borderColor: 'divider',
  '& dd': { whiteSpace: 'nowrap' },
  '& > div': {
    flex: '1 1 244px',
    maxWidth: { sm: 400 },
    px: 1.5,
    py: 1,
    borderRadius: 1,
    bgcolor: 'background.default',
  },
  '&:empty': { display: 'none' },
};

const Totals = ({ totals = [] }: { totals?: LedgerTotal[] }) => (
  <Box sx={totalsStyle}>
    {totals.map((total) => (
      <div
        key={total.product_type_name}
        role="group"
        aria-label={`${total.product_type_label}合计`}
      >
        <Box sx={{ fontWeight: 600, mb: 0.25 }}>{total.product_type_label}合计</Box>
        <Figures figures={figuresOf(LEDGER_FIGURES, total)} />
      </div>
    ))}
  </Box>
);

export default function LedgerPage() {
  const period = usePeriod();
  const query = useVerbQuery('getLedger', useReportFilter().params, { keepPrevious: true });
  const read = useVerb('getLedger');

  const movements: Column<LedgerLine> = {
    label: '操作',
    card: 'actions',
    render: (line) => (
      <DialogButton
        sx={{ my: { sm: -0.5 } }}
        dialog={(close) => (
          <MovementsDialog line={line} period={query.data ?? period} onClose={close} />
        )}
      >
        明细
      </DialogButton>
    ),
  };

  return (
    <ReportFrame
      name="收发存"
      subtitle="期末 = 期初 + 入库 − 出库 + 调整。出库按审批日期计；红冲、退货、核销和期初导入计入调整。"
      exportButton={<ReportExport read={read} sheet={LEDGER_SHEET} period={period} />}
    >
      <FilterBar search="搜索订单号或项目">
        <PeriodFilter />
        <ProductTypeChoice />
      </FilterBar>
      <Totals totals={query.data?.totals} />
      <ReportTable
        label="收发存"
        columns={[...LINE_COLUMNS, ...useFigureColumns(LEDGER_FIGURES), movements]}
        query={query}
        empty="这段时间没有符合条件的库存或出入库记录"
      />
    </ReportFrame>
  );
}
