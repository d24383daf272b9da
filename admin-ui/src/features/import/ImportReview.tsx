import {
  Alert,
  AlertTitle,
  Button,
  Checkbox,
  FormControlLabel,
  LinearProgress,
  Stack,
  Typography,
} from '@mui/material';
import { useEffect, useState } from 'react';
import { Link } from 'react-router-dom';
import { sumBy } from '@contract';
import type { ImportResult, ImportRow } from '@contract';
import { PATHS } from '@/domain/pages/paths';
import { Figures } from '@/domain/stock/Figures';
import { useCommand } from '@/shared/api/useCommand';
import { NoticeList } from '@/shared/ui/NoticeList';
import { Section } from '@/shared/ui/Section';
import type { ImportSheet } from '@/spreadsheets/import/read-import';
import { grouped } from '@/spreadsheets/refusals';
import { DifferenceList } from './DifferenceList';
import { ProblemList } from './ProblemList';
import { RowPreview } from './RowPreview';

export interface ReadFile {
  sheet: ImportSheet;
  importedBefore: ImportResult['skipped'];
}

function Working() {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const began = Date.now();
    const timer = setInterval(() => setSeconds(Math.round((Date.now() - began) / 1000)), 1000);
    return () => clearInterval(timer);
  }, []);
  return (
    <div>
      <LinearProgress aria-label="正在导入" sx={{ mb: 1 }} />
      <Typography color="textSecondary">
        正在导入，已用 {seconds} 秒。几千个订单可能需要几分钟，请不要关闭本页。
      </Typography>
    </div>
  );
}

interface ConfirmProps {
  rows: ImportRow[];
  newOrders: number;
  hasDoubts: boolean;
  onImported: (result: ImportResult) => void;
}

function Confirm({ rows, newOrders, hasDoubts, onImported }: ConfirmProps) {
  const [isChecked, setChecked] = useState(false);
  const command = useCommand('importOrders', { failure: '导入未完成', onSuccess: onImported });
  if (command.isPending) return <Working />;
  return (
    <>
      {command.failure && (
        <Alert severity="error">{command.failure}。可以再试一次，订单不会重复导入。</Alert>
      )}
      {hasDoubts && (
        <FormControlLabel
          label="已核对以上标记，各行都按表中填写的内容导入"
          control={<Checkbox checked={isChecked} onChange={(_, value) => setChecked(value)} />}
        />
      )}
      <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', gap: 1.5 }}>
        <Button
          variant="contained"
          disabled={hasDoubts && !isChecked}
          onClick={() => void command.run({ rows })}
        >
          导入 {grouped(newOrders)} 个订单
        </Button>
        <Typography color="textSecondary">
          要么全部导入，要么一个也不导入。导入期间其他人可能无法保存。
        </Typography>
      </Stack>
    </>
  );
}

/** The admin checks these totals against the old books. */
const totalsOf = (rows: ImportRow[], orders: number) => ({
  订单: orders,
  '订单数量（件）': sumBy(rows, (row) => row.quantity),
  '已入库（件）': sumBy(rows, (row) => row.inbound_quantity ?? 0),
  '已出库（件）': sumBy(rows, (row) => row.outbound_quantity ?? 0),
});

export function ImportReview({ sheet, importedBefore }: ReadFile) {
  const [result, setResult] = useState<ImportResult>();
  const { checked, notices, doubts, orderCount } = sheet;
  const newOrders = orderCount - importedBefore.length;
  return (
    <Section title="3. 核对并导入">
      {notices.map((notice) => (
        <Alert key={notice} severity="warning">
          {notice}
        </Alert>
      ))}
      {!result && (
        <NoticeList
          severity="warning"
          title="表中有以下标记，请对照原文件核对；作废的行请删除"
          items={doubts}
        />
      )}
      {checked ? (
        <Stack sx={{ maxWidth: 480 }}>
          <Figures large figures={totalsOf(checked, orderCount)} />
        </Stack>
      ) : (
        <ProblemList sheet={sheet} />
      )}
      {!result && importedBefore.length > 0 && (
        <Alert severity="info">
          {newOrders > 0 ? `其中 ${grouped(importedBefore.length)} 个订单` : '这些订单全部'}
          此前已导入，不会重复导入，也不会按本文件修改。
        </Alert>
      )}
      <DifferenceList sheet={sheet} skipped={result?.skipped ?? importedBefore} />
      {!result && checked && newOrders > 0 && (
        <Confirm
          rows={checked}
          newOrders={newOrders}
          hasDoubts={doubts.length > 0}
          onImported={setResult}
        />
      )}
      {result && (
        <Alert
          severity="success"
          action={
            <Button color="inherit" size="small" component={Link} to={PATHS.orders}>
              查看订单
            </Button>
          }
        >
          <AlertTitle>{result.message}</AlertTitle>
          新订单号见下表。在订单列表中也可以按原订单号搜索。
        </Alert>
      )}
      <RowPreview
        sheet={sheet}
        created={result?.created}
        skipped={result?.skipped ?? importedBefore}
      />
    </Section>
  );
}
