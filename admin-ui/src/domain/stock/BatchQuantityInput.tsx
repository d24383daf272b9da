import { Button } from '@mui/material';
import { useController } from 'react-hook-form';
import { withUnit } from '@/domain/orders/describe';
import { QuantityField } from '@/domain/orders/QuantityField';
import { useIsPhone } from '@/shared/ui/useIsPhone';
import type { Direction } from './StockBar';

interface Props {
  direction: Direction;
  remaining: number;
  onTyped?: (typed: string) => void;
}

export function BatchQuantityInput({ direction, remaining, onTyped }: Props) {
  const {
    field: { value, onChange, ref },
    fieldState: { error },
  } = useController<{ quantity: string }>({ name: 'quantity' });
  const change = (typed: string) => {
    onTyped?.(typed);
    onChange(typed);
  };
  return (
    <QuantityField
      name="quantity"
      label={`${direction}数量`}
      required
      // On a phone the keypad would cover the figures before they are read.
      autoFocus={!useIsPhone()}
      inputRef={ref}
      value={value}
      onChange={change}
      error={Boolean(error)}
      helperText={error?.message ?? `最多可${direction} ${withUnit(remaining)}`}
      action={
        <Button size="small" sx={{ ml: 1, mr: -1 }} onClick={() => change(String(remaining))}>
          全部
        </Button>
      }
    />
  );
}
