import { Box } from '@mui/material';
import { useParams, useSearchParams } from 'react-router-dom';
import { PATHS } from '@/domain/pages/paths';
import { PrintButton } from '@/domain/print/Paper';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { PeriodPicker } from '@/shared/list/PeriodPicker';
import { ExportButton } from '@/shared/sheets/ExportButton';
import { factoryDay } from '@/shared/text/dates';
import { periodOf } from '@/shared/text/periods';
import type { Period } from '@/shared/text/periods';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { Loading } from '@/shared/ui/Loading';
import { PageHeader } from '@/shared/ui/PageHeader';
import { statementTable } from './statement-table';
import { StatementSheet } from './StatementSheet';

const barStyle = {
  display: 'flex',
  flexWrap: 'wrap',
  gap: '12px 8px',
  mb: 2,
  '& > .MuiTextField-root': { flex: { xs: '1 1 130px', sm: '0 0 148px' } },
};

export default function StatementPage() {
  const { id = '' } = useParams();
  const [search, setSearch] = useSearchParams();
  const period = periodOf(Object.fromEntries(search), factoryDay());
  const query = useVerbQuery('getStatement', { id, ...period });
  // An earlier visit's figures are never offered for printing.
  const statement = query.isSuccess && query.isFetchedAfterMount ? query.data : undefined;

  const move = (ends: Partial<Period>) => {
    // The router's copy of the address lags, and would undo a change made a moment ago.
    const latest = Object.fromEntries(new URLSearchParams(location.search));
    setSearch({ ...periodOf(latest, factoryDay()), ...ends }, { replace: true });
  };
  const back =
    id === 'none'
      ? { to: PATHS.balances, label: '返回应收款' }
      : { to: PATHS.customer(Number(id)), label: '返回客户' };

  return (
    <Box sx={{ maxWidth: '210mm', mx: 'auto' }}>
      <Box sx={{ displayPrint: 'none' }}>
        <PageHeader
          title={`对账单 ${statement?.customer.name ?? ''}`.trim()}
          back={back}
          actions={
            statement && (
              <>
                <ExportButton
                  counted="行"
                  gather={() => Promise.resolve(statementTable(statement))}
                />
                <PrintButton />
              </>
            )
          }
        />
        <Box role="search" sx={barStyle}>
          <PeriodPicker period={period} onChange={move} />
        </Box>
        <LoadFailure query={query} whatFailed="获取对账单失败" />
      </Box>
      {statement ? <StatementSheet statement={statement} /> : !query.error && <Loading />}
    </Box>
  );
}
