import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { describeCodes, FILE_FIELD, describeLabelCount } from '@contract';
import type { OutboundBatch } from '@contract';
import { ApprovalBadge } from '@/domain/orders/badges';
import { describeLines } from '@/domain/orders/describe';
import { batchFile } from '@/domain/orders/storedFiles';
import type { BatchFileField } from '@/domain/orders/storedFiles';
import { BatchList } from '@/domain/stock/BatchList';
import { CorrectionNote, gatherEntries } from '@/domain/stock/CorrectionNote';
import { FileLink } from '@/shared/files/FileLink';
import { describeDeed } from '@/shared/text/describe';
import { Badge } from '@/shared/ui/badges';

const FILES: BatchFileField[] = ['outbound_file', 'signed_note'];

const RANGES_SHOWN = 3;

const Details = ({ batch }: { batch: OutboundBatch }) => (
  <>
    {FILES.map((field) => {
      const file = batchFile(batch, field);
      return (
        batch[`${field}_name`] && (
          <div key={field}>
            {FILE_FIELD[field].label}：
            {file ? <FileLink {...file} /> : '即销售单，能查看金额的人才能打开'}
          </div>
        )
      );
    })}
    {batch.vehicle && <div>车辆：{batch.vehicle}</div>}
    {batch.ranges.length > 0 && (
      <div>
        身份标志：{batch.ranges.slice(0, RANGES_SHOWN).map(describeCodes).join('、')}
        {batch.ranges.length > RANGES_SHOWN && ` 等 ${batch.ranges.length} 段`}（
        {describeLabelCount(batch.ranges)}）
      </div>
    )}
    {batch.decided_by && (
      <Box sx={{ color: batch.approval_status === 'rejected' ? 'error.main' : 'text.secondary' }}>
        审批：{describeDeed(batch.decided_by, batch.decided_at)}
        {batch.approval_notes && ` · ${batch.approval_notes}`}
      </Box>
    )}
    {batch.withdrawal && (
      <CorrectionNote title="撤回" tone="neutral" correction={batch.withdrawal} />
    )}
    {gatherEntries(batch.returns).map((entry, index) => (
      <CorrectionNote
        key={index}
        title={`${entry.scrapped ? '退货并报废' : '退货'} ${describeLines(entry.lines)}`}
        correction={entry}
      />
    ))}
  </>
);

const Badges = ({ batch }: { batch: OutboundBatch }) => (
  <>
    <ApprovalBadge status={batch.approval_status} />
    {batch.signed_note_name && <Badge label="已签收" tone="success" />}
    {batch.returned_quantity > 0 && (
      <Badge
        label={batch.returned_quantity < batch.quantity ? '部分退货' : '全部退货'}
        tone="danger"
      />
    )}
  </>
);

interface Props {
  label: string;
  batches: OutboundBatch[];
  actions?: (batch: OutboundBatch) => ReactNode;
}

/** Outbound batches, each with its documents, its decision and its corrections. */
export const ShipmentList = (props: Props) => (
  <BatchList
    {...props}
    at={(batch) => batch.outbound_at}
    isVoid={(batch) => batch.approval_status === 'withdrawn'}
    badge={(batch) => <Badges batch={batch} />}
    details={(batch) => <Details batch={batch} />}
  />
);
