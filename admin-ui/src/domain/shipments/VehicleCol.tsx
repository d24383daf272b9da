import { Box, Button } from '@mui/material';
import { useListContext } from 'react-admin';
import { tripsAmong } from '@contract';
import type { ApprovalQueue, OutboundSummary } from '@contract';
import { BatchCol } from '@/domain/queues/batchColumns';
import { factoryDay } from '@/shared/text/dates';
import { useIsPhone } from '@/shared/ui/useIsPhone';

/** A rejected or withdrawn batch is on no truck. */
const trucksOnPage = (batches: OutboundSummary[]) =>
  tripsAmong(
    batches
      .filter(({ approval_status }) => ['pending', 'approved'].includes(approval_status))
      .map((batch) => ({ ...batch, day: factoryDay(batch.outbound_at) })),
  );

/** The approval queue names whole trucks. Any other list knows only the batches on its page. */
function TickTruck({ batch }: { batch: OutboundSummary }) {
  const list = useListContext<OutboundSummary>();
  const { data = [], selectedIds, onSelect } = list;
  const { trucks } = (list.meta ?? {}) as Partial<ApprovalQueue>;
  const truck = (trucks ?? trucksOnPage(data)).find((ids) => ids.includes(batch.id));
  // The first of a truck's rows on the page has the button, and so shows where the truck starts.
  if (!truck || data.find(({ id }) => truck.includes(id))?.id !== batch.id) return null;
  const isTicked = truck.every((id) => selectedIds.includes(id));
  const others = selectedIds.filter((id) => !truck.includes(id));
  return (
    <Button
      size="small"
      variant={isTicked ? 'contained' : 'outlined'}
      aria-pressed={isTicked}
      onClick={() => onSelect(isTicked ? others : [...others, ...truck])}
      sx={{ whiteSpace: 'nowrap' }}
    >
      {trucks ? '选整车' : '选本页同车'} {truck.length} 批
    </Button>
  );
}

/** The vehicle, with a button that ticks its truck. It takes no room unless a row has a vehicle. */
export function VehicleCol() {
  const { data = [] } = useListContext<OutboundSummary>();
  const none = useIsPhone() ? false : '-';
  if (!data.some(({ vehicle }) => vehicle)) return null;
  return (
    <BatchCol
      label="车辆"
      wrapAt={96}
      render={(batch) =>
        batch.vehicle ? (
          <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '2px 12px' }}>
            {batch.vehicle}
            <TickTruck batch={batch} />
          </Box>
        ) : (
          none
        )
      }
    />
  );
}
