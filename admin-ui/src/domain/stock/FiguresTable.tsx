import { Card } from '@mui/material';
import type { ReactNode } from 'react';
import { UNIT } from '@contract';
import type { ProductType } from '@contract';
import { PHONE_QUERY } from '@/shared/theme/theme';
import { NumberTable } from '@/shared/ui/NumberTable';

interface Props<Row> {
  label: string;
  rows: Row[];
  /** A row's figures, by their headings. */
  figures: (row: Row) => Record<string, ReactNode>;
}

const compact = {
  '& tbody th': { overflowWrap: 'anywhere' },
  '& tbody tr:last-child > *': { borderBottom: 0 },
  [PHONE_QUERY]: { '& th, & td': { px: 1 } },
};

/** A few quantities for each product type. Narrow enough to stay a table on a phone. */
export const FiguresTable = <Row extends { product_type: ProductType }>({
  label,
  rows,
  figures,
}: Props<Row>) => (
  <Card>
    <NumberTable
      label={label}
      sx={compact}
      headings={[`产品（${UNIT}）`, ...Object.keys(rows[0] ? figures(rows[0]) : {})]}
      rows={rows.map((row) => [row.product_type.display_name, ...Object.values(figures(row))])}
    />
  </Card>
);
