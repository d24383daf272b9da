import ImageOutlined from '@mui/icons-material/ImageOutlined';
import { Alert, Box, Button, LinearProgress, Stack, Typography } from '@mui/material';
import { Fragment, useRef } from 'react';
import { useParams, useSearchParams } from 'react-router-dom';
import { fenOf } from '@contract';
import type { Statement } from '@contract';
import { PATHS } from '@/domain/pages/paths';
import { PaperStack, PrintButton } from '@/domain/print/Paper';
import { useCompany } from '@/domain/print/useCompany';
import { useOpenDialog } from '@/shared/dialogs/DialogHost';
import { lazyDialog } from '@/shared/dialogs/lazyDialog';
import { ExportButton } from '@/shared/sheets/ExportButton';
import { factoryDay } from '@/shared/text/dates';
import { periodOf } from '@/shared/text/periods';
import type { Period } from '@/shared/text/periods';
import { LoadFailure } from '@/shared/ui/LoadFailure';
import { Loading } from '@/shared/ui/Loading';
import { PageHeader } from '@/shared/ui/PageHeader';
import { fileNameOf, statementTable } from './statement-table';
import { StatementPeriod } from './StatementPeriod';
import { StatementSheet } from './StatementSheet';
import { useStatements } from './useStatements';

const PictureDialog = lazyDialog('图片', () => import('./PictureDialog'));

const OFF_PAPER = { displayPrint: 'none' };

const saysNothing = ({ rows, closing }: Statement) => rows.length === 0 && fenOf(closing) === 0;

function Sheet({ statement }: { statement: Statement }) {
  const open = useOpenDialog();
  const frame = useRef<HTMLDivElement>(null);
  const { name } = statement.customer;
  const showPicture = () => {
    const paper = frame.current?.querySelector('article');
    if (paper) open(<PictureDialog paper={paper} name={fileNameOf(name, statement)} />);
  };
  return (
    // On screen the sheet ends with its last line, and so does its picture.
    <Box ref={frame} sx={{ '& .paper': { minHeight: 0 }, '& + &': { breakBefore: 'page' } }}>
      <Stack direction="row" sx={{ ...OFF_PAPER, justifyContent: 'flex-end', my: 0.5 }}>
        <Button
          size="small"
          startIcon={<ImageOutlined />}
          aria-label={`存为图片：${name}`}
          onClick={showPicture}
        >
          存为图片
        </Button>
      </Stack>
      <StatementSheet statement={statement} />
    </Box>
  );
}

const Reading = ({ done, total }: { done: number; total: number }) => (
  <Stack spacing={1} sx={{ py: 6 }}>
    <LinearProgress variant="determinate" value={(100 * done) / total} aria-label="加载中" />
    <Typography color="textSecondary">
      正在生成对账单（{done}/{total}）
    </Typography>
  </Stack>
);

/** The statements of the customers whose ids the address lists, for one period. */
export default function StatementPage() {
  const { id = '' } = useParams();
  const ids = [...new Set(id.split(','))];
  const isMany = ids.length > 1;
  const [search, setSearch] = useSearchParams();
  const period = periodOf(Object.fromEntries(search), factoryDay());
  const { query, statements, done } = useStatements(ids, period);
  const { data: company } = useCompany();
  const leftOut = (isMany && statements?.filter(saysNothing)) || [];
  const sheets = statements?.filter((statement) => !leftOut.includes(statement));
  const [first] = sheets ?? [];

  const move = (ends: Partial<Period>) => {
    // The router's copy of the address lags, and would undo a change made a moment ago.
    const latest = Object.fromEntries(new URLSearchParams(location.search));
    setSearch({ ...periodOf(latest, factoryDay()), ...ends }, { replace: true });
  };
  const back =
    isMany || id === 'none'
      ? { to: PATHS.balances, label: '返回应收款' }
      : { to: PATHS.customer(Number(id)), label: '返回客户' };
  const Sheets = isMany ? PaperStack : Fragment;
  const whose = isMany ? sheets && `${sheets.length} 份` : first?.customer.name;

  const actions = sheets && first && company && (
    <>
      <ExportButton
        counted={isMany ? '份对账单' : '行'}
        gather={() =>
          Promise.resolve(
            isMany
              ? {
                  fileName: `${fileNameOf(`${sheets.length}份`, first)}.zip`,
                  workbooks: sheets.map((sheet) => statementTable(sheet, company)),
                }
              : statementTable(first, company),
          )
        }
      />
      <PrintButton />
    </>
  );

  return (
    <Box sx={{ maxWidth: '210mm', mx: 'auto' }}>
      <Box sx={OFF_PAPER}>
        <PageHeader
          title={`对账单 ${whose ?? ''}`.trim()}
          subtitle={isMany ? '每个客户另起一页，导出时各存一个文件。请单面打印。' : undefined}
          back={back}
          actions={actions}
        />
        <StatementPeriod period={period} onChange={move} />
        <LoadFailure query={query} whatFailed="获取对账单失败" />
        {leftOut.length > 0 && (
          <Alert severity="info" role="note">
            这 {leftOut.length} 个客户本期没有往来，也没有余额，不出对账单：
            {leftOut.map(({ customer }) => customer.name).join('、')}
          </Alert>
        )}
      </Box>
      <Sheets>
        {sheets?.map((statement) => (
          <Sheet key={statement.customer.id} statement={statement} />
        ))}
      </Sheets>
      {!sheets &&
        !query.error &&
        (isMany ? <Reading done={done} total={ids.length} /> : <Loading />)}
    </Box>
  );
}
