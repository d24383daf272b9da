import { Typography } from '@mui/material';
import { NotLoaded } from '@/shared/ui/LoadFailure';
import { BuildingList } from './BuildingList';
import { describeCounts, linesOfBatch } from './lines';
import type { CountedLine } from './lines';
import { MendedLinesNotice } from './MendedLinesNotice';
import { useBatchDoors } from './useDoors';
import type { Batch } from './useDoors';

const OPEN_UP_TO = 20;

/** The lines that a batch holds. */
export default function BatchLines({ batch }: { batch: Batch }) {
  const query = useBatchDoors(batch);
  if (!query.data) return <NotLoaded query={query} whatFailed="获取批次明细失败" />;
  const types = batch.batch_items.map((item) => item.product_type);
  const describe = (lines: CountedLine[]) => describeCounts(lines, types);
  const taken = linesOfBatch(
    query.data
      .map((row) => ({ ...row, quantity: row.quantity - row.remaining_quantity }))
      .filter(({ quantity }) => quantity > 0),
  );
  const takenFrom = new Map(taken.map((line) => [line.door.id, line]));
  return (
    <>
      <MendedLinesNotice batch={batch} />
      <BuildingList
        label="批次明细"
        lines={linesOfBatch(query.data)}
        openUpTo={OPEN_UP_TO}
        summary={({ lines }) => (
          <Typography variant="body2" sx={{ px: 0.5, fontWeight: 600 }}>
            {describe(lines)}
          </Typography>
        )}
        parts={(line) => {
          const corrected = takenFrom.get(line.door.id);
          return (
            <span>
              {describe([line])}
              {corrected &&
                `（${'inbound_at' in batch ? '已红冲' : '已退货'}${describe([corrected])}）`}
            </span>
          );
        }}
      />
    </>
  );
}
