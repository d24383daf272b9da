import { Button, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { lazyPart } from '@/shared/ui/lazyPart';
import { hasLines } from './useDoors';
import type { Batch } from './useDoors';

const BatchLines = lazyPart('批次明细', () => import('./BatchLines'));

/**
 * Shows a batch's door lines, and reads them only on request. It draws nothing if the batch has
 * none.
 */
export function BatchDoors({ batch, shown = false }: { batch: Batch; shown?: boolean }) {
  const [isShown, setShown] = useState(shown);
  if (!hasLines(batch)) return null;
  return (
    <Stack spacing={0.5}>
      {batch.doors_assumed && (
        <Typography variant="body2" color="warning">
          本批次只填了产品类型，明细由系统按顺序分配，可能与实物不符。
        </Typography>
      )}
      {!shown && (
        <Button
          size="small"
          aria-expanded={isShown}
          onClick={() => setShown(!isShown)}
          sx={{ alignSelf: 'flex-start', px: 0 }}
        >
          {isShown ? '收起明细' : '查看明细'}
        </Button>
      )}
      {isShown && <BatchLines batch={batch} />}
    </Stack>
  );
}
