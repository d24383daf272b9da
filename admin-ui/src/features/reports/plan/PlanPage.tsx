import { Box, Card } from '@mui/material';
import { Paper, PrintButton } from '@/domain/print/Paper';
import { ReportTabs } from '@/domain/reports/ReportFrame';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { ExportButton } from '@/shared/sheets/ExportButton';
import { formatDay } from '@/shared/text/dates';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { Loading } from '@/shared/ui/Loading';
import { PageHeader } from '@/shared/ui/PageHeader';
import { planTable } from './plan-figures';
import { PlanGrid } from './PlanGrid';
import { PlanSheet } from './PlanSheet';
import { PlanStages, PrintedStages } from './PlanStages';

const POLL = { pollMs: 30_000 };

export default function PlanPage() {
  const query = useVerbQuery('getProductionPlan', undefined, POLL);
  const plan = query.data;
  return (
    <>
      <Box sx={{ displayPrint: 'none' }}>
        <PageHeader
          title="排产"
          subtitle="每种产品还没入库的数量（樘），按交货日期分周，含未开工的订单。点数字看订单。"
          actions={
            plan && (
              <>
                <ExportButton counted="个订单" gather={() => Promise.resolve(planTable(plan))} />
                <PrintButton />
              </>
            )
          }
        />
        <Card sx={{ mb: 2 }}>
          <ReportTabs name="排产" />
          <div role="tabpanel" aria-label="排产">
            <LoadFailure query={query} whatFailed="获取排产数据失败" stale={Boolean(plan)} />
            {plan ? <PlanGrid plan={plan} /> : !query.error && <Loading />}
          </div>
        </Card>
        {plan && <PlanStages plan={plan} />}
      </Box>
      {plan && (
        <Box sx={{ display: 'none', displayPrint: 'block' }}>
          <Paper title="排产表" name={`排产表 ${formatDay(plan.today)}`}>
            <PlanSheet plan={plan} />
            <PrintedStages plan={plan} />
          </Paper>
        </Box>
      )}
    </>
  );
}
