import { Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import type { SxProps } from '@mui/material';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  headings: string[];
  /** The first cell of each names the row. */
  rows: ReactNode[][];
  rowColors?: string[];
  sx?: SxProps;
}

/** A few rows of figures, which stay a table on a phone. A list's rows go in a `Table`. */
export const NumberTable = ({ label, headings, rows, rowColors, sx }: Props) => (
  <Table aria-label={label} sx={sx}>
    <TableHead>
      <TableRow>
        {headings.map((heading, column) => (
          <TableCell key={column} align={column > 0 ? 'right' : 'left'}>
            {heading}
          </TableCell>
        ))}
      </TableRow>
    </TableHead>
    <TableBody>
      {rows.map(([name, ...figures], row) => (
        <TableRow key={row} sx={{ bgcolor: rowColors?.[row] }}>
          <TableCell component="th" scope="row">
            {name}
          </TableCell>
          {figures.map((figure, column) => (
            <TableCell key={column} align="right">
              {figure}
            </TableCell>
          ))}
        </TableRow>
      ))}
    </TableBody>
  </Table>
);
