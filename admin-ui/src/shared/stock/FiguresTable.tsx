import { Card, Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import type { ReactNode } from 'react';
import { UNIT } from '@contract';
import type { OrderItem, ProductType } from '@contract';
import { PHONE_QUERY } from '@/shared/theme/theme';

interface Props<Row> {
  label: string;
  rows: Row[];
  columns: Record<string, (row: Row) => ReactNode>;
}

const compact = {
  '& tbody tr:last-child > *': { borderBottom: 0 },
  [PHONE_QUERY]: { '& th, & td': { px: 1 } },
};

/** A few quantities for each product type. Narrow enough to stay a table on a phone. */
export const FiguresTable = <Row extends { product_type: ProductType }>(props: Props<Row>) => (
  <Card>
    <Table aria-label={props.label} sx={compact}>
      <TableHead>
        <TableRow>
          <TableCell>产品（{UNIT}）</TableCell>
          {Object.keys(props.columns).map((label) => (
            <TableCell key={label} align="right">
              {label}
            </TableCell>
          ))}
        </TableRow>
      </TableHead>
      <TableBody>
        {props.rows.map((row) => (
          <TableRow key={row.product_type.id}>
            <TableCell component="th" scope="row" sx={{ overflowWrap: 'anywhere' }}>
              {row.product_type.display_name}
            </TableCell>
            {Object.entries(props.columns).map(([label, render]) => (
              <TableCell key={label} align="right">
                {render(row)}
              </TableCell>
            ))}
          </TableRow>
        ))}
      </TableBody>
    </Table>
  </Card>
);

interface TypeFiguresProps {
  items: OrderItem[];
  figures: (item: OrderItem) => Record<string, number>;
}

/** The figures of `TypeCards`, for a dialog in which no type is chosen. */
export function TypeFigures({ items, figures }: TypeFiguresProps) {
  const columns = Object.keys(items[0] ? figures(items[0]) : {}).map(
    (label) => [label, (item: OrderItem) => figures(item)[label]] as const,
  );
  return (
    <FiguresTable label="各产品类型的数量" rows={items} columns={Object.fromEntries(columns)} />
  );
}
