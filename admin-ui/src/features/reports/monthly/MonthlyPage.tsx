import ChevronLeft from '@mui/icons-material/ChevronLeft';
import ChevronRight from '@mui/icons-material/ChevronRight';
import { Box, Card, IconButton, Stack, Typography } from '@mui/material';
import { useSearchParams } from 'react-router-dom';
import { addMonths, monthlyQuery } from '@contract';
import { PrintButton } from '@/domain/print/Paper';
import { ReportTabs } from '@/domain/reports/ReportFrame';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { factoryDay, formatDay } from '@/shared/text/dates';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { Loading } from '@/shared/ui/Loading';
import { PageHeader } from '@/shared/ui/PageHeader';
import { MonthlySections } from './MonthlySections';

const ON_PAPER = '@page { size: A4; margin: 12mm; }';

const describeMonth = (month: string) => `${month.slice(0, 4)} 年 ${Number(month.slice(5))} 月`;

export default function MonthlyPage() {
  const [search, setSearch] = useSearchParams();
  const thisMonth = factoryDay().slice(0, 7);
  const month = monthlyQuery.safeParse(Object.fromEntries(search)).data?.month ?? thisMonth;
  const query = useVerbQuery('getMonthlyReport', { month });
  const report = query.data;
  const move = (months: number) =>
    setSearch({ month: addMonths(month, months) }, { replace: true });
  const progress = report?.today.startsWith(month) ? `，截至 ${formatDay(report.today)}` : '';

  return (
    <>
      <style>{ON_PAPER}</style>
      <PageHeader
        title="经营月报"
        subtitle={describeMonth(month) + progress}
        actions={<Box sx={{ displayPrint: 'none' }}>{report && <PrintButton />}</Box>}
      />
      <Card sx={{ mb: 2, displayPrint: 'none' }}>
        <ReportTabs name="经营月报" />
        <Stack direction="row" sx={{ alignItems: 'center', gap: 1, p: 0.5 }}>
          <IconButton aria-label="上个月" onClick={() => move(-1)}>
            <ChevronLeft />
          </IconButton>
          <Typography sx={{ minWidth: 104, textAlign: 'center', fontWeight: 500 }}>
            {describeMonth(month)}
          </Typography>
          <IconButton aria-label="下个月" disabled={month >= thisMonth} onClick={() => move(1)}>
            <ChevronRight />
          </IconButton>
        </Stack>
      </Card>
      <div role="tabpanel" aria-label="经营月报">
        <LoadFailure query={query} whatFailed="获取经营月报失败" stale={Boolean(report)} />
        {report ? <MonthlySections report={report} /> : !query.error && <Loading />}
      </div>
    </>
  );
}
