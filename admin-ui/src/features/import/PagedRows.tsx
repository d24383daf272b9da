import { Card } from '@mui/material';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { LocalList } from '@/shared/list/LocalList';
import { Table } from '@/shared/list/Table';

const DENSE = { '& .MuiTableCell-root': { px: 0.875, py: 0.75 } };

interface Props {
  label: string;
  rows: object[];
  children: ReactNode;
}

export function PagedRows({ label, rows, children }: Props) {
  const numbered = useMemo(() => rows.map((row, id) => ({ ...row, id })), [rows]);
  return (
    <Card sx={DENSE}>
      <LocalList rows={numbered} perPage={20}>
        <Table label={label} empty="没有内容">
          {children}
        </Table>
      </LocalList>
    </Card>
  );
}
