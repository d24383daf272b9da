import { Box, Tab, Tabs } from '@mui/material';
import { useState } from 'react';
import type { OutboundSummary } from '@contract';
import { BatchCols } from '@/domain/queues/batchColumns';
import { Queue } from '@/domain/queues/Queue';
import { LabelsButton } from '@/features/labels';
import { DialogFrame } from '@/shared/dialogs/DialogFrame';
import { TimeCol } from '@/shared/list/cells';
import { ActionsCol } from '@/shared/list/Col';
import { SignedNoteButton } from './batchButtons';

const LACKS = { labels: '缺标志', signed_note: '缺签收单' };
type Lack = keyof typeof LACKS;

const actionsOf = (batch: OutboundSummary) => (
  <>
    <LabelsButton batch={batch} />
    <SignedNoteButton batch={batch} />
  </>
);

export function LackingDialog() {
  const [lacks, setLacks] = useState<Lack>('labels');
  return (
    <DialogFrame
      title="待补资料"
      subtitle="已审批通过的批次，不含期初出库和全部退货的。"
      width="lg"
    >
      <Box sx={{ overflowY: 'auto' }}>
        <Tabs
          value={lacks}
          onChange={(_, tab: Lack) => setLacks(tab)}
          sx={{ borderBottom: 1, borderColor: 'divider' }}
        >
          {Object.entries(LACKS).map(([value, label]) => (
            <Tab key={value} value={value} label={label} />
          ))}
        </Tabs>
        <Queue
          key={lacks}
          label={`${LACKS[lacks]}的批次`}
          resource="outbound-batches"
          filter={{ lacks }}
          searchLabel="搜索批次或订单"
          empty={`没有${LACKS[lacks]}的批次`}
          whatFailed="获取批次失败"
        >
          <BatchCols />
          <TimeCol source="decided_at" label="审批时间" />
          <ActionsCol render={actionsOf} />
        </Queue>
      </Box>
    </DialogFrame>
  );
}
