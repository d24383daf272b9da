import { Card } from '@mui/material';
import type { ComponentProps } from 'react';
import { LocalList } from '@/shared/list/LocalList';
import { Table } from '@/shared/list/Table';

const DENSE = { '& .MuiTableCell-root': { px: 0.875, py: 0.75 } };

type Props = ComponentProps<typeof LocalList> & { label: string };

export const PagedRows = ({ label, children, ...list }: Props) => (
  <Card sx={DENSE}>
    <LocalList {...list}>
      <Table label={label} empty="没有内容">
        {children}
      </Table>
    </LocalList>
  </Card>
);
