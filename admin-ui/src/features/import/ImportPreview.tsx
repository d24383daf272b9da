import { Alert, Stack, Tab, Tabs } from '@mui/material';
import { useMemo, useState } from 'react';
import { formatYuan } from '@contract';
import type { ImportCell, ImportInput, ImportResult, ImportSummary } from '@contract';
import { NoticeList } from '@/shared/ui/NoticeList';
import { Section } from '@/shared/ui/Section';
import { locate } from '@/spreadsheets/import/problems';
import { grouped } from '@/spreadsheets/refusals';
import { listed } from '@/spreadsheets/table/wording';
import { possibleDuplicates } from './duplicates';
import { ImportButton } from './ImportButton';
import { CellTable } from './ProblemList';
import { CustomerTable, OrderTable, UserTable } from './record-tables';
import { Totals } from './Totals';
import type { Checked, Preview } from './useWorkbook';

interface Props {
  checked: Checked;
  preview: Preview;
  result?: ImportResult;
  onImported: (result: ImportResult) => void;
}

/** A contact or an amount may come from two cells, or from one in 万元, so it is shown as sent. */
function sentText(input: ImportInput, { list, row, field }: ImportCell): string | undefined {
  const sent = (input[list]?.[row] as Record<string, string | undefined> | undefined)?.[field];
  if (field === 'contact') return sent;
  return sent && ['amount', 'paid', 'opening_balance'].includes(field)
    ? formatYuan(sent)
    : undefined;
}

/** What someone will have to do after the import. */
function looseEnds({ orders }: ImportSummary): string[] {
  const say = (some: typeof orders, what: string) =>
    some.length > 0
      ? [`${grouped(some.length)} 个订单${what}：${listed(some.map((one) => one.legacy_number))}`]
      : [];
  return [
    ...say(
      orders.filter(({ needs_recount }) => needs_recount),
      '已有库存，但明细没有写清在哪几行，要由生产管理员盘点后才能出入库',
    ),
    ...say(
      orders.filter(({ owner_from }) => owner_from === 'importer'),
      '没有对应的跟单员，会记在您名下，下单员要等您转交后才能申请出库',
    ),
  ];
}

function RecordTabs({ checked: { places }, preview, result }: Omit<Props, 'onImported'>) {
  const { users, customers, orders, filled } = preview.summary;
  const [picked, setPicked] = useState<string>();
  const filledCells = useMemo(() => {
    const cells = filled.map((cell) => ({
      ...cell,
      text: sentText(preview.input, cell),
      message:
        cell.list === 'doors' ? '该订单还没有门窗明细，补入这一份' : '原来是空的，补入此内容',
    }));
    return locate(places, cells);
  }, [places, filled, preview.input]);
  const tabs = [
    { name: '客户', rows: customers, table: <CustomerTable preview={preview} result={result} /> },
    { name: '订单', rows: orders, table: <OrderTable preview={preview} result={result} /> },
    { name: '员工', rows: users, table: <UserTable preview={preview} result={result} /> },
    {
      name: '补填',
      rows: filled,
      table: <CellTable label="补填的内容" lastColumn="处理" cells={filledCells} />,
    },
  ].filter(({ rows }) => rows.length > 0);
  const open = tabs.find(({ name }) => name === picked) ?? tabs[0];
  if (!open) return null;
  return (
    <>
      <Tabs
        aria-label="导入预览"
        variant="scrollable"
        value={open.name}
        onChange={(_, name: string) => setPicked(name)}
      >
        {tabs.map(({ name, rows }) => (
          <Tab key={name} value={name} label={`${name} ${grouped(rows.length)}`} />
        ))}
      </Tabs>
      <Stack role="tabpanel" aria-label={open.name} key={open.name} spacing={1}>
        {open.table}
      </Stack>
    </>
  );
}

export function ImportPreview({ checked, preview, result, onImported }: Props) {
  const { summary } = preview;
  const { left } = result ?? preview;
  const doubts = [...checked.doubts, ...possibleDuplicates(preview)];
  const leftCells = useMemo(() => {
    const cells = left.map((cell) => ({
      ...cell,
      text: sentText(preview.input, cell),
      message: cell.reason ?? (cell.stored || '（空）'),
    }));
    return locate(checked.places, cells);
  }, [checked.places, left, preview.input]);
  return (
    <Section title={result ? '导入的内容' : '核对并导入'}>
      <Totals {...summary} />
      {left.length > 0 && (
        <>
          <Alert severity="warning">
            有 {grouped(left.length)}{' '}
            处与系统中已存的不一致，不会存入。要更正，请打开该记录修改。已入库、已出库数量按导入时的期初数比较。
          </Alert>
          <CellTable label="不一致的内容" lastColumn="系统中已存的" cells={leftCells} />
        </>
      )}
      <NoticeList severity="info" title="导入后还要办" items={looseEnds(summary)} />
      {!result && (
        <>
          <NoticeList
            severity="warning"
            title="请对照原文件核对以下各处；作废的行请删除"
            items={doubts}
          />
          <ImportButton preview={preview} hasDoubts={doubts.length > 0} onImported={onImported} />
        </>
      )}
      <RecordTabs checked={checked} preview={preview} result={result} />
    </Section>
  );
}
