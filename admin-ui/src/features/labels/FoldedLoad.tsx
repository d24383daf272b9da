import { Button } from '@mui/material';
import { useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { lazyPart } from '@/shared/ui/lazyPart';
import type { LoadValues } from './load';

export const LoadInputs = lazyPart('车辆和标志', () => import('./LoadInputs'));

/**
 * The vehicle and label inputs stay folded until asked for, since a simple shipment has neither.
 */
export function FoldedLoad() {
  const { getValues } = useFormContext<LoadValues>();
  const [isOpen, setOpen] = useState(() => Boolean(getValues('vehicle') || getValues('ranges')));
  if (isOpen) return <LoadInputs />;
  return (
    <Button size="small" sx={{ alignSelf: 'start' }} onClick={() => setOpen(true)}>
      填写车辆和标志（选填）
    </Button>
  );
}
