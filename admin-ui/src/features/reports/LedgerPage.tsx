import { useListContext } from 'react-admin';
import type { Ledger, LedgerLine } from '@contract';
import {
  PeriodFilter,
  ProductTypeChoice,
  ReportFilters,
  usePeriod,
} from '@/domain/reports/filters';
import { ReportFrame } from '@/domain/reports/ReportFrame';
import { ReportTable } from '@/domain/reports/ReportTable';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { ActionsCol } from '@/shared/list/Col';
import { LineCols } from './lineColumns';
import { MovementsDialog } from './MovementsDialog';
import { LEDGER_FIGURES, LEDGER_SHEET } from './report-sheets';
import { TypeTotals } from './TypeTotals';

function MovementsButton({ line }: { line: LedgerLine }) {
  const chosen = usePeriod();
  const period = (useListContext().meta as Pick<Ledger, 'from' | 'to'> | undefined) ?? chosen;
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
      subtitle="期末 = 期初 + 入库 − 出库 + 调整。红冲从原来那天的入库里扣除；出库按审批日期计；报废、退货、核销和期初导入计入调整。"
      resource="reports/stock-ledger"
      sheet={LEDGER_SHEET}
    >
      <ReportFilters search="搜索订单号或项目">
        <PeriodFilter />
        <ProductTypeChoice />
      </ReportFilters>
      <TypeTotals figures={LEDGER_FIGURES} />
      <ReportTable label="收发存" empty="这段时间没有符合条件的库存或出入库记录">
        <LineCols figures={LEDGER_FIGURES} />
        <ActionsCol<LedgerLine> card="aside" render={(line) => <MovementsButton line={line} />} />
      </ReportTable>
    </ReportFrame>
  );
}
