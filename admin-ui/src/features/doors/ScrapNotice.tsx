import { Alert } from '@mui/material';
import { describeQuantities } from '@contract';
import type { TypeLabel, TypeTotal } from '@contract';

/** Says what a change's remakes will scrap, before the change is made. */
export function ScrapNotice({ scraps, labelOf }: { scraps: TypeTotal[]; labelOf: TypeLabel }) {
  if (scraps.length === 0) return null;
  const lost = scraps.map(({ product_type_name, quantity }) => ({
    label: labelOf(product_type_name),
    quantity,
  }));
  return (
    <Alert severity="error" role="note" sx={{ flexShrink: 0 }}>
      变更生效时将报废库存：<strong>{describeQuantities(lost)}</strong>，由车间重做。报废不能撤销。
    </Alert>
  );
}
