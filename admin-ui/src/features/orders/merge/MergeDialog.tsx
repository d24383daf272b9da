import { Alert, Button, LinearProgress, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useDataProvider, useListContext } from 'react-admin';
import { percentOf } from '@contract';
import type { Order, OrderSummary } from '@contract';
import { isPricedSheet } from '@/domain/orders/storedFiles';
import { DialogBody, DialogFooter, DialogFrame } from '@/shared/dialogs/DialogFrame';
import { useClose } from '@/shared/dialogs/useClose';
import { useJob } from '@/shared/sheets/useJob';
import { factoryDay } from '@/shared/text/dates';
import { NotLoaded } from '@/shared/ui/LoadFailure';
import { fetchFile } from '@/spreadsheets/fetch-file';
import type { JobControls, Progress } from '@/spreadsheets/job';
import { mergeOrders } from '@/spreadsheets/orders/merge-orders';
import type { CuttingSheet, MergeResult } from '@/spreadsheets/orders/merge-orders';
import { saveWorkbook } from '@/spreadsheets/save-workbook';
import { withWorker } from '@/spreadsheets/worker/with-worker';
import type { MergeLayout } from '@/spreadsheets/write/merged-workbook';
import { LayoutChoice } from './LayoutChoice';
import { MergePlan } from './MergePlan';
import { MergeReport } from './MergeReport';

const cuttingSheetOf = (order: Order): CuttingSheet => ({
  orderNumber: order.order_number,
  projectName: order.project_name,
  url: order.technical_cutting_sheet ?? '',
  name: order.technical_cutting_sheet_name ?? '',
});

/** The merged sheets are printed for the workshop, so a priced one stays out, whoever may open it. */
const hasSheetToMerge = (order: Order) =>
  order.technical_cutting_sheet !== null && !isPricedSheet(order, 'technical_cutting_sheet');

function save({ workbook, mergedCount }: MergeResult) {
  if (workbook) saveWorkbook(`合并技术下料单_${mergedCount}个订单_${factoryDay()}.xlsx`, workbook);
}

const MergeProgress = ({ done, total }: Progress) => (
  <>
    <Typography role="status">
      {done < total ? `正在读取第 ${done + 1} 个文件，共 ${total} 个…` : '正在生成合并文件…'}
    </Typography>
    <LinearProgress aria-label="合并进度" variant="determinate" value={percentOf(done, total)} />
  </>
);

/** Read afresh, since a selection spans pages and may be older than a replaced sheet. */
function useSelectedOrders(ids: number[]) {
  const dataProvider = useDataProvider();
  return useQuery({
    queryKey: ['orders-to-merge', ids],
    queryFn: () => dataProvider.getMany<Order>('orders', { ids }),
    select: ({ data }) =>
      [...data].sort((a, b) =>
        a.order_number.localeCompare(b.order_number, 'en', { numeric: true }),
      ),
    gcTime: 0,
  });
}

export function MergeDialog() {
  const close = useClose();
  const { selectedIds = [], onSelect } = useListContext<OrderSummary>();
  const query = useSelectedOrders(selectedIds);
  const { progress, start } = useJob();
  const [result, setResult] = useState<MergeResult>();
  const [layout, setLayout] = useState<MergeLayout>('oneSheet');
  const [failure, setFailure] = useState<string>();

  const orders = query.data ?? [];
  const withSheet = orders.filter(hasSheetToMerge);
  const withoutSheet = orders.filter((order) => !hasSheetToMerge(order));

  async function merge(controls: JobControls) {
    setFailure(undefined);
    const merged = await withWorker(
      (run) => mergeOrders(withSheet.map(cuttingSheetOf), { ...controls, run, fetchFile }, layout),
      controls.signal,
    );
    save(merged);
    setResult(merged);
  }

  function body() {
    if (result) return <MergeReport {...result} />;
    if (progress) return <MergeProgress {...progress} />;
    if (!query.isSuccess) return <NotLoaded query={query} whatFailed="获取所选订单失败" />;
    const deletedCount = selectedIds.length - orders.length;
    return (
      <>
        <MergePlan {...{ withSheet, withoutSheet, deletedCount }} />
        {withoutSheet.length === 0 && <LayoutChoice layout={layout} onChange={setLayout} />}
      </>
    );
  }

  function nextStep(): [label: string, act: () => void] | undefined {
    if (result) return result.workbook && ['再次下载', () => save(result)];
    if (progress || query.isError || withSheet.length === 0) return undefined;
    return withoutSheet.length > 0
      ? ['取消选择这些订单', () => onSelect(withSheet.map((order) => order.id))]
      : ['确认合并', () => start('合并技术下料单失败', merge, setFailure)];
  }

  const [label = '确认合并', act] = nextStep() ?? [];
  return (
    <DialogFrame title="合并技术下料单">
      <DialogBody>
        {failure && <Alert severity="error">{failure}</Alert>}
        {body()}
      </DialogBody>
      <DialogFooter>
        <Stack direction="row" spacing={1} sx={{ justifyContent: 'flex-end' }}>
          <Button color="secondary" onClick={close}>
            {result ? '完成' : '取消'}
          </Button>
          {/* The button stays in place during the wait, or a double click would land on 取消. */}
          <Button variant={result ? 'outlined' : 'contained'} disabled={!act} onClick={act}>
            {label}
          </Button>
        </Stack>
      </DialogFooter>
    </DialogFrame>
  );
}
