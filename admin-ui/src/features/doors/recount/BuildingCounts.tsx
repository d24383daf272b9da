import { Stack } from '@mui/material';
import { keysOf, ofType, sumBy } from '@contract';
import type { Order, PartStock } from '@contract';
import { AllButton } from '@/domain/doors/AllButton';
import { COUNTED, figuresOf, roomFor } from './recount';
import type { Counted } from './recount';

interface Props {
  order: Order;
  building: string;
  /** The building's parts, as counted so far. */
  parts: PartStock[];
  onFill: (parts: PartStock[], figure: Counted, isAll: boolean) => void;
}

/**
 * Shows a building's subtotals as buttons. Each fills or clears its type in one tap, and the first
 * does so for all types.
 */
export function BuildingCounts({ order, building, parts, onFill }: Props) {
  const row = (figure: Counted) => {
    const shares = order.order_items
      .map(({ product_type: type }) => ({ type, own: ofType(parts, type.name) }))
      .filter(({ type, own }) => own.length > 0 && figuresOf(order, type.name).includes(figure));
    const all = shares.flatMap(({ own }) => own);
    const button = (of: PartStock[], label = '') => {
      const count = sumBy(of, (part) => part[figure] || 0);
      const room = sumBy(of, (part) => roomFor(part, figure));
      return (
        <AllButton
          key={label}
          name={`${building}全部${label}${COUNTED[figure]}`}
          {...{ count, room }}
          onChange={(isAll) => onFill(of, figure, isAll)}
        >
          {label ? `${label} ${count}/${room}` : `整栋${COUNTED[figure]}`}
        </AllButton>
      );
    };
    // A building has nothing to ship until something of it is counted as received.
    if (all.every((part) => !part[figure] && roomFor(part, figure) === 0)) return null;
    return (
      <Stack key={figure} direction="row" sx={{ flexWrap: 'wrap', gap: 0.5 }}>
        {button(all)}
        {shares.map(({ type, own }) => button(own, type.display_name))}
      </Stack>
    );
  };
  return <Stack sx={{ flexGrow: 1, gap: { xs: 1.5, sm: 0.5 } }}>{keysOf(COUNTED).map(row)}</Stack>;
}
