import { Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import type { ReactNode } from 'react';
import { stillOwed } from '@contract';
import type { StockLine } from '@contract';
import { COLORS } from '@/shared/theme/palette';
import { useIsPhone } from '@/shared/ui/useIsPhone';
import type { PartTotal } from '../totals';

export type Figure = [label: string, of: (part: StockLine) => number];

/** An order that has ended owes nothing, though some of it never left. */
export const figuresFor = (isOpen: boolean): Figure[] => [
  ['已入库', (part) => part.inbound_quantity],
  ['待审批', (part) => part.reserved_quantity],
  ['已出库', (part) => part.outbound_quantity],
  [isOpen ? '尚欠' : '未出库', stillOwed],
];

interface Props {
  label: string;
  /** The heading that says what the groups are, such as 楼栋. */
  heading: string;
  figures: Figure[];
  groups: { id: number | string; title: ReactNode; parts: PartTotal[] }[];
}

const style = {
  '& tbody td, & tbody th': { py: 0.5, borderBottom: 0 },
  '& tbody': { borderBottom: `1px solid ${COLORS.line}` },
  '& td': { whiteSpace: 'nowrap', width: { sm: '11%' } },
  '& td:last-of-type': { fontWeight: 600 },
  '&& td, && th': { px: { xs: 0.5, sm: 1 } },
};

/** The stock of each part, for each building or line. A phone puts a group's title above it. */
export function PartsTable({ label, heading, figures, groups }: Props) {
  const isPhone = useIsPhone();
  const columns: Figure[] = [['订单', (part) => part.quantity], ...figures];
  return (
    <Table aria-label={label} sx={style}>
      <TableHead>
        <TableRow>
          {!isPhone && <TableCell>{heading}</TableCell>}
          <TableCell>部件</TableCell>
          {columns.map(([name]) => (
            <TableCell key={name} align="right">
              {name}
            </TableCell>
          ))}
        </TableRow>
      </TableHead>
      {groups.map(({ id, title, parts }) => {
        const span = isPhone ? { colSpan: columns.length + 1 } : { rowSpan: parts.length };
        const head = (
          <TableCell component="th" scope="rowgroup" {...span}>
            {title}
          </TableCell>
        );
        return (
          <TableBody key={id}>
            {isPhone && <TableRow>{head}</TableRow>}
            {parts.map((part, at) => (
              <TableRow key={part.product_type.id}>
                {!isPhone && at === 0 && head}
                <TableCell>{part.product_type.display_name}</TableCell>
                {columns.map(([name, of]) => (
                  <TableCell
                    key={name}
                    align="right"
                    style={of(part) ? undefined : { color: COLORS.muted }}
                  >
                    {of(part)}
                  </TableCell>
                ))}
              </TableRow>
            ))}
          </TableBody>
        );
      })}
    </Table>
  );
}
