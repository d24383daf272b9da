import { Alert } from '@mui/material';
import { doorName } from '@contract';
import { linesOfBatch } from './lines';
import { useBatchDoors } from './useDoors';
import type { Batch } from './useDoors';

/** Warns that some of a batch's lines were corrected after its 出库单 was written. */
export function MendedLinesNotice({ batch }: { batch: Batch }) {
  const { data = [] } = useBatchDoors(batch);
  const mended = linesOfBatch(data.filter((row) => row.corrected));
  return (
    mended[0] && (
      <Alert severity="warning" role="note">
        提交之后，{doorName(mended[0].door)}
        {mended.length > 1 && ` 等 ${mended.length} 行`}{' '}
        的明细更正过，出库单文件里还是旧的。请以下面的明细和送货单为准；要换出库单，请拒绝后重新提交。
      </Alert>
    )
  );
}
