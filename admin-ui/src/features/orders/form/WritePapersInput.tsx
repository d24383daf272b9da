import { Checkbox, FormControlLabel } from '@mui/material';
import { useController, useFormContext, useWatch } from 'react-hook-form';
import type { Order } from '@contract';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import type { OrderValues } from './orderValues';

/** Offers to write the order's files from the lines that were typed in this form. */
export function WritePapersInput({ existing }: { existing?: Order }) {
  const { clearErrors } = useFormContext<OrderValues>();
  const { field } = useController<OrderValues, 'papers'>({ name: 'papers' });
  const [doors, type] = useWatch<OrderValues, ['doors', 'order_type']>({
    name: ['doors', 'order_type'],
  });
  const { data: active = [] } = useVerbQuery('getProductTypes', undefined);
  if (!doors?.length) return null;

  function choose(isTicked: boolean) {
    const own = existing?.order_items.map((item) => item.product_type) ?? [];
    field.onChange(isTicked ? { types: [...active, ...own] } : null);
    clearErrors(['order_file', 'sales_file']);
  }

  return (
    <div>
      <FormControlLabel
        label={`按门窗明细生成下料单${type === 'customer' ? '和销售单' : ''}`}
        control={<Checkbox checked={Boolean(field.value)} onChange={(_, on) => choose(on)} />}
      />
    </div>
  );
}
