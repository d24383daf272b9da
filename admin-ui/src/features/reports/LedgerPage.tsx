import { Box } from '@mui/material';
import { useListContext } from 'react-admin';
import type { Ledger, LedgerLine } from '@contract';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { ActionsCol } from '@/shared/list/Col';
import { Figures } from '@/shared/stock/Figures';
import { PeriodFilter, ProductTypeChoice, ReportFilters, usePeriod } from './filters';
import { LineCols } from './lineColumns';
import { MovementsDialog } from './MovementsDialog';
import { figuresOf, LEDGER_FIGURES, LEDGER_SHEET } from './report-sheets';
import { ReportFrame } from './ReportFrame';
import { ReportTable } from './ReportTable';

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

/** What the answer says besides its rows: the period, and the totals of all pages. */
const useLedger = () => useListContext().meta as Omit<Ledger, 'results'> | undefined;

const Totals = () => (
  <Box sx={totalsStyle}>
    {useLedger()?.totals.map((total) => (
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

function MovementsButton({ line }: { line: LedgerLine }) {
  const chosen = usePeriod();
  const period = useLedger() ?? chosen;
  return (
    <DialogButton
      sx={{ my: { sm: -0.5 } }}
      dialog={<MovementsDialog line={line} period={period} />}
    >
      明细
    </DialogButton>
  );
}

export default function LedgerPage() {
  return (
    <ReportFrame
      name="收发存"
      subtitle="期末 = 期初 + 入库 − 出库 + 调整。出库按审批日期计；红冲、退货、核销和期初导入计入调整。"
      resource="reports/stock-ledger"
      sheet={LEDGER_SHEET}
    >
      <ReportFilters search="搜索订单号或项目">
        <PeriodFilter />
        <ProductTypeChoice />
      </ReportFilters>
      <Totals />
      <ReportTable label="收发存" empty="这段时间没有符合条件的库存或出入库记录">
        <LineCols figures={LEDGER_FIGURES} />
        <ActionsCol<LedgerLine> render={(line) => <MovementsButton line={line} />} />
      </ReportTable>
    </ReportFrame>
  );
}
