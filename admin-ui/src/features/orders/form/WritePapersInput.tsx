import { Checkbox, FormControlLabel } from '@mui/material';
import { useEffect, useEffectEvent } from 'react';
import { useController, useFormContext, useWatch } from 'react-hook-form';
import type { Order } from '@contract';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { PAPERS, wasWritten } from './order-papers';
import type { OrderValues } from './orderValues';

const NAMES = { order_file: '下料单', sales_file: '销售单' };

/**
 * Offers to write the order's files from the lines that were typed in this form. Files that were
 * written before are written again unasked, or they would go on showing the old lines.
 */
export function WritePapersInput({ existing }: { existing?: Order }) {
  const { clearErrors } = useFormContext<OrderValues>();
  const { field } = useController<OrderValues, 'papers'>({ name: 'papers' });
  const [doors, type] = useWatch<OrderValues, ['doors', 'order_type']>({
    name: ['doors', 'order_type'],
  });
  const { data: active = [] } = useVerbQuery('getProductTypes', undefined);
  const hasLines = Boolean(doors?.length);
  const rewrites = PAPERS.some((paper) => wasWritten(existing, paper));
  // A file that was uploaded beside a written one is not replaced along with it.
  const fields = PAPERS.filter(
    (paper) => !rewrites || wasWritten(existing, paper) || !existing?.[`${paper}_name`],
  );

  function choose(isTicked: boolean) {
    const own = existing?.order_items.map((item) => item.product_type) ?? [];
    field.onChange(isTicked ? { fields, types: [...active, ...own] } : null);
    clearErrors(fields);
  }

  const tick = useEffectEvent(() => choose(true));
  useEffect(() => {
    if (hasLines && rewrites) tick();
  }, [hasLines, rewrites]);

  const names = fields
    .filter((paper) => paper === 'order_file' || type === 'customer')
    .map((paper) => NAMES[paper]);
  if (!hasLines || names.length === 0) return null;
  return (
    <div>
      <FormControlLabel
        label={`按门窗明细生成${names.join('和')}`}
        control={<Checkbox checked={Boolean(field.value)} onChange={(_, on) => choose(on)} />}
      />
    </div>
  );
}
